import { clauseAt } from '../../language/clause'
import { saysOf } from '../../language/says'
import { isDeclaredOpen } from '../../language/stance'
import { code, shortHash } from '../../support/words'
import { FINISHED_ADVICE } from '../advice'
import { defineSelfEvident, UNCHECKED, type Outcome } from '../claim'

const VERSION = /\bv?(\d+\.\d+(?:\.\d+)?(?:-[a-z]+\.?\d*)?)\b(?!\.\d)/gi

/** A release that is shown as yet to be tagged, and has its tag. */
export const tagCut = defineSelfEvident({
  find: ({ document, statements }) =>
    statements
      .filter(({ tense, kind, text }) => tense !== 'past' && kind !== 'code' && /tag/i.test(text))
      .flatMap((statement) =>
        [...statement.text.matchAll(VERSION)].flatMap(({ 0: whole, 1: version = '', index }) => {
          const span = { start: statement.start + index, end: statement.start + index + whole.length }
          const isAhead =
            saysOf('untagged', statement, span) ||
            (isDeclaredOpen(document, statement) && saysOf('to-tag', statement, span))
          const { before, after } = clauseAt(statement, span.start)
          const isAlone = [...(before + after).matchAll(VERSION)].every(([, other]) => other === version)
          return isAhead && isAlone ? [{ statement, version, key: `tag ${version}` }] : []
        }),
      ),

  async judge({ version }, _, { mainLine }): Promise<Outcome> {
    const tag = (await mainLine.tags()).find(({ name }) => name.replace(/^v/, '') === version)
    if (!tag) return UNCHECKED
    return {
      status: 'false',
      message: `${code(tag.name)} is shown as yet to be tagged, but the tag exists, on ${shortHash(tag.commit)}.`,
      help: FINISHED_ADVICE,
      evidence: [{ note: `tagged ${tag.name}`, commit: tag.commit }],
    }
  },
})

import { clauseAt } from '../../markdown/statements'
import { code, shortHash } from '../../support/words'
import { defineForm, UNCHECKED, type Outcome } from '../claim'
import { isDeclaredOpen } from './openness'

const VERSION = /\bv?(\d+\.\d+(?:\.\d+)?(?:-[a-z]+\.?\d*)?)\b(?!\.\d)/gi
const UNTAGGED =
  /\b(?:untagged|not (?:yet )?tagged|no tag yet|tag (?:is )?(?:not (?:yet )?(?:cut|pushed|created)|pending))\b/i
const TO_TAG =
  /\b(?:cut|create|push)(?: (?:the|an?))?(?: release| git| \W?v?\d[\d.]*\W?){0,2} tag\b|(?:^|[\]:,]|\b(?:then|and|to))\W*(?:git )?tag \W?v?\d/i

/** A release that is shown as yet to be tagged, and has its tag. */
export const tagCut = defineForm({
  find: ({ document, statements }) =>
    statements
      .filter(
        ({ tense, kind, text }) =>
          tense !== 'past' &&
          kind !== 'code' &&
          /tag/i.test(text) &&
          !/\b(?:docker|images?|npm|registry)\b/i.test(text),
      )
      .flatMap((statement) => {
        const wording =
          UNTAGGED.exec(statement.text) ?? (isDeclaredOpen(document, statement) ? TO_TAG.exec(statement.text) : null)
        if (!wording) return []
        const { before, after } = clauseAt(statement, statement.start + wording.index)
        const [version, another] = new Set([...(before + after).matchAll(VERSION)].map(([, number]) => number))
        return version !== undefined && another === undefined ? [{ statement, version }] : []
      }),

  lookUp: async ({ version }, { history }) =>
    (await history.tags()).find(({ name }) => name.replace(/^v/, '') === version),

  judge(_, tag): Outcome {
    if (!tag) return UNCHECKED
    return {
      status: 'false',
      message: `${code(tag.name)} is shown as yet to be tagged, but the tag exists, on ${shortHash(tag.commit)}.`,
      help: 'Remove it from the open work, or say what is left of the release.',
      evidence: [{ note: `tagged ${tag.name}`, commit: tag.commit }],
    }
  },
})

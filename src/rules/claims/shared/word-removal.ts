import escapeRegExp from 'escape-string-regexp'
import type { Break } from '../../../repository/history/origin/breaking-commit'
import { replacingLine } from '../../../support/diff'
import type { Evidence } from '../../../support/remark'
import { splitLines } from '../../../support/text'
import { code, shortHash } from '../../../support/words'
import { UNCHECKED, type Claim, type Confidence, type Outcome } from '../claim'

/** Says how a name left a file. `subject` starts the sentence, as in "The script `x`". */
export function removedName(
  subject: string,
  { name, statement }: Claim & { name: string },
  broken: Break,
  confidence: Confidence = 'proved',
): Outcome {
  const { commit, last, texts } = broken
  const [path = ''] = last.places ?? []
  const successor = commit === undefined ? undefined : successorOf(name, texts)
  // A line that has both names is about the rename.
  const words = (statement.text.match(/`[^`]*`/g) ?? []).flatMap((span) => span.split(/[`\s()]/))
  if (successor !== undefined && words.includes(successor)) return UNCHECKED
  const what = successor === undefined ? 'was removed from' : `was renamed to ${code(successor)} in`
  const message = `${subject} ${what} ${code(path)} ${commit === undefined ? 'since this line was written' : `by ${shortHash(commit)}`}.`
  return {
    confidence,
    message,
    cause: message,
    help: correctionAdvice(successor),
    evidence: evidenceOf(broken, {
      note: successor === undefined ? 'removed' : 'renamed',
      path,
      line: causingLine(broken, wholeWord(name)),
    }),
  }
}

/** The commit that broke the claim, if there is one yet, and a commit at which it held. */
export function evidenceOf({ commit, heldAt, first }: Break, change: Evidence, held = 'existed'): Evidence[] {
  const then = { note: `${held} then`, commit: heldAt, path: first.places?.[0] }
  return commit === undefined ? [then] : [{ note: change.note, commit, path: change.path, line: change.line }, then]
}

/** The line that now stands in place of the one that made the claim hold, which `pattern` matches. */
export function causingLine({ texts: { before = '', now = '' } }: Break, pattern: RegExp): number | undefined {
  return replacingLine(before, now, pattern)
}

function wholeWord(name: string): RegExp {
  return new RegExp(String.raw`(?<![\w-])${escapeRegExp(name)}(?![\w-])`)
}

export function correctionAdvice(successor?: string): string {
  return successor === undefined
    ? 'Correct the line to what the repository has now, or remove it.'
    : `Write ${code(successor)}, and check that the line still holds.`
}

/** The new word that stands in the name's place, in a line that is otherwise the same. */
function successorOf(name: string, { before = '', after = '' }: Break['texts']): string | undefined {
  const [old, next] = [splitLines(before), splitLines(after)]
  const index = old.findIndex((line) => wholeWord(name).test(line))
  const [line = '', body = ''] = old.slice(index)
  const at = line.indexOf(name)
  const shape = new RegExp(
    `^${escapeRegExp(line.slice(0, Math.max(0, at)))}([\\w:.-]+)${escapeRegExp(line.slice(at + name.length))}$`,
  )
  // Another function or table may take the same place and the same parameters. Then its body is another too.
  const hasBody = body.search(/\S/) > line.search(/\S/) || /^\[.*\]$/.test(line)
  const alikeIn = (lines: string[], kept: Set<string>): { word: string; place: number }[] =>
    lines.flatMap((other, place) => {
      const word = kept.has(other) ? undefined : shape.exec(other)?.[1]
      const bodies = [body, body.replaceAll(name, () => word ?? name)]
      return word !== undefined && (!hasBody || bodies.includes(lines[place + 1] ?? '')) ? [{ word, place }] : []
    })
  const successors = alikeIn(next, new Set(old))
  // Where more such lines went than came, the new one may stand for any of them.
  if (alikeIn(old, new Set(next)).length > successors.length) return undefined
  const [only, other] = successors.filter(({ place }) => successors.length === 1 || place === index)
  return index === -1 || other ? undefined : only?.word
}

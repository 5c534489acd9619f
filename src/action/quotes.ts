import type { CheckOutcome } from '../check/check'
import type { Finding } from '../report/report'

/** Gives the lines that a finding is about, as its file has them. */
export function quoter({ gathered }: CheckOutcome): (finding: Finding) => string | undefined {
  const texts = new Map(
    gathered?.facts.files.map(({ path, parsed }) => [path, parsed?.document.text.split(/\r\n?|\n/)]),
  )
  return ({ path, line, end_line: endLine = line }) =>
    path === undefined || line === undefined
      ? undefined
      : texts
          .get(path)
          ?.slice(line - 1, endLine)
          .map((text) => text.trim())
          .join(' ')
}

// A probe is recorded only if it holds now, and could fail later.
import type { WorkTree } from '../../repository/project/work-tree'
import { STORE_PATH } from '../../settings/config'
import { isAtOrUnder } from '../../support/paths'
import { code, shellWord } from '../../support/words'
import { normalGlob } from './pathspec'
import { Pattern } from './pattern'
import { badProbe, MOST_RESULTS, type Probe, type RecordedProbe } from './probe'
import type { Prober } from './prober'
import type { Unsearched } from './searcher'

// Other tools read these in a glob. To git they are plain letters, so the glob would match nothing.
const FOREIGN_SYNTAX = /,|\(.*\|.*\)|\\(?![*?[\]])/
const UNRELATED_TEXTS = ['qzjx 7', 'Wvk_ 40']

/** Throws with what to correct. */
export async function verifyProbe(
  prober: Prober,
  tree: WorkTree,
  given: Probe,
  own: Unsearched,
): Promise<RecordedProbe> {
  await refuseUseless(tree, given, own)
  const probe = await prober.record(given, own)
  const [first] = probe.results
  const where = code(probe.in.join(', '))
  const sought = probe.find === undefined ? `a file in ${where}` : `${code(probe.find)} in ${where}`
  const hasFiles = Object.keys(probe.files).length > 0
  const noFiles =
    'No tracked file matches `in`, which counts from the root. `*` stays within a folder, and `**` crosses folders.'

  const untracked = await tree.untracked()
  const local = probe.results.find(({ path }) => untracked.has(path))
  if (local) throw notTracked(local.path)
  if (probe.expect === 'none' && first) {
    throw badProbe(
      `The probe expects not to find ${sought}, but ${code(first.path)} ${first.text === undefined ? 'exists' : `has ${code(first.text)}`}.`,
      'Look at it, then change the verdict or narrow the probe.',
    )
  }
  if (probe.expect === 'none' && probe.find !== undefined && !hasFiles) {
    throw badProbe(`The probe has no file to search in ${where}, so it could not fail.`, noFiles)
  }
  if (probe.expect !== 'none' && !first) {
    const copy = 'Copy the text from the file. A match lies within one line, unless `multiline` is true.'
    throw badProbe(`The probe expects to find ${sought}, and does not.`, hasFiles ? copy : noFiles)
  }
  if (probe.results.length > MOST_RESULTS) {
    throw badProbe(`The probe finds ${sought} over ${MOST_RESULTS} times.`, 'Narrow it, or expect `some`.')
  }
  return probe
}

async function refuseUseless(
  tree: WorkTree,
  { in: globs, find, multiline, expect }: Probe,
  own: Unsearched,
): Promise<void> {
  const [untracked, withheld] = await Promise.all([tree.untracked(), tree.withheld()])
  const isCopy = (path: string): boolean =>
    own.some((name) => tree.tracked.get(name)?.id === (tree.tracked.get(path)?.id ?? ''))
  for (const glob of globs.map(normalGlob)) {
    if (own.includes(glob) || isAtOrUnder(glob, STORE_PATH) || (find !== undefined && isCopy(glob))) {
      throw badProbe(`${code(glob)} is never searched, since it would prove itself.`, 'Search the code.')
    }
    if (untracked.has(glob)) throw notTracked(glob)
    if (find !== undefined && withheld.has(glob)) throw badProbe(withheldFromGit(glob), 'Search another file.')
    if (FOREIGN_SYNTAX.test(glob) && !tree.has(glob)) {
      const problem = `${code(glob)} has braces, commas, alternatives or backslashes, which git does not expand.`
      throw badProbe(problem, 'Give `in` a list of plain globs.')
    }
    if (find === undefined && expect === 'some' && /^[*/]*$/.test(glob)) throw cannotFail(glob)
  }

  const pattern = find === undefined ? undefined : new Pattern(find, multiline === true)
  const matchesAnything = expect === 'some' && UNRELATED_TEXTS.every((text) => pattern?.matches(text))
  if (matchesAnything || pattern?.matches('')) throw cannotFail(find ?? '')
}

export function withheldFromGit(path: string): string {
  return `Git does not store ${code(path)} as it is on disk: it has a filter, or git overlooks its edits.`
}

function notTracked(path: string): Error {
  const help = `Run ${code(`git add ${shellWord(path)}`)}, or keep the probe to tracked files.`
  return badProbe(`The probe rests on ${code(path)}, which is not tracked by git.`, help)
}

function cannotFail(sought: string): Error {
  return badProbe(
    `${code(sought)} matches nearly anything, or an empty text, so the probe could not fail.`,
    'Name what the statement rests on.',
  )
}

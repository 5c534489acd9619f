import { Failure } from '../../support/failure'
import { code, listOf, shellWord } from '../../support/words'
import { pathspecProblem } from '../git/files'
import { subRepositories } from '../../document/gsd/layout'
import type { FileSettings } from '../../settings/resolve'
import { typedFrom } from '../../support/paths'
import type { Project } from './project'

/** Every reason why git's figures for this file would mean nothing. */
export async function historyObstacles(project: Project, path: string, settings: FileSettings): Promise<Failure[]> {
  const obstacles = [
    untracked(project, path),
    ...(await Promise.all([subRepos(project, path), unmatchedScope(project, settings)])),
  ]
  return obstacles.filter((obstacle) => obstacle !== undefined)
}

export function shallowClone(whyNotDeepened?: string): Failure {
  const cause = 'This is a shallow clone, in which every file seems to have changed at the oldest commit fetched.'
  return new Failure(
    'shallow-clone',
    whyNotDeepened ? `${cause} It could not be deepened far enough. ${whyNotDeepened}` : cause,
    [
      `In a terminal, run \`git fetch --unshallow\`. In a workflow, ${whyNotDeepened ? '' : 'set `deepen: true`, or '}check out the whole history:`,
      '- uses: actions/checkout@v7',
      '  with:',
      '    fetch-depth: 0',
    ].join('\n'),
  )
}

function untracked({ tree, repository }: Project, path: string): Failure | undefined {
  if (tree.tracked.has(path)) return undefined
  const submodule = [...tree.tracked].find(
    ([folder, { kind }]) => kind === 'submodule' && path.startsWith(`${folder}/`),
  )?.[0]
  if (submodule !== undefined) {
    const help = `Check it there, with ${code(`-C ${shellWord(typedFrom(repository.prefix, submodule))}`)} or the \`working-directory\` input.`
    return new Failure('untracked', `${code(path)} belongs to a submodule, which has a history of its own.`, help)
  }
  return new Failure(
    'untracked',
    `${code(path)} is not tracked by git, so it has no history to measure.`,
    `Add it with ${code(`git add ${shellWord(typedFrom(repository.prefix, path))}`)}.`,
  )
}

async function subRepos({ tree }: Project, path: string): Promise<Failure | undefined> {
  const children = await subRepositories(tree, path)
  if (children.length === 0) return undefined
  return new Failure(
    'sub-repos',
    `The GSD config lists ${listOf(children.map(code))} under \`sub_repos\`, so this repository's history is not the code's.`,
    'Keep a state file in each of those repositories and check it there, or empty `sub_repos` if the code now lives here.',
  )
}

export async function unmatchedScope(
  { repository }: Project,
  { counting: { scope } }: FileSettings,
): Promise<Failure | undefined> {
  const problem = scope.length > 0 ? await pathspecProblem(repository.git, scope) : undefined
  if (problem === undefined) return undefined
  return new Failure(
    'invalid-settings',
    `The \`scope\` ${code(scope.join(', '))} cannot be used: ${code(problem)}.`,
    'Set `scope` to git pathspecs, from the repository root, that match tracked files.',
  )
}

export const LFS_POINTER = /^version https:\/\/git-lfs\S+\r?\n[^]{0,900}?\nsize (\d+)/

export function keptInLfs(path: string): Failure {
  return new Failure(
    'unreadable-file',
    `${code(path)} is or was kept in Git LFS, so git's history holds a pointer and not its text.`,
    'Take it out of LFS in `.gitattributes`, then reread the file and commit an update to it.',
    { path },
  )
}

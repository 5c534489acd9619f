import { editsTo } from './commits'
import { literal, type Git } from './git'

/** One run of lines that a commit replaced. */
export interface Hunk {
  commit: string
  path: string
  removed: string[]
  added: string[]
}

/** Newest first, the hunks of the commits that changed a line with one of the words in one of the files. Two processes. */
export async function hunksAbout(git: Git, revisions: string[], paths: string[], words: string[]): Promise<Hunk[]> {
  const pathspecs = [...new Set(paths)].map(literal)
  const commits = await editsTo(git, revisions, paths)
  const pattern = [...new Set(words)].map((word) => word.replace(/[^\w-]/g, '.')).join('|')
  const options = ['--stdin', '-r', '-p', '-U0', '--no-renames', '--no-prefix', `-G${pattern}`]
  const patch = await git.text(['-c', 'core.quotePath=false', 'diff-tree', ...options, '--', ...pathspecs], {
    input: commits.map((id) => `${id}\n`).join(''),
  })

  const hunks: Hunk[] = []
  let commit = ''
  let path = ''
  let hunk: Hunk | undefined
  for (const line of patch.split('\n')) {
    if (/^[0-9a-f]{40,64}$/.test(line)) commit = line
    else if (line.startsWith('diff ')) hunk = undefined
    else if (line.startsWith('@@')) hunks.push((hunk = { commit, path, removed: [], added: [] }))
    else if (!hunk && /^(?:---|\+\+\+) (?!\/dev\/null)/.test(line)) path = line.slice(4).trimEnd()
    else if (line.startsWith('-')) hunk?.removed.push(line.slice(1))
    else if (line.startsWith('+')) hunk?.added.push(line.slice(1))
  }
  return hunks
}

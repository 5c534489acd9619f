import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'

const run = promisify(execFile)

/** A contributor's own git settings, such as `core.autocrlf` or a global ignore file, must not change the output. */
export const NEUTRAL_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(?:GIT|GITHUB|STATEFRESH)_/.test(name))),
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  XDG_CONFIG_HOME: '/dev/null',
}

export async function git(cwd: string, args: string[], env: NodeJS.ProcessEnv = NEUTRAL_ENV): Promise<string> {
  return (await run('git', args, { cwd, env, maxBuffer: Infinity })).stdout.trim()
}

const urlOf = (repository: string): string => `https://github.com/${repository}.git`

/** The bare clone in `folder`, at `owner+name` or `owner+name/repo`. It is cloned from GitHub if it is not there. */
export async function bareClone(folder: string, repository: string): Promise<string> {
  const path = join(folder, repository.replace('/', '+'))
  const existing = [path, join(path, 'repo')].find((clone) => existsSync(join(clone, 'objects')))
  if (existing !== undefined) return existing

  // Under another name until it is whole, so that an interrupted clone is never taken for a finished one.
  const partial = `${path}.partial`
  await rm(partial, { recursive: true, force: true })
  await mkdir(folder, { recursive: true })
  // This needs the contributor's proxy and URL settings. GitHub asks for a password if a repository is gone.
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0' }
  await git(folder, ['clone', '--quiet', '--bare', urlOf(repository), partial], env)
  await rename(partial, path)
  return path
}

/** Makes the empty folder `root` the repository as it stood at that commit, with no later branch or tag in sight. */
export async function checkOut(root: string, clone: string, repository: string, commit: string): Promise<void> {
  const tags = await git(clone, [
    'for-each-ref',
    `--merged=${commit}`,
    '--format=%(objectname) %(refname)',
    'refs/tags',
  ])
  await git(root, ['init', '--quiet', '--initial-branch=main'])
  await writeFile(join(root, '.git/objects/info/alternates'), join(clone, 'objects'))
  await writeFile(join(root, '.git/packed-refs'), `${commit} refs/heads/main\n${tags && `${tags}\n`}`)
  await git(root, ['remote', 'add', 'origin', urlOf(repository)])
  await git(root, ['read-tree', 'HEAD'])
  // Where a clone lacks some large file, this writes all the others and then fails.
  await git(root, ['checkout-index', '--all', '--index']).catch(() => undefined)
}

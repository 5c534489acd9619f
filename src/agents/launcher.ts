import { exec } from 'node:child_process'
import { delimiter } from 'node:path'
import { promisify } from 'node:util'
import { Failure } from '../support/failure'
import { withSafePath } from '../support/programs'
import { VERSION } from '../support/version'
import { shellWord } from '../support/words'

/** A way to start statefresh. */
export interface Launcher {
  command: string
  args: string[]
  /** The same, as a shell takes it. */
  line: string
}

export const ON_PATH: Launcher = { command: 'statefresh', args: [], line: 'statefresh' }

/** The first command that starts this version from a shell. Folders that `npx` adds to PATH for one run do not count. */
export async function findLauncher(cwd: string, script: string, env: NodeJS.ProcessEnv): Promise<Launcher> {
  const PATH = (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !/node_modules[\\/]\.bin/.test(folder))
    .join(delimiter)
  const candidates: Launcher[] = [
    ON_PATH,
    { command: 'node', args: [script], line: `node ${pathWord(script)}` },
    { command: process.execPath, args: [script], line: `${pathWord(process.execPath)} ${pathWord(script)}` },
  ]
  for (const launcher of candidates) {
    const options = { cwd, env: withSafePath({ ...env, PATH }), timeout: 10_000 }
    const ran = await promisify(exec)(`${launcher.line} --version`, options).catch(() => undefined)
    if (ran?.stdout.trim() === VERSION) return launcher
  }
  throw new Failure(
    'not-runnable',
    'No command was found that starts statefresh from a shell.',
    'Put `statefresh` on PATH, then try again.',
  )
}

function pathWord(path: string): string {
  return process.platform === 'win32' ? `"${path.replaceAll('\\', '/')}"` : shellWord(path)
}

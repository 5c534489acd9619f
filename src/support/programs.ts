// Windows looks for a program in the working folder before PATH, as do libraries that imitate it. A `.` in PATH
// does the same anywhere. The working folder is the repository, which could have committed a `git.exe`.
import { statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { unlessItThrows } from './failure'

/** The absolute path of a program, from PATH alone. */
export function findProgram(name: string, env: NodeJS.ProcessEnv, platform = process.platform): string | undefined {
  const isWindows = platform === 'win32'
  const extensions = isWindows ? (env[keyOf('PATHEXT', env)] ?? '.EXE;.CMD').split(';') : ['']
  return searchPath(env)
    .flatMap((folder) => extensions.map((extension) => join(folder, name + extension.toLowerCase())))
    .find((file) => isRunnable(file, isWindows))
}

/** The environment for a child process, so that it does not start programs from its working folder either. */
export function withSafePath(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...env, [keyOf('PATH', env)]: searchPath(env).join(delimiter), NoDefaultCurrentDirectoryInExePath: '1' }
}

function searchPath(env: NodeJS.ProcessEnv): string[] {
  const folders = env[keyOf('PATH', env)]?.split(delimiter) ?? ['/usr/bin', '/bin']
  return folders.map((folder) => folder.replace(/^"(.*)"$/, '$1')).filter((folder) => isAbsolute(folder))
}

/** Windows spells it `Path`, and a copy of `process.env` does not ignore letter case. */
function keyOf(name: string, env: NodeJS.ProcessEnv): string {
  return name in env ? name : (Object.keys(env).find((key) => key.toUpperCase() === name) ?? name)
}

function isRunnable(file: string, isWindows: boolean): boolean {
  const stats = unlessItThrows(() => statSync(file, { throwIfNoEntry: false }))
  return stats?.isFile() === true && (isWindows || (stats.mode & 0o111) !== 0)
}

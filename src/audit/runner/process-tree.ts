import { spawnSync } from 'node:child_process'
import { groupBy, reachable } from '../../support/collections'
import { findProgram } from '../../support/programs'

/** Ends a process and all that it started. Outside Windows, it must have been started as the leader of a process group. */
export function killProcessTree(pid: number, env: NodeJS.ProcessEnv): void {
  // An agent that npm installed on Windows is the grandchild of a `cmd.exe`.
  if (process.platform === 'win32') outputOf('taskkill', ['/pid', String(pid), '/t', '/f'], env)
  else for (const target of [-pid, ...descendantsOf(pid, env)]) kill(target)
}

/** Agents start their tools in process groups of their own, which a signal to the agent's group misses. */
function descendantsOf(pid: number, env: NodeJS.ProcessEnv): Set<number> {
  const rows = [...outputOf('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], env).matchAll(/(\d+) +(\d+)/g)]
  const children = [...groupBy(rows, ([, , parent]) => Number(parent))].map(
    ([parent, own]) => [parent, own.map(([, child]) => Number(child))] as const,
  )
  return reachable(new Map(children), [pid])
}

function outputOf(name: string, args: string[], env: NodeJS.ProcessEnv): string {
  const program = findProgram(name, env)
  return program === undefined ? '' : String(spawnSync(program, args, { windowsHide: true }).stdout)
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL')
  } catch {
    // It has ended by itself.
  }
}

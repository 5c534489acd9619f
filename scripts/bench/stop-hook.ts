// The stop hook beside a release's, in a session whose work is the newest commit of a real repository.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { STORE_PATH } from '../../src/settings/config'
import { remember } from '../../src/support/collections'
import { git } from '../examples/synthetic-repository'
import { outputOf, type Work } from './measure'
import { checkIn, type PairIn } from './release'
import { CLI } from './repositories'

const AS_AGENT = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com']

/** By the repository, the folder with its session's checkout and notes. Both rows share one session. */
const sessions = new Map<string, string>()

/** The first stop after the work, or with `isRepeated` a second one, when nothing has changed. */
export function stopHookPair(scratch: string, isRepeated: boolean): PairIn {
  return (repository, release) => {
    const { cwd } = repository
    const folder = remember(sessions, cwd, () => sessionIn(mkdtempSync(join(scratch, 'session-')), cwd))
    const stop = hook(folder, CLI, 'stop')
    if (isRepeated) outputOf(stop)
    return {
      // Equal commands would share one measurement.
      work: { ...stop, command: [...stop.command, ...(isRepeated ? ['--agent', 'claude'] : [])] },
      // The release runs a whole check at each stop, so one run of that serves every row.
      against: checkIn(repository, release),
    }
  }
}

/** Starts a session just before the newest commit, with any audit record in place, and then makes that commit again. */
function sessionIn(folder: string, original: string): string {
  const root = join(folder, 'checkout')
  const head = git(original, ['rev-parse', 'HEAD'])
  const work = git(original, ['rev-list', '-1', '--first-parent', head, '--', '.', `:!${STORE_PATH}`])
  git(original, ['clone', '--quiet', '--shared', '.', root])
  git(root, ['reset', '--quiet', '--hard', `${work}^`])
  if (work !== head) git(root, [...AS_AGENT, 'cherry-pick', `${work}..${head}`])
  outputOf({ ...hook(folder, CLI, 'session-start'), shows: 'additionalContext' })
  // The hook would take a cherry-picked commit for someone else's, and have nothing to check.
  git(root, ['cherry-pick', '--no-commit', '--mainline', '1', work])
  git(root, [...AS_AGENT, 'commit', '--quiet', '--message', 'Work'])
  return folder
}

function hook(folder: string, cli: string, event: string): Work {
  return {
    command: [process.execPath, cli, 'brief', '--hook', event],
    cwd: join(folder, 'checkout'),
    env: { TMPDIR: folder },
    input: JSON.stringify({ session_id: 'bench' }),
    isAgain: true,
  }
}

import type { Failure } from '../../support/failure'
import { code } from '../../support/words'
import type { Observation, Rule } from '../rule'

/** Only the code that met an obstacle knows its cause and remedy, so these rules pass its words on. */
function obstacleRule(id: string, summary: string): Rule {
  const observe = ({ obstacles }: { obstacles: Failure[] }): Observation[] =>
    obstacles
      .filter((obstacle) => obstacle.code === id)
      .map(({ message, help, place }) => ({ message, help, ...place }))
  return { id, summary, level: 'error', inFile: observe, inRun: observe }
}

export const obstacleRules: Rule[] = [
  obstacleRule('invalid-settings', 'A setting is unknown or malformed, or a `scope` matches no tracked file.'),
  obstacleRule('no-repository', 'The folder is not inside a git work tree.'),
  obstacleRule('git-failed', 'Git is missing, failed, or did not answer.'),
  obstacleRule('shallow-clone', 'The clone lacks the history that the figures need.'),
  obstacleRule('unknown-base', 'The base is not in this clone, or shares no history with HEAD.'),
  obstacleRule('no-such-file', 'A `path` matches nothing.'),
  obstacleRule('dangling-pointer', 'An agent file sends readers to a state file that does not exist.'),
  obstacleRule('unreadable-file', 'The file is not text, leaves the repository, or is beyond the input limits.'),
  obstacleRule('untracked', 'The file is not tracked by git, so it has no history.'),
  obstacleRule('sub-repos', "A GSD config lists sub-repositories, so this history is not the code's."),
  obstacleRule('clock-skew', 'The last change is dated over a day in the future.'),
]

export const storeErrorRule = obstacleRule(
  'store-error',
  'A record in `.statefresh/` is malformed, conflicted, or of a newer format.',
)

export const uncheckedFile: Rule = {
  id: 'unchecked-file',
  summary: 'No state file was found, but one is tracked in a place that `detect: false` leaves alone.',
  level: 'warning',
  inRun: ({ uncheckedFiles }) =>
    uncheckedFiles.map((path) => ({
      message: `${code(path)} was not checked: \`detect\` is off, and it is not in a default place.`,
      help: `If it describes the project's state, name it in \`.statefresh.yml\`:\npath: ${/^[\w./-]+$/.test(path) ? path : `[${JSON.stringify(path)}]`}`,
      path,
      line: 1,
      restsOn: [path],
    })),
}

export const stateFileRemoved: Rule = {
  id: 'state-file-removed',
  summary: 'The change deletes a state file that its base has.',
  level: 'warning',
  inRun: ({ removedFiles = [] }) =>
    removedFiles.map((path) => ({
      message: `This change deletes or moves ${code(path)}, so nothing will check it any more.`,
      help: 'If that is meant, there is nothing to do. If the file moved, set `path` to its new place.',
      path,
    })),
}

import { PERSONAL_SETTINGS } from '../agents/config/status-line'
import { ignoredAmong } from '../repository/git/files'
import type { Project } from '../repository/project/project'
import { typedFrom } from '../support/paths'
import { code, listOf, shellWord } from '../support/words'
import { PLACEHOLDER_ACTION_REF, WORKFLOW_PATH } from './templates'

export async function nextSteps(
  project: Project,
  written: string[],
  statePath: string,
  actionRef: string,
): Promise<string[]> {
  // `git add` fails on a path that is ignored, or that leads through a symlink.
  const shared = written.filter((path) => path !== PERSONAL_SETTINGS).map((path) => project.tree.realPathOf(path))
  const ignored = await ignoredAmong(project.repository.git, shared)
  const words = shared
    .filter((path) => !ignored.has(path))
    .map((path) => shellWord(typedFrom(project.repository.prefix, path)))
  const steps = [
    written.includes(statePath) &&
      `Fill in the bracketed lines of ${code(statePath)}. It has no verdict until it is added to git.`,
    written.includes(WORKFLOW_PATH) &&
      actionRef === PLACEHOLDER_ACTION_REF &&
      `In ${code(WORKFLOW_PATH)}, replace \`OWNER\` with the account that hosts statefresh (\`--action-ref\` does that for you).`,
    words.length > 0 && `Commit the files: ${code(`git add ${words.join(' ')} && git commit`)}.`,
    ignored.size > 0 &&
      `Git ignores ${listOf([...ignored].map(code))}. Use \`git add --force\` for any that others should get.`,
    'Make the check required, since until then it blocks nothing: on GitHub, under Settings > Rules > Rulesets, turn on "Require status checks to pass" and add `statefresh`.',
  ]
  return steps.filter((step) => step !== false)
}

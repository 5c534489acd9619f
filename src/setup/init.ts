import { planClaudeSettings } from '../agents/hosts/claude'
import { check } from '../check/check'
import { currentBranch, originDefaultBranch, resolveCommit } from '../git/refs'
import { shippedWork } from '../history/landings'
import { openProject, type Invocation, type Project } from '../project/project'
import { isInDefaultPlace } from '../project/state-names'
import type { InitFile, InitResult } from '../report/setup-results'
import { CONFIG_PATH } from '../settings/config'
import { runSettings } from '../settings/resolve'
import { shipmentOf } from '../state/shipped'
import { utcDay } from '../support/calendar'
import { Failure } from '../support/failure'
import { code } from '../support/words'
import { writeFiles, type FileIntent } from '../write/executor'
import { chooseSettings } from './choices'
import { survey } from './survey'
import {
  agentsParagraph,
  configTemplate,
  PLACEHOLDER_ACTION_REF,
  stateTemplate,
  WORKFLOW_PATH,
  workflowTemplate,
} from './templates'

export interface InitRequest {
  dryRun: boolean
  actionRef?: string
  /** The running script, where Claude Code is to be set up to run it. */
  claudeScript?: string
}

const ACTION_REF = /^(?:[\w.-]+\/[\w./-]+@[\w./+-]+|\.\/[\w./-]*)$/
const ROWS_IN_A_NEW_FILE = 5

export async function init(
  invocation: Invocation,
  { dryRun, claudeScript, actionRef = PLACEHOLDER_ACTION_REF }: InitRequest,
): Promise<InitResult> {
  if (!ACTION_REF.test(actionRef)) {
    const message = `The flag \`--action-ref\` is ${code(actionRef)}, which \`uses:\` would not accept.`
    throw new Failure('invalid-settings', message, 'Write it as `owner/repository@ref`, or as `./folder`.')
  }
  const project = await openProject(invocation)
  const found = await survey(project)
  const { settings, reasons } = await chooseSettings(project, found)
  const config = configTemplate(settings)
  const branch = await defaultBranch(project)
  const newStatePath = runSettings(project.settings).paths.find(isInDefaultPlace) ?? 'STATE.md'
  const planned = new Map([
    [CONFIG_PATH, config],
    [WORKFLOW_PATH, workflowTemplate(branch, actionRef)],
  ])
  if (found.files.length === 0) planned.set(newStatePath, await newStateFile(project))

  const files = [...planned].map(([path, content]): InitFile =>
    project.tree.has(path) ? { path, status: 'kept' } : { path, status: 'created', content },
  )
  const intents = files.flatMap(({ path, content }): FileIntent[] =>
    content === undefined ? [] : [{ kind: 'create', path, content }],
  )
  const claude =
    claudeScript === undefined ? undefined : await planClaudeSettings(project.tree, claudeScript, invocation.env)
  if (!dryRun) await writeFiles(project.tree.root, claude?.intent ? [...intents, claude.intent] : intents)

  const written = intents.map(({ path }) => path)
  const hadConfig = !written.includes(CONFIG_PATH)
  const { report } = await check({
    ...invocation,
    assumedConfig: hadConfig ? undefined : await project.parseConfig(config),
  })
  return {
    schema: 'statefresh/init/1',
    dry_run: dryRun,
    files: claude ? [...files, claude.file] : files,
    reasons: [
      ...reasons.map((reason) => (hadConfig ? `Not applied to your ${CONFIG_PATH}: ${reason}` : reason)),
      ...(written.includes(WORKFLOW_PATH) ? [`The workflow takes ${code(branch)} for the default branch.`] : []),
    ],
    check: report,
    next_steps: [...nextSteps(written, newStatePath, actionRef), ...(claude?.steps ?? [])],
    agents_paragraph: agentsParagraph(found.files.length > 0 ? found.files.map(({ path }) => path) : [newStatePath]),
  }
}

/** People often run `init` on a branch made for it, so the current branch is the last guess. */
async function defaultBranch({ repository: { git } }: Project): Promise<string> {
  const known = await originDefaultBranch(git)
  if (known !== undefined) return known
  for (const name of ['main', 'master', 'trunk', 'develop']) {
    if (await resolveCommit(git, `refs/heads/${name}`)) return name
  }
  return (await currentBranch(git)) ?? 'main'
}

async function newStateFile({ repository: { git, head }, now }: Project): Promise<string> {
  const work = head === undefined ? [] : await shippedWork(git, head, [], [])
  return stateTemplate(utcDay(now), work.slice(0, ROWS_IN_A_NEW_FILE).map(shipmentOf))
}

function nextSteps(written: string[], statePath: string, actionRef: string): string[] {
  const steps = [
    written.includes(statePath) &&
      `Fill in the bracketed lines of ${code(statePath)}. It has no verdict until it is added to git.`,
    written.includes(WORKFLOW_PATH) &&
      actionRef === PLACEHOLDER_ACTION_REF &&
      `In ${code(WORKFLOW_PATH)}, replace \`OWNER\` with the account that hosts statefresh (\`--action-ref\` does that for you).`,
    written.length > 0 && `Commit the files: ${code(`git add ${written.join(' ')} && git commit`)}.`,
    'Make the check required, since until then it blocks nothing: on GitHub, under Settings > Rules > Rulesets, turn on "Require status checks to pass" and add `statefresh`.',
  ]
  return steps.filter((step) => step !== false)
}

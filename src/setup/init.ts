import { check } from '../check/check'
import { currentBranch, readBranches, resolveCommit } from '../repository/git/refs'
import { shippedWork } from '../repository/history/landings'
import { openProject, type Invocation, type Project } from '../repository/project/project'
import { isInDefaultPlace } from '../repository/discovery/places'
import type { InitFile, InitResult } from '../report/setup-results'
import { CONFIG_PATH } from '../settings/config'
import { runSettings } from '../settings/resolve'
import { shipmentOf } from '../document/state/shipped'
import { utcDay } from '../support/calendar'
import { Failure } from '../support/failure'
import { code } from '../support/words'
import { writeFiles, type FileIntent } from '../write/executor'
import { NO_AGENTS, planAgents, type AgentRequest } from './agents'
import { chooseSettings } from './choices'
import { nextSteps } from './next-steps'
import { agentsParagraph } from './paragraph'
import { survey } from './survey'
import { configTemplate, PLACEHOLDER_ACTION_REF, stateTemplate, WORKFLOW_PATH, workflowTemplate } from './templates'

export interface InitRequest {
  dryRun: boolean
  actionRef?: string
  hosts?: AgentRequest
}

const ACTION_REF = /^(?:[\w.-]+\/[\w./-]+@[\w./+-]+|\.\/[\w./-]*)$/
const ROWS_IN_A_NEW_FILE = 5

export async function init(
  invocation: Invocation,
  { dryRun, hosts, actionRef = PLACEHOLDER_ACTION_REF }: InitRequest,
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
  const askedFor = runSettings(project.settings).paths.find(isInDefaultPlace)
  const newStatePath = askedFor ?? 'STATE.md'
  const hasStateFile = found.files.length > 0 || askedFor !== undefined || !found.hasInstructions
  const planned = new Map([
    [CONFIG_PATH, config],
    [WORKFLOW_PATH, workflowTemplate(branch, actionRef)],
  ])
  if (found.files.length === 0 && hasStateFile) planned.set(newStatePath, await newStateFile(project))

  const files = [...planned].map(([path, content]): InitFile =>
    project.tree.has(path) ? { path, status: 'kept' } : { path, status: 'created', content },
  )
  const intents = files.flatMap(({ path, content }): FileIntent[] =>
    content === undefined ? [] : [{ kind: 'create', path, content }],
  )
  const agents = hosts ? await planAgents(project, hosts, invocation.env) : NO_AGENTS
  intents.push(...agents.intents)
  if (!dryRun) await writeFiles(project.tree.root, intents)

  const written = intents.map(({ path }) => path)
  const hadConfig = !written.includes(CONFIG_PATH)
  const assumedConfig = hadConfig ? undefined : await project.parseConfig(config)
  const { report } = await check({ ...invocation, given: {}, assumedConfig })
  return {
    schema: 'statefresh/init/1',
    dry_run: dryRun,
    files: [...files, ...agents.files],
    reasons: [
      ...reasons.map((reason) => (hadConfig ? `Not applied to your ${CONFIG_PATH}: ${reason}` : reason)),
      ...(written.includes(WORKFLOW_PATH) ? [`The workflow takes ${code(branch)} for the default branch.`] : []),
    ],
    check: report,
    next_steps: await nextSteps(project, written, newStatePath, actionRef),
    notes: [
      ...agents.steps,
      ...(hasStateFile
        ? []
        : ['For a state file too, which says where the project stands, run `statefresh init --path STATE.md`.']),
      'To have every line checked, and not only its paths and names, run `statefresh audit --agent claude` (or `codex`, `gemini`).',
    ],
    agents_paragraph: !hasStateFile
      ? `Run ${code(`${agents.launcher.line} check`)} before you finish, and correct each line that it names.`
      : await agentsParagraph(project, {
          command: agents.launcher.line,
          paths: found.files.map(({ path }) => path),
          newPath: newStatePath,
          config: assumedConfig ?? project.settings.config,
          report,
        }),
  }
}

/** People often run `init` on a branch made for it, so the current branch is the last guess. */
async function defaultBranch({ repository: { git } }: Project): Promise<string> {
  const known = (await readBranches(git)).originDefault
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

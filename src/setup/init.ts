import { PERSONAL_SETTINGS } from '../agents/config/status-line'
import type { ProgramName } from '../audit/runner/programs'
import { check } from '../check/check'
import { shipmentOf } from '../document/state/shipped'
import type { InitFile, InitResult } from '../report/setup-results'
import { isInDefaultPlace } from '../repository/discovery/places'
import { ignoredAmong } from '../repository/git/files'
import { currentBranch, readBranches, resolveCommit } from '../repository/git/refs'
import { shippedWork } from '../repository/history/landings'
import { openProject, type Invocation, type Project } from '../repository/project/project'
import { CONFIG_PATH } from '../settings/config'
import { runSettings } from '../settings/resolve'
import { utcDay } from '../support/calendar'
import { Failure } from '../support/failure'
import { typedFrom } from '../support/paths'
import { fixCommand } from '../support/fix-command'
import { code, listOf, shellWord } from '../support/words'
import { writeFiles, type FileIntent } from '../write/executor'
import { NO_AGENTS, planAgents, type AgentRequest } from './agents'
import { chooseSettings } from './choices'
import { FIX_WORKFLOW_PATH, fixWorkflow, fixWorkflowSteps } from './fix-workflow'
import { agentsParagraph } from './paragraph'
import { survey } from './survey'
import { configTemplate, PLACEHOLDER_ACTION_REF, stateTemplate, WORKFLOW_PATH, workflowTemplate } from './templates'

export interface InitRequest {
  dryRun: boolean
  actionRef?: string
  hosts?: AgentRequest
  /** The agent for the workflow that keeps a pull request with corrections. */
  autoFix?: ProgramName
}

const ACTION_REF = /^(?:[\w.-]+\/[\w./-]+@[\w./+-]+|\.\/[\w./-]*)$/
const ROWS_IN_A_NEW_FILE = 5

export async function init(invocation: Invocation, request: InitRequest): Promise<InitResult> {
  const { dryRun, hosts, autoFix } = request
  const project = await openProject(invocation)
  const actionRef = request.actionRef ?? (await actionRefInUse(project)) ?? PLACEHOLDER_ACTION_REF
  if (!ACTION_REF.test(actionRef)) {
    const message = `The flag \`--action-ref\` is ${code(actionRef)}, which \`uses:\` would not accept.`
    throw new Failure('invalid-settings', message, 'Write it as `owner/repository@ref`, or as `./folder`.')
  }
  const found = await survey(project)
  const { settings, reasons } = await chooseSettings(project, found)
  const config = configTemplate(settings)
  const branch = await defaultBranch(project)
  const askedFor = runSettings(project.settings).paths.find(isInDefaultPlace)
  const newStatePath = askedFor ?? 'STATE.md'
  const hasStateFile = found.files.length > 0 || askedFor !== undefined || !found.hasInstructions
  const hadConfig = project.tree.has(CONFIG_PATH)
  const planned = new Map<string, string>()
  if (hadConfig || Object.keys(settings).length > 0) planned.set(CONFIG_PATH, config)
  planned.set(WORKFLOW_PATH, workflowTemplate(branch, actionRef))
  if (found.files.length === 0 && hasStateFile) planned.set(newStatePath, await newStateFile(project))
  if (autoFix) planned.set(FIX_WORKFLOW_PATH, fixWorkflow(autoFix, actionRef))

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
    next_steps: await nextSteps(project, written, newStatePath, { actionRef, autoFix }),
    notes: [
      ...agents.steps,
      ...(hasStateFile
        ? []
        : ['For a state file too, which says where the project stands, run `statefresh init --path STATE.md`.']),
      `To have every line checked and corrected, and not only its paths and names, run ${fixCommand()} (or \`codex\`, \`gemini\`, \`copilot\`).`,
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

/** A second workflow takes its `uses:` target from the first. */
async function actionRefInUse({ tree }: Project): Promise<string | undefined> {
  const ref = /uses:\s*["']?([\w.-]+\/statefresh@[^\s"']+)/.exec(
    (await tree.tryReadLocalText(WORKFLOW_PATH)) ?? '',
  )?.[1]
  return ref !== undefined && ACTION_REF.test(ref) ? ref : undefined
}

async function nextSteps(
  project: Project,
  written: string[],
  statePath: string,
  { actionRef, autoFix }: Pick<InitRequest, 'actionRef' | 'autoFix'>,
): Promise<string[]> {
  const workflows = [WORKFLOW_PATH, FIX_WORKFLOW_PATH].filter((path) => written.includes(path))
  // `git add` fails on a path that is ignored, or that leads through a symlink.
  const shared = written.filter((path) => path !== PERSONAL_SETTINGS).map((path) => project.tree.realPathOf(path))
  const ignored = await ignoredAmong(project.repository.git, shared)
  const words = shared
    .filter((path) => !ignored.has(path))
    .map((path) => shellWord(typedFrom(project.repository.prefix, path)))
  const steps = [
    written.includes(statePath) &&
      `Fill in the bracketed lines of ${code(statePath)}. It has no verdict until it is added to git.`,
    workflows.length > 0 &&
      actionRef === PLACEHOLDER_ACTION_REF &&
      `In ${listOf(workflows.map(code))}, replace \`OWNER\` with the account that hosts statefresh (\`--action-ref\` does that for you).`,
    words.length > 0 && `Commit the files: ${code(`git add ${words.join(' ')} && git commit`)}.`,
    ignored.size > 0 &&
      `Git ignores ${listOf([...ignored].map(code))}. Use \`git add --force\` for any that others should get.`,
    ...(autoFix && written.includes(FIX_WORKFLOW_PATH) ? fixWorkflowSteps(autoFix) : []),
    'Make the check required, since until then it blocks nothing: on GitHub, under Settings > Rules > Rulesets, turn on "Require status checks to pass" and add `statefresh`.',
  ]
  return steps.filter((step) => step !== false)
}

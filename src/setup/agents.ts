import { ConfigFiles } from '../agents/config/config-files'
import { addHook } from '../agents/config/hook-entries'
import { addStatusLine } from '../agents/config/status-line'
import { HOOKS } from '../agents/hook-input'
import type { Agent } from '../agents/hosts/host'
import { HOSTS } from '../agents/hosts/registry'
import { findLauncher, ON_PATH, type Launcher } from '../agents/launcher'
import type { Project } from '../project/project'
import type { InitFile } from '../report/setup-results'
import type { FileIntent } from '../write/executor'

export interface AgentRequest {
  agent?: Agent
  /** Claude Code's status line and start hook alone. */
  claude: boolean
  /** The running script, which the hosts are to run where `statefresh` is not on PATH. */
  script: string
}

export interface AgentSetup {
  files: InitFile[]
  intents: FileIntent[]
  steps: string[]
  launcher: Launcher
}

export const NO_AGENTS: AgentSetup = { files: [], intents: [], steps: [], launcher: ON_PATH }

/** Adds to each host's files what is missing, and keeps everything else. */
export async function planAgents(
  project: Project,
  { agent, claude, script }: AgentRequest,
  env: NodeJS.ProcessEnv,
): Promise<AgentSetup> {
  const launcher = await findLauncher(project.tree.root, script, env)
  const config = new ConfigFiles(project.tree)
  if (agent) {
    const host = HOSTS[agent]
    for (const hook of HOOKS) await addHook(config, host, hook, launcher)
    await host.addServer(config, launcher)
  }
  if (claude) await addHook(config, HOSTS.claude, 'session-start', launcher)

  const touched = new Set([agent, claude ? ('claude' as const) : undefined])
  const steps = [...touched].flatMap((name) => (name ? HOSTS[name].steps(project) : []))
  if (touched.has('claude')) steps.push(...(await addStatusLine(config, project, launcher, env)))
  if (launcher !== ON_PATH) {
    steps.push(
      "The agent's files and the paragraph below name a path on this machine. Before you share them, put `statefresh` on PATH and use that.",
    )
  }
  return { files: config.files, intents: config.intents, steps, launcher }
}

import { ConfigFiles } from '../agents/config/config-files'
import { addHook } from '../agents/config/hook-entries'
import { addStatusLine } from '../agents/config/status-line'
import { HOOKS } from '../agents/hook-input'
import type { Agent } from '../agents/hosts/host'
import { HOSTS } from '../agents/hosts/registry'
import { findLauncher, ON_PATH, type Launcher } from '../agents/launcher'
import type { Project } from '../repository/project/project'
import type { InitFile } from '../report/setup-results'
import type { FileIntent } from '../write/executor'

export interface AgentRequest {
  agent: Agent
  /** The path of the running script, which the agent's hooks call where `statefresh` is not on PATH. */
  script: string
}

export interface AgentSetup {
  files: InitFile[]
  intents: FileIntent[]
  steps: string[]
  launcher: Launcher
}

export const NO_AGENTS: AgentSetup = { files: [], intents: [], steps: [], launcher: ON_PATH }

/** Plans the edits that add the hooks and the MCP server to an agent's config files, keeping all else in them. */
export async function planAgents(
  project: Project,
  { agent, script }: AgentRequest,
  env: NodeJS.ProcessEnv,
): Promise<AgentSetup> {
  const launcher = await findLauncher(project.tree.root, script, env)
  const config = new ConfigFiles(project.tree)
  const host = HOSTS[agent]
  for (const hook of HOOKS) await addHook(config, host, hook, launcher)
  await host.addServer(config, launcher)

  const steps = [
    ...host.steps,
    ...(agent === 'claude' ? await addStatusLine(config, project, launcher, env) : []),
    ...(launcher === ON_PATH
      ? []
      : [
          "The agent's files name a path on this machine. Before you share them, put `statefresh` on PATH and use that.",
        ]),
  ]
  return { files: config.files, intents: config.intents, steps, launcher }
}

// Installs the plugin in the real Claude Code, with the commands that the manual gives.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { CORRECTION_RULES } from '../../src/render/correction-rules'
import { git } from '../examples/synthetic-repository'
import type { Turn } from './model-mock'

/** The means of the main script, for Claude Code. */
export interface Stage {
  play: (
    command: string[],
    scene: { script: (root: string) => Turn[]; prepare?: (root: string) => void; isInstalled: boolean },
  ) => Promise<{ root: string; requests: string[]; output: string }>
  expectThat: (what: string, holds: boolean | undefined, output: string) => void
  /** An empty folder for a copy of the plugin. */
  folder: string
  /** What `audit_record` is to be given for the project. */
  answers: object[]
}

const TOOLS = 'mcp__plugin_statefresh_statefresh'
const INSTALL =
  'claude plugin validate "$0" && claude plugin validate "$0/dist" && claude plugin marketplace add "$0" && claude plugin install statefresh@statefresh'
const BRIEF = 'No false line was found'
const ASK = 'makes these lines false'

export async function tryPlugin({ play, expectThat, folder, answers }: Stage): Promise<void> {
  copyAsCloned(folder)
  const session = ['sh', '-c', `${INSTALL} && claude -p --allowedTools ${TOOLS} Skill 'Bash(statefresh *)'`, folder]
  const work = (root: string): Turn => ({ say: 'Done.', first: () => git(root, ['rm', '--quiet', 'src/cart.js']) })

  const { root, requests, output } = await play(session, {
    isInstalled: false,
    prepare(project) {
      for (const path of ['.claude', '.mcp.json']) rmSync(join(project, path), { recursive: true })
    },
    script: (project) => [
      { call: 'Skill', input: { skill: 'statefresh:fix' } },
      { call: `${TOOLS}__audit`, input: {} },
      { call: `${TOOLS}__audit_record`, input: { answers } },
      { call: 'Bash', input: { command: 'statefresh check --format json' } },
      work(project),
    ],
  })
  const hears = (what: string, turn: number, text: string): void =>
    expectThat(
      what,
      requests[turn]?.includes(text) && !requests[turn - 1]?.includes(text),
      output + (requests[turn]?.slice(-1200) ?? ''),
    )
  // npm leaves its log in the home folder, even where it fails.
  const hasRunNpm = existsSync(join(dirname(root), '.npm'))
  expectThat(
    'the plugin installs, and npm does not run',
    output.includes('Successfully installed') && !hasRunNpm,
    output,
  )
  hears("the plugin's brief arrives", 0, BRIEF)
  hears('its skill loads', 1, CORRECTION_RULES.slice(0, 40))
  hears('its `audit` tool asks', 2, 'FILE AGENTS.md')
  expectThat('its `audit_record` tool records', existsSync(join(root, '.statefresh/audit')), output)
  hears("`statefresh` runs in the agent's shell", 4, 'statefresh/check/1')
  hears('its stop hook sends the agent back', 5, ASK)

  for (const isInstalled of [true, false]) {
    const both = await play(session, { isInstalled, script: (project) => [work(project)] })
    const times = (text: string): number => (both.requests.at(-1) ?? '').split(text).length - 1
    expectThat(
      `beside the hooks of \`init\`, ${isInstalled ? 'with' : 'without'} their program, each hook answers once`,
      both.requests.length === 2 && times(BRIEF) === 1 && times(ASK) > 0,
      `${both.output}\n${times(BRIEF)} briefs, ${both.requests.length} requests`,
    )
    const offers = both.requests[0]?.match(/mcp__\w*statefresh__audit_record/g) ?? []
    expectThat('and each MCP tool is offered once', offers.length === 1, `${both.output}\n${offers.join()}`)
  }
}

/** The files that a clone would have, and so no node_modules. */
function copyAsCloned(folder: string): void {
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    encoding: 'utf8',
  })
  for (const path of listed.split('\0').filter((each) => existsSync(each))) cpSync(path, join(folder, path))
}

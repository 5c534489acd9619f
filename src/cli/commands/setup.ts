import { Option } from 'commander'
import { realpathSync } from 'node:fs'
import { AGENTS, type Agent } from '../../agents/hosts/host'
import { PROGRAMS } from '../../audit/runner/programs'
import { openProject } from '../../repository/project/project'
import { renderCalibration, renderInit } from '../../render/setup'
import { calibrate, DEFAULT_WINDOW_DAYS } from '../../setup/calibrate'
import { init, type InitRequest } from '../../setup/init'
import { defineCommand, positiveNumber } from '../command'

export const initCommand = defineCommand<InitRequest & { agent?: Agent }>({
  usage: 'init',
  description:
    'Write a workflow and any settings that you need. With `--agent`, also add hooks. Existing settings are kept.',
  settings: ['path'],
  options: [
    new Option('--action-ref <ref>', "The workflow's `uses:` target, such as `acme/statefresh@v1`."),
    new Option('--agent <name>', "Also add the hooks and the MCP server to this agent's settings.").choices(AGENTS),
    new Option(
      '--auto-fix <agent>',
      'Also write a weekly workflow in which this agent corrects the false lines.',
    ).choices(Object.keys(PROGRAMS)),
    new Option('--dry-run', 'Show what would be written, and write nothing.').default(false),
  ],
  async run({ invocation, flags, terminal, show }) {
    const { agent } = flags
    const hosts = agent && { agent, script: realpathSync(terminal.argv[1] ?? '') }
    show(await init(invocation, { ...flags, hosts }), renderInit)
  },
})

export const calibrateCommand = defineCommand<{ days: number }>({
  usage: 'calibrate',
  description: "Suggest limits from this repository's history, and show how often they would have failed.",
  settings: ['path', 'max-commits', 'max-days', 'count', 'scope'],
  options: [
    new Option('--days <n>', 'How many days of history to read.')
      .argParser(positiveNumber)
      .default(DEFAULT_WINDOW_DAYS),
  ],
  run: async ({ invocation, flags, show }) =>
    show(await calibrate(await openProject(invocation), flags.days), renderCalibration),
})

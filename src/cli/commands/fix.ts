import { Option } from 'commander'
import { fixFiles } from '../../fix/fix'
import { renderFix } from '../../render/write'
import { defineCommand } from '../command'

export const fixCommand = defineCommand<{ dryRun: boolean }>({
  usage: 'fix [path...]',
  description: 'Follow certain renames in paths and links, and correct their letter case.',
  settings: ['path', 'detect', 'include', 'exclude', 'profile', 'base', 'deepen'],
  options: [new Option('--dry-run', 'Show the diff, and write nothing.').default(false)],
  async run({ invocation, flags, show }) {
    show(await fixFiles(invocation, flags), renderFix)
  },
})

// A state file that stands whole in a `markdown` fence is edited like any other, and keeps its fence.
import { describe, expect, test } from '@jest/globals'
import { check, cli, wordsOfCommand } from './helpers/cli'
import { Repo } from './helpers/repo'

const SECTIONS = '## Focus\n\nStatus: tiling\n\n## Notes\n\n- Buy slate\n'
const FILES = {
  titled: `# State\n\n> Last updated: 2026-07-30\n\n${SECTIONS}`,
  untitled: SECTIONS,
  'dated at its foot': `# State\n\n${SECTIONS}\n---\n\nLast updated: 2026-07-30\n`,
  'that ends in code': `# State\n\n${SECTIONS}\n\`\`\`\nmake roof\n\`\`\`\n`,
}
const INTENT = JSON.stringify({ assertions: [{ kind: 'section', section: 'Notes', body: 'Run:\n\n```\nmake\n```' }] })
const COMMANDS = [
  "edit set Status 'painting'",
  'edit set Owner Ann --section Notes',
  "edit set 'Last updated' 2026-08-01",
  "edit add Notes 'Buy nails'",
  "edit add Blockers 'Rain'",
  'edit apply -',
  'edit archive Notes',
  'edit archive Focus',
  'touch --stamp',
]

describe.each(Object.entries(FILES))('a file %s', (_, text) => {
  test.each(COMMANDS)('%s', async (command) => {
    const edited = async (source: string) => {
      const repo = Repo.with({ 'STATE.md': source, '.statefresh.yml': 'profile: freeform\nsections: [Blockers]' })
      const head = repo.head
      expect(await cli(repo, wordsOfCommand(command), { input: INTENT })).toMatchObject({ exitCode: 0, stderr: '' })
      return { text: repo.read('STATE.md').replace(head, 'HEAD'), rules: (await check(repo)).rules }
    }
    const plain = await edited(text)
    expect(plain.text).not.toBe(text)
    for (const fence of ['```', '~~~']) {
      const fenced = (source: string) => source.replace(/^(---\n.*\n---\n)?([^]*)/, `$1${fence}markdown\n$2${fence}\n`)
      expect(await edited(fenced(text))).toEqual({ ...plain, text: fenced(plain.text) })
    }
  })
})

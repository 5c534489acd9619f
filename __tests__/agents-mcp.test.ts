import { expect, test } from '@jest/globals'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { CLI, cli } from './helpers/cli'
import { cleanEnv, NOW, Repo } from './helpers/repo'
import { state } from './helpers/state'

async function withClient(repo: Repo, flags: string[], use: (client: Client) => Promise<void>): Promise<void> {
  const client = new Client({ name: 'test', version: '1' })
  const args = [CLI, 'mcp', '-C', repo.root, '--now', NOW, ...flags]
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: cleanEnv }))
  try {
    // With the list in hand, the client checks each result against its schema.
    await client.listTools()
    await use(client)
  } finally {
    await client.close()
  }
}

function withRename(): Repo {
  const repo = Repo.with({ 'STATE.md': state({ focus: 'See [the plan](docs/a.md).' }), 'docs/a.md': '# Plan\n' })
  repo.git('mv', 'docs/a.md', 'docs/b.md')
  return repo.commit({}, 'Rename the plan (#3)')
}

test('the refresh prompt carries the evidence, and nothing writes unless that is allowed', () =>
  withClient(withRename(), [], async (client) => {
    expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual(['refresh'])
    const { messages } = await client.getPrompt({ name: 'refresh' })
    expect(messages[0]?.content).toEqual({
      type: 'text',
      text: expect.stringMatching(/^# Refresh the state file[^]*"status": "false"[^]*docs\/b\.md/),
    })
    await expect(client.callTool({ name: 'touch' })).rejects.toThrow('There is no tool named touch')
  }))

test('each write tool gives what its command gives, and writes only inside the repository', async () => {
  const repo = withRename()
  await withClient(repo, ['--allow-write'], async (client) => {
    const calls: [string, Record<string, unknown>, string[]][] = [
      ['touch', { stamp: true, force: true }, ['touch', '--stamp', '--force']],
      ['fix', {}, ['fix']],
      ['sync', {}, ['sync']],
      [
        'edit_set',
        { field: 'Owner', value: 'Ann', section: 'Blockers' },
        ['edit', 'set', 'Owner', 'Ann', '--section', 'Blockers'],
      ],
      ['edit_remove', { section: 'Next Up', text: 'absent' }, ['edit', 'remove', 'Next Up', 'absent']],
      ['edit_ship', { what: 'Tax', where: '#4' }, ['edit', 'ship', 'Tax', '--where', '#4']],
      ['edit_phase', { id: '2' }, ['edit', 'phase', '2']],
      ['edit_archive', { section: 'Next Up' }, ['edit', 'archive', 'Next Up']],
      ['edit_advance', {}, ['edit', 'advance']],
    ]
    for (const [name, args, command] of calls) {
      const { stdout } = await cli(repo, [...command, '--dry-run', '--format', 'json'])
      const { structuredContent } = await client.callTool({ name, arguments: { ...args, dry_run: true } })
      expect(structuredContent).toEqual(JSON.parse(stdout))
    }
    expect(repo.git('status', '--porcelain')).toBe('')

    await client.callTool({ name: 'edit_add', arguments: { section: 'Next Up', text: 'Bill' } })
    const intent = { assertions: [{ kind: 'item', section: 'Next Up', text: 'Refund' }] }
    await client.callTool({ name: 'edit_apply', arguments: { intent } })
    expect(repo.read('STATE.md')).toMatch(/ Bill\n.* Refund\n/)

    await client.callTool({ name: 'fix' })
    expect(repo.read('STATE.md')).toContain('[the plan](docs/b.md)')

    const outside = Repo.with({ 'STATE.md': state() })
    const stray = { path: outside.path('STATE.md'), section: 'Next Up', text: 'Bill' }
    repo.commit({ 'package.json': '{}' })
    const notMarkdown = { path: 'package.json', field: 'Last updated', value: '2026-08-01' }
    expect(JSON.stringify(await client.callTool({ name: 'edit_set', arguments: notMarkdown }))).toContain(
      'not a Markdown file',
    )
    expect(await client.callTool({ name: 'edit_add', arguments: stray })).toMatchObject({ isError: true })
    expect(outside.git('status', '--porcelain')).toBe('')
  })
})

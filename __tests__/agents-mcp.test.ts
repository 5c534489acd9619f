import { describe, expect, test } from '@jest/globals'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { cutToFit } from '../src/agents/mcp/reply'
import { CLI, cli, json } from './helpers/cli'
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

/** Every reply that goes through here is held to the size limit. */
async function call(client: Client, name: string, args: object = {}) {
  const result = await client.callTool({ name, arguments: { ...args } })
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(10_000)
  const document = JSON.parse((result.content as { text: string }[])[0]!.text)
  expect(result.structuredContent).toEqual(document)
  return document
}

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('')

describe('a reply stays small', () => {
  const MOVED = 60
  function withManyFalseLines(): Repo {
    const names = Array.from({ length: MOVED }, (_, index) => `src/part${index}.js`)
    const repo = Repo.with({
      ...Object.fromEntries(names.map((name) => [name, `export const name = '${name}'\n`])),
      'AGENTS.md': lines(200, (index) => `- 規則 ${index} は、変更のたびに必ず守ってください。`),
      'CLAUDE.md': lines(MOVED, (index) => `- Part ${index} is in \`${names[index]}\`.`),
    })
    repo.git('mv', 'src', 'lib')
    return repo.commit({}, 'Move the parts')
  }

  test('with false lines first, a count of the rest, and all of it on request', async () => {
    const repo = withManyFalseLines()
    await withClient(repo, ['--allow-write'], async (client) => {
      const { cut, findings, files } = await call(client, 'check')
      expect(findings.length).toBeGreaterThan(3)
      expect(cut).toMatchObject({ false_lines: MOVED - findings.length, note: expect.stringContaining('`full: true`') })
      expect(cut.missing.findings).toBe(MOVED - findings.length)
      // Its entry would say `fresh`, beside only some of its false lines.
      expect(files).toEqual([])

      const explained = await call(client, 'explain')
      const [{ path, lines: shown }] = explained.files
      expect([path, new Set(shown.map(({ status }: { status: string }) => status))]).toEqual([
        'CLAUDE.md',
        new Set(['false']),
      ])
      expect(explained.cut).toMatchObject({ false_lines: MOVED - shown.length, missing: { files: 1 } })
      const { structuredContent } = await client.callTool({ name: 'explain', arguments: { full: true } })
      expect({ exitCode: expect.any(Number), ...(structuredContent as object) }).toEqual(await json(repo, ['explain']))

      expect((await call(client, 'brief')).text).toContain('60 lines are false')
      const fixed = await call(client, 'fix')
      expect(fixed.cut).toMatchObject({ note: expect.stringContaining('do not repeat the call') })
      expect(fixed.cut.missing.fixed + fixed.fixed.length).toBe(MOVED)
      expect(repo.read('CLAUDE.md')).not.toContain('src/')

      expect(await call(client, 'map', { dir: `../${'x/'.repeat(9000)}` })).toHaveProperty('error')
    })
  })

  test('and a list that has something to report is never emptied', () => {
    const changed = { role: 'document', path: 'a.md', status: 'input-changed', diff: '+ A line.\n'.repeat(5000) }
    const fresh = Array.from({ length: 300 }, (_, index) => ({ document: `${index}.md`, changed_inputs: [] }))
    const stale = Array.from({ length: 50 }, () => ({ document: 'a.md', changed_inputs: [changed, changed] }))
    const { targets } = cutToFit({ targets: [...fresh, ...stale] })
    expect(targets.length).toBeGreaterThan(1)
    expect(targets.filter(({ changed_inputs }) => changed_inputs.length === 0)).toEqual([])
  })
})

test('with --allow-audit, an audit goes part by part to its end, and nothing else writes', async () => {
  const repo = Repo.with({
    'AGENTS.md': `${lines(70, (index) => `- 規則 ${index} は、変更のたびに必ず守ってください。`)}- Keep ${'very '.repeat(900)}calm.\n`,
  })
  await withClient(repo, ['--allow-audit'], async (client) => {
    const { tools } = await client.listTools()
    expect(tools.filter(({ annotations }) => !annotations?.readOnlyHint).map(({ name }) => name)).toEqual([
      'audit_record',
    ])
    const askedIn = ({ instructions }: { instructions: string }): number[] =>
      instructions.match(/^\d+(?=>)/gm)?.map(Number) ?? []
    const second = askedIn(await call(client, 'audit', { part: 2 }))
    expect(await call(client, 'audit', { part: 99 })).toMatchObject({ error: { message: 'There is no part 99.' } })

    const parts: number[][] = []
    for (let order = await call(client, 'audit'); askedIn(order).length > 0; order = await call(client, 'audit')) {
      parts.push(askedIn(order))
      const answers = askedIn(order).map((line) => ({ path: 'AGENTS.md', line, verdict: 'skip' }))
      expect(await call(client, 'audit_record', { order: order.order, answers })).toMatchObject({
        refused: [],
        remaining: order.remaining,
      })
    }
    expect(parts[1]).toEqual(second)
    expect(parts.flat()).toEqual(Array.from({ length: 71 }, (_, index) => index + 1))
    expect(repo.git('status', '--porcelain')).toBe('?? .statefresh/')
  })
})

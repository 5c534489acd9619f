import { expect, test } from '@jest/globals'
import Ajv from 'ajv-draft-04'
import { marked } from 'marked'
import { readFileSync } from 'node:fs'
import { renderSummary } from '../src/render/summary'
import { runAction } from './helpers/action'
import { check, cli, posixTest } from './helpers/cli'
import { Repo } from './helpers/repo'
import { daysAgo, state } from './helpers/state'

const ago = (days: number) => new Date(Date.now() - days * 86_400_000 - 60_000).toISOString()

test('the summary reads verdict, gauges, findings, what landed, trend', async () => {
  const workspace = Repo.with({ 'STATE.md': state({ date: daysAgo(4) }) }, ago(4))
  workspace.advance(120, (index) => ({
    message: `Feature ${index} (#${index + 1})`,
    at: ago(3 - Math.floor(index / 40)),
  }))
  const { summary } = await runAction({ workspace })
  const url = 'https://git.example.com/acme/shop'
  const parts = [
    `is stale at [\`${workspace.head.slice(0, 7)}\`](${url}/commit/${workspace.head})`,
    '| 120 | 100 | **20 over** |',
    `(${url}/blob/${workspace.head}/STATE.md?plain=1#L3)`,
    `| [#120](${url}/pull/120) | Feature 119 |`,
    'from 0 to 120 commits and peaked at 120. It was over the limit of 100 on 2 days.',
    'line [0, 40, 80, 120, 120]\n  line [100, 100, 100, 100, 100]',
  ]
  const positions = parts.map((part) => summary.indexOf(part))
  expect(positions).not.toContain(-1)
  expect(positions).toEqual(positions.toSorted((left, right) => left - right))
  expect(summary.match(/\/pull\//g)).toHaveLength(30)
})

test('many files get an overview, worst on top, which shortens itself to fit', async () => {
  const repo = Repo.with({ 'z/STATE.md': state() }).advance(101).commit({ 'a/STATE.md': state() })
  expect((await cli(repo, ['*/STATE.md', '--format', 'markdown'])).stdout).toMatch(
    /\| `z\/STATE.md` \|.*stale.*\n\| `a\/STATE.md` \|.*fresh/,
  )

  const report = await check(repo, ['*/STATE.md'])
  const huge = renderSummary({ ...report, findings: Array(9000).fill(report.findings[0]) })
  expect(Buffer.byteLength(huge)).toBeLessThan(1024 * 1024)
  expect(huge).toMatch(/Shortened to fit.* of 9000 findings/)
})

test('SARIF is valid, and the Action writes it to a file', async () => {
  const workspace = Repo.with({ 'a b/STATE.md': state({ rows: 8 }) })
  await runAction({ workspace }, { path: 'a b, nope', 'sarif-file': 'out/statefresh.sarif' })
  const printed = await Promise.all(
    [['a b'], ['--max-days', 'x']].map((args) => cli(workspace, [...args, '--format', 'sarif'])),
  )
  const logs = [workspace.read('out/statefresh.sarif'), ...printed.map(({ stdout }) => stdout)].map((text) =>
    JSON.parse(text),
  )

  const schema = JSON.parse(
    readFileSync('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json', 'utf8'),
  )
  const validate = new Ajv({ strict: false, unicodeRegExp: false, validateFormats: false }).compile(schema)
  expect(logs.map((log) => validate(log) || validate.errors)).toEqual([true, true, true])
  const region = { startLine: 20, startColumn: 1, endLine: 20, endColumn: 1 }
  expect(logs[1].runs[0].results).toMatchObject([
    {
      ruleId: 'max-shipped',
      level: 'error',
      locations: [{ physicalLocation: { artifactLocation: { uri: 'a%20b/STATE.md' }, region } }],
    },
  ])
})

posixTest("the repository's text stays text in every output", async () => {
  const hostile = '::error::<img src=x>|`[a](http:evil.test)` @octocat \x1b[31m##[warning]www.evil.test'
  const path = `${hostile}\n::error::x/STATE.md`
  const workspace = Repo.with({
    [path]: state({ date: hostile }),
    'STATE.md': state(),
    '.statefresh.yml': JSON.stringify({ path: [path, 'STATE.md'], sections: [hostile] }),
  })
  workspace.git('commit', '--allow-empty', '-m', `${hostile} (#1)`, '--author', '@octocat |`x` [a](b) <a@example.com>')
  const action = await runAction({ workspace })
  const printed = await Promise.all(
    ['text', 'json', 'markdown', 'sarif'].map((format) => cli(workspace, ['--format', format])),
  )

  const commands = /^::(?:error|warning|notice) title=statefresh.*\n/gm
  for (const output of [action.stdout.replace(commands, ''), ...printed.map(({ stdout }) => stdout)]) {
    expect(output).toContain('octocat')
    expect(output).not.toMatch(/^\s*::|##\[/m)
    expect(output).not.toContain('\x1b')
  }
  const html = await marked(action.summary)
  expect(html.replace(/<code[^]*?<\/code>/g, '')).not.toMatch(/@octocat/)
  expect(html.match(/<img.{0,80}|href="(?!https:\/\/git\.example\.com).{0,80}/g)).toBeNull()
  expect(html).toMatch(
    /<td[^>]*>.{0,20}error.*evil\.test<\/td>\s*<td[^>]*>@&#8288;octocat \|`x` &#91;a&#93;\(b\)<\/td>/,
  )
  expect(action.report.paths).toContain(path)
})

test('the table of files never calls one with a false line just fresh', async () => {
  const repo = Repo.with({ 'CLAUDE.md': 'See [it](gone.md).', 'AGENTS.md': 'Be brief.' })
  const { stdout } = await cli(repo, ['--detect', '--format', 'markdown'])
  expect(stdout.match(/^\| `.*?\|.*?\|/gm)).toEqual([
    '| `AGENTS.md` | ✅&nbsp;no false line found |',
    '| `CLAUDE.md` | 🟡&nbsp;1 false line |',
  ])
})

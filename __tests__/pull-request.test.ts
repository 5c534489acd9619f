import { describe, expect, test } from '@jest/globals'
import { onPullRequest, runAction } from './helpers/action'
import { audited, edit, GUIDE } from './helpers/audit'
import { check, cli } from './helpers/cli'
import { Repo } from './helpers/repo'

/** Runs the Action on the branch `work`, with every way of reporting turned on. */
async function review(repo: Repo, inputs: Record<string, string> = {}) {
  const job = onPullRequest(repo.commit().checkout('main'), 'work')
  const { annotations, summary, requests, report } = await runAction(
    job,
    { comment: 'true', 'check-run': 'true', 'sarif-file': 'out.sarif', token: 'secret', ...inputs },
    { api: ({ method }) => ({ body: method === 'GET' ? [] : { id: 1 } }) },
  )
  const posted = (to: string) => requests.find(({ method, path }) => method === 'POST' && path.endsWith(to))?.body
  const { results } = JSON.parse(job.workspace.read('out.sarif')).runs[0]
  const [heading] = summary.split('\n')
  return { annotations, summary, heading, report, results, comment: posted('comments'), checkRun: posted('check-runs') }
}

const PARTS = ['cart', 'tax', 'stock']

/** Its last line is false already. */
const shop = () =>
  Repo.with({
    ...Object.fromEntries(PARTS.map((part) => [`lib/${part}.js`, `export const ${part} = '${part}'\n`])),
    'AGENTS.md': `${PARTS.map((part) => `- The ${part} is in \`lib/${part}.js\`.\n`).join('')}- [Setup](setup.md)\n`,
  }).branch('work')

function withoutParts(repo: Repo) {
  repo.git('rm', '-q', 'lib/cart.js', 'lib/tax.js')
  return repo
}

describe('the outcome of a change', () => {
  test('is green if it adds nothing, whatever the base has', async () => {
    const { heading, summary, checkRun, comment } = await review(shop().write({ 'notes.txt': '' }))
    expect([heading, checkRun.conclusion, comment]).toEqual([
      '## ✅ This change adds nothing to fix.',
      'success',
      undefined,
    ])
    expect(summary).toContain('1 line is false')
    expect(summary).not.toContain('not installed')
  })

  test('is yellow if it adds warnings, about which its author may do nothing', async () => {
    const { heading, checkRun, comment, annotations } = await review(withoutParts(shop()))
    expect(heading).toBe('## 🟡 This change adds 2 warnings.')
    expect(checkRun).toMatchObject({ conclusion: 'neutral', output: { title: 'This change adds 2 warnings.' } })
    for (const text of [comment.body, annotations[0].message]) expect(text).toMatch(/not installed.*nothing is fine/)
  })

  test('is red if it fails, and then doing nothing is not offered', async () => {
    const { heading, checkRun, summary } = await review(withoutParts(shop()), { claims: 'error', 'only-new': 'true' })
    expect([heading, checkRun.conclusion]).toEqual(['## ❌ This change has 2 errors to fix.', 'failure'])
    expect(summary).toMatch(/not installed.*tell a maintainer/)
    expect(summary).not.toContain('nothing is fine')
  })

  test('is not given where the checkout lacks the base', async () => {
    const repo = withoutParts(shop()).commit().checkout('main')
    const { summary } = await runAction(onPullRequest(repo, 'work', { depth: 1 }))
    expect(summary).not.toContain('This change')
  })
})

test('a moved folder is reported once, on the change, with all its lines', async () => {
  const repo = shop()
  repo.git('mv', 'lib', 'src')
  const { annotations, checkRun, results } = await review(repo)
  expect([annotations.length, checkRun.output.annotations.length]).toEqual([1, 1])
  const onCause = results.filter((result: object) => 'relatedLocations' in result)
  expect(onCause).toMatchObject([{ relatedLocations: { length: 3 } }])
})

describe('changed evidence', () => {
  test('that was probably refactored is only a folded count', async () => {
    const repo = edit((await audited()).branch('work'), 'src/auth.ts', '  maxAge: 86400,\n', '')
    const { heading, summary, annotations, comment, checkRun, results, report } = await review(repo)
    expect(report.findings).toContainEqual(expect.objectContaining({ line: 5, minor: true }))
    expect([heading, annotations, comment]).toEqual(['## ✅ This change adds nothing to fix.', [], undefined])
    expect(checkRun).toMatchObject({ conclusion: 'success', output: { annotations: [] } })
    expect(results).toMatchObject([{ ruleId: 'audit-false' }])
    expect(summary).toContain('<summary>1 line with changed evidence')
  })

  test('with a new value gets one annotation, and a comment', async () => {
    const repo = edit((await audited()).branch('work'), 'src/auth.ts', '86400', '600')
    const { heading, annotations, comment } = await review(repo)
    expect(annotations).toMatchObject([{ file: 'src/auth.ts', line: '4' }])
    expect([heading, comment.body]).toEqual(['## 🟡 This change adds 1 warning.', expect.stringContaining(heading)])
  })
})

test('the summary counts the unread statements that a change adds to an audited file, and no others', async () => {
  const repo = (await audited()).commit({ 'CLAUDE.md': `${GUIDE}- Carts expire.\n` }).branch('work')
  edit(repo, 'CLAUDE.md', '- Be brief.\n', '- Be very brief.\n- Orders are final.\n')
  repo.commit({ 'AGENTS.md': '- Prices are in cents.\n' })
  const args = ['--base', 'main', '--only-new']
  expect((await check(repo, args)).change).toEqual({ unread: [{ path: 'CLAUDE.md', statements: 2 }] })
  const { stdout } = await cli(repo, [...args, '--format', 'markdown'])
  expect(stdout).toContain('This change adds 2 unread statements to `CLAUDE.md`.')
})

import { expect, test } from '@jest/globals'
import { RULES } from '../src/rules/registry'
import { runAction } from './helpers/action'
import { cli } from './helpers/cli'
import { Repo } from './helpers/repo'

const workspace = Repo.with({ 'CLAUDE.md': 'See `a.js`.', 'a.js': 'a' })
workspace.git('rm', '-q', 'a.js')
workspace.commit()

test('the help lists every rule, and links each to its entry', async () => {
  const { stdout } = await cli(workspace, ['check', '--help'])
  expect(stdout.replace(/\s+/g, ' ')).toContain(RULES.map(({ id }) => id).join(', '))
  expect(await cli(workspace, ['help', 'dead-path'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^dead-path: A file or folder .*\n.* file:\S+\/docs\/rules\.md#dead-path\n$/),
  })
})

test("the Action's annotations, summary and SARIF link to the manual at the ref that it runs from", async () => {
  const env = { GITHUB_ACTION_REPOSITORY: 'acme/statefresh', GITHUB_ACTION_REF: 'v1' }
  const { annotations, summary } = await runAction({ workspace }, { detect: 'true', 'sarif-file': 'a.sarif' }, { env })
  const url = 'https://git.example.com/acme/statefresh/blob/v1/docs/rules.md#dead-path'
  expect(annotations.map(({ message }) => message.split('\n').at(-1))).toEqual([`About this rule: ${url}`])
  expect(summary).toContain(`[\`dead-path\`](${url})`)
  expect(JSON.parse(workspace.read('a.sarif')).runs[0].tool.driver.rules).toContainEqual(
    expect.objectContaining({ id: 'dead-path', helpUri: url }),
  )
})

test("a local Action's summary has no link to the runner's disk", async () => {
  expect((await runAction({ workspace }, { detect: 'true' })).summary).toMatch(/^🟡 \*\*`dead-path`\*\*/m)
})

test('the help knows the kinds of suspect, and suggests the nearest name for a slip', async () => {
  expect((await cli(workspace, ['help', 'moved-on'])).stdout).toContain('docs/results.md#suspects')
  expect((await cli(workspace, ['help', 'explain'])).stdout).toContain('Usage: statefresh explain')
  expect(await cli(workspace, ['help', 'dead-pth'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Did you mean `dead-path`?'),
  })
})

// Runs the examples of docs/rules.md. `UPDATE_DOCS=1 npm test -- rule-examples` rewrites the output that it shows.
import { afterAll, expect, test } from '@jest/globals'
import { RULES } from '../src/rules/registry'
import { check, cli, wordsOfCommand } from './helpers/cli'
import { NOW, Repo } from './helpers/repo'
import { blocksUnder, exampleUnder, filesOf, rewriteBlocks, type Block } from './helpers/rule-examples'
import { ENVIRONMENTS, SCENARIOS } from './helpers/rule-scenarios'

/** What the page calls the folder in which an example starts. */
const FOLDER = '/srv/shop'

const updates = new Map<Block, string>()
afterAll(() => {
  if (updates.size > 0) rewriteBlocks(updates)
})

function expectShown(block: Block, real: string) {
  if (process.env.UPDATE_DOCS === '1') updates.set(block, real)
  else expect(real).toBe(block.text)
}

/** Runs an `sh` block, and returns the folder in which it ends. */
async function runCommands(repo: Repo, script: string) {
  let job = ''
  for (const line of script.trim().split('\n')) {
    const [program, ...args] = wordsOfCommand(line).map((word) => word.replace(FOLDER, repo.root).replace('<job>', job))
    if (program === 'cd') repo = new Repo(repo.path(args[0]))
    else if (program === 'git') repo.git(...args)
    else {
      const result = await cli(repo, args)
      expect({ program, ...result }).toMatchObject({ program: 'statefresh', exitCode: 0 })
      job = /review finalize (\S+)/.exec(result.stdout)?.[1] ?? job
    }
  }
  return repo
}

/** A file that follows a command shows what the command wrote. Any other is the reader's own edit. */
async function applyMend(repo: Repo, blocks: Block[]) {
  for (const [index, block] of blocks.entries()) {
    if (block.language === 'sh') repo = await runCommands(repo, block.text)
    else if (blocks[index - 1]?.language === 'sh') expectShown(block, repo.read(block.path))
    else repo.write(filesOf([block]))
  }
  // Several rules pass over what is not committed yet, so any edit at all would seem to mend them.
  repo.git('commit', '-q', '--all', '--allow-empty', '-m', 'Mend')
  return repo
}

test.each(RULES.map(({ id }) => ({ id, heading: `### \`${id}\`` })))(
  'the example under $heading prints what the page shows, and its mend works',
  async ({ id, heading }) => {
    const { files, output, mend } = exampleUnder(heading)
    expect(Object.keys(SCENARIOS)).toContain(id)
    const repo = (await SCENARIOS[id](files)).at(NOW)
    const options = { env: ENVIRONMENTS[id] }

    const { stdout } = await cli(repo, ['check'], options)
    const findings = stdout.split('\n\n').filter((paragraph) => /^(error|warning) {2}/.test(paragraph))
    expect(findings).toEqual([expect.stringMatching(`^\\w+  ${id}\\s`)])
    expectShown(output, `${findings[0].replaceAll(repo.root, FOLDER)}\n`)

    expect(await check(await applyMend(repo, mend), [], options)).toMatchObject({ verdict: 'fresh', findings: [] })
  },
)

test('the example of silencing has that effect', async () => {
  const repo = await SCENARIOS['dead-path'](filesOf(blocksUnder('## Silencing one line')))
  expect(await check(repo)).toMatchObject({ exitCode: 0, findings: [], silenced: 1 })
})

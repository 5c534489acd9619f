import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { check } from './helpers/cli'
import { fuzzing } from './helpers/fuzz'
import { Repo } from './helpers/repo'

const PARTS = ['tax', 'stock', 'label']
const sourceOf = (part: string) => ({ [`lib/${part}.js`]: `export function ${part}Total() {}\n` })
const lineOn = (part: string, isSymbol: boolean) =>
  isSymbol ? `- Sum with \`${part}Total()\`.\n` : `- Edit \`lib/${part}.js\` with care.\n`
const start = (guide = '') =>
  Repo.with(Object.assign({ 'AGENTS.md': `# Shop\n\n${guide}` }, ...PARTS.map(sourceOf)), '2026-07-01')
const write = (repo: Repo, line: string) => repo.commit({ 'AGENTS.md': repo.read('AGENTS.md') + line })
const remove = (repo: Repo, part: string) => {
  repo.git('rm', '-q', `lib/${part}.js`)
  return repo.commit()
}
const falseLines = async (repo: Repo, ...args: string[]) =>
  (await check(repo, args)).findings.map(({ text, introduced }) => `${text}${introduced ? ' (new)' : ''}`).sort()

test('merging, squashing or rebasing the same change gives the same findings', async () => {
  const step = fc.record({ part: fc.constantFrom(...PARTS), act: fc.constantFrom('path', 'symbol', 'remove') })
  const steps = fc.uniqueArray(step, { minLength: 2, maxLength: 4, selector: ({ part, act }) => part + act })
  const property = fc.asyncProperty(steps, fc.subarray(PARTS, { maxLength: 1 }), async (work, removedOnMain) => {
    const repo = start().branch('work')
    for (const [day, { part, act }] of work.entries()) {
      repo.at(`2026-07-1${day}`)
      if (act === 'remove') remove(repo, part)
      else write(repo, lineOn(part, act === 'symbol'))
    }
    repo.at('2026-07-20').checkout('main').commit({ 'notes.txt': 'Other work\n' })
    for (const part of removedOnMain) remove(repo, part)

    const gone = [...removedOnMain, ...work.filter(({ act }) => act === 'remove').map(({ part }) => part)]
    const expected = work
      .filter(({ part, act }) => act !== 'remove' && gone.includes(part))
      .map(({ part, act }) => lineOn(part, act === 'symbol').slice(2, -1))
      .sort()
    const ways = {
      merge: () => repo.merge('work'),
      squash() {
        repo.git('merge', '-q', '--squash', 'work')
        repo.git('commit', '-q', '--allow-empty', '-m', 'Work', '--date=2026-07-10T12:00:00Z')
      },
      rebase() {
        repo.git('reset', '-q', '--hard', 'work')
        repo.git('rebase', '-q', 'main')
      },
    }
    for (const [way, land] of Object.entries(ways)) {
      repo.at('2026-07-25').git('checkout', '-q', '--detach', 'main')
      land()
      expect([way, await falseLines(repo)]).toEqual([way, expected])
      expect([way, await falseLines(repo, '--base', 'main')]).toEqual([way, expected.map((text) => `${text} (new)`)])
    }
  })
  await fc.assert(property, fuzzing(8))
})

test('a line is false before it is committed, if the same work removes what it names', async () => {
  const repo = start().write({ 'AGENTS.md': lineOn('tax', false) })
  repo.git('rm', '-q', 'lib/tax.js')
  expect(await falseLines(repo)).toEqual(['Edit `lib/tax.js` with care. (new)'])
})

test('a new line may say that what its commit removes is broken', async () => {
  const repo = start().write({ 'AGENTS.md': '- Calling `taxTotal()` fails.\n' })
  expect(await falseLines(remove(repo, 'tax'))).toEqual([])
})

test('a new line may tell the story of what its commit removes, but an older one with such words is false', async () => {
  const story = '- The bundler picked up `lib/tax.js`, and the build was slow.\n'
  expect(await falseLines(remove(start().write({ 'AGENTS.md': story }), 'tax'))).toEqual([])

  const repo = write(start().at('2026-07-02').branch('work'), '- Rates are in `lib/tax.js`. They are never rounded.\n')
  remove(repo.at('2026-07-03').checkout('main'), 'tax').at('2026-07-04').checkout('work').git('rebase', '-q', 'main')
  expect(await falseLines(repo)).toHaveLength(1)
})

test("a plugin's skill may name the folder that it makes in its users' projects", async () => {
  const skill = 'Results go in `.shelf/report.md`.\n\nSums are in `lib/tax.js`.\n'
  const repo = start().commit({
    '.claude-plugin/plugin.json': '{}',
    'skills/count/SKILL.md': skill,
    '.shelf/report.md': 'A',
  })
  repo.git('rm', '-q', '.shelf/report.md')
  expect(await falseLines(remove(repo, 'tax'))).toEqual(['Sums are in `lib/tax.js`.'])
})

test('a line that was written after the name had gone stays unchecked when an older branch is merged', async () => {
  const repo = start().at('2026-07-02').branch('old').commit({ 'notes.txt': 'Old\n' }).checkout('main')
  write(remove(repo.at('2026-07-03'), 'tax').at('2026-07-04'), lineOn('tax', true))
  expect(await falseLines(repo.at('2026-07-05').merge('old'))).toEqual([])
})

test('a branch answers for a further sentence with a false claim, and not for rewording the first', async () => {
  const repo = remove(start(lineOn('tax', false)), 'tax').branch('work')
  repo.commit({ 'AGENTS.md': '# Shop\n\n- Rates are in `lib/tax.js`.\n' })
  expect(await falseLines(repo, '--base', 'main')).toEqual(['Rates are in `lib/tax.js`.'])
  repo.commit({ 'AGENTS.md': `# Shop\n\n- Rates are in \`lib/tax.js\`.\n${lineOn('tax', false)}` })
  expect(await falseLines(repo, '--base', 'main')).toEqual([
    'Edit `lib/tax.js` with care.',
    'Rates are in `lib/tax.js`. (new)',
  ])
})

test('a stacked branch inherits the error that its base got from the squashed branch below it', async () => {
  const repo = remove(start(lineOn('tax', false)).branch('lower'), 'tax')
  repo.branch('upper').commit({ 'notes.txt': 'More\n' }).checkout('main').squash('lower').checkout('upper')
  const { exitCode, findings } = await check(repo, ['--only-new', '--base', 'main', '--claims', 'error'])
  expect([exitCode, findings]).toMatchObject([0, [{ rule: 'dead-path', inherited: true }]])
})

test('a line that comes with a removal is false only if it speaks in the present of that name alone', async () => {
  const stories = [
    'Pulled `lib/tax.js` into the till.',
    '`stockTotal()` covers for `lib/tax.js`.',
    '`lib/stock.js` takes over from `taxTotal()`.',
    'The till now stands in for `lib/tax.js`.',
  ]
  const claims = ['Rates are stored in `lib/tax.js`.', '`lib/tax.js` exports `taxTotal()`.']
  const repo = start().write({ 'AGENTS.md': [...stories, ...claims].map((line) => `- ${line}\n`).join('') })
  expect([...new Set(await falseLines(remove(repo, 'tax')))]).toEqual(claims)
})

test.each([
  ['2026-07-12', 1],
  ['2026-07-20', 0],
])('a rebased line of %s is compared with the week before it', async (day, count) => {
  const repo = start().branch('work').checkout('main')
  write(remove(repo.at('2026-07-10'), 'tax').at(day).checkout('work'), lineOn('tax', false))
  repo.at('2026-07-25').git('rebase', '-q', 'main')
  expect(await falseLines(repo)).toHaveLength(count)
})

import { expect, test } from '@jest/globals'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { RULES } from '../src/rules/registry'
import { parseConfig } from '../src/settings/config-file'
import { check, cli } from './helpers/cli'
import { Repo } from './helpers/repo'

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
]
const read = (page: string) => readFileSync(page, 'utf8')
const blocks = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, body]) => body)

test('every rule id has one rule, and a section in the docs', () => {
  const documented = readFileSync('docs/rules.md', 'utf8').match(/(?<=^### `).*(?=`)/gm)
  expect(documented?.sort()).toEqual(RULES.map(({ id }) => id).sort())
  expect(new Set(documented).size).toBe(RULES.length)
})

test("the standard layout's example passes", async () => {
  const [example] = blocks('docs/state-file.md', 'markdown')
  expect(await check(Repo.with({ 'STATE.md': example }))).toMatchObject({ verdict: 'fresh', findings: [] })
})

test("the manual's workflow is the one that init writes", async () => {
  const repo = Repo.with({ 'CLAUDE.md': 'Be brief.' })
  await cli(repo, ['init'])
  expect(blocks('docs/start.md', 'yaml')).toEqual([repo.read('.github/workflows/statefresh.yml')])
})

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page})`))).toEqual([])
})

test('every example of a config file is valid', () => {
  const examples = PAGES.flatMap((page) => blocks(page, 'yaml')).filter((text) =>
    /^(# \.statefresh\.yml|path:)/.test(text),
  )
  expect(examples.length).toBeGreaterThan(2)
  for (const example of examples) expect(() => parseConfig(example, RULES)).not.toThrow()
})

test.each(PAGES)('the links in %s lead to files and headings', (page) => {
  const anchorsOf = (file: string) =>
    read(file)
      .match(/^#+ .*/gm)
      ?.map((line) =>
        line
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, '')
          .replaceAll(' ', '-'),
      )
  const prose = read(page).replace(/^(`{3,})[^]*?^\1$/gm, '')
  const broken = [...prose.matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(file)?.includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

test('the example of a claim is the real file', () => {
  expect(blocks('CONTRIBUTING.md', 'ts')).toEqual([read('src/rules/claims/dead-path/line-past-end.ts')])
})

import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Marked } from 'marked'
import { existsSync, symlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { check, cli, json, posixTest } from './helpers/cli'
import { gsdProject } from './helpers/gsd'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

const ARCHIVE = 'docs/history/STATE-archive.md'
const archive = (repo: Repo, section = 'Log') => json(repo, ['edit', 'archive', section, '--profile', 'freeform'])
const isUntouched = (repo: Repo) => repo.git('status', '--porcelain') === ''

describe('archiving', () => {
  /** Each numbered line as another Markdown parser renders it, with its links resolved from the root. */
  function rendered(repo: Repo, path: string) {
    const html = existsSync(repo.path(path)) ? (new Marked().parse(repo.read(path)) as string) : ''
    const resolved = html.replace(/(?<=(?:href|src)=")(?!https:)[^"]*/g, (url) =>
      posix.join(url.startsWith('/') ? '.' : posix.dirname(path), url),
    )
    return resolved.match(/Entry \d+ .*? end/g) ?? []
  }

  test('leads each image of a srcset to where it was, from a folder with a quote in its name', async () => {
    const repo = Repo.with({
      "ann's/STATE.md": "# Notes\n\n## Log\n\n<img srcset='a.png 1x, b.png 2x'>\n\n## Now\n\nTax\n",
    })
    await cli(repo, ['edit', 'archive', 'Log', '--path', "ann's/STATE.md", '--profile', 'freeform'])
    expect(repo.read(ARCHIVE)).toContain("<img srcset='../../ann%27s/a.png 1x, ../../ann%27s/b.png 2x'>")
  })

  test('keeps every line, with its text and the targets of its links', async () => {
    const link = fc.constantFrom(
      '[a](src/a.ts)',
      '![b](./b.png)',
      '[c](/c.md#top)',
      '[d][one]',
      '[two]',
      '[e](https://example.com/e)',
      '<img src="f.png">',
      '`[g](g.md)`',
      'plain',
    )
    const lines = fc.array(fc.tuple(fc.constantFrom('- ', '', '> ', '1. '), link, link), { minLength: 1, maxLength: 4 })
    await fc.assert(
      fc.asyncProperty(lines, lines, fc.boolean(), fc.boolean(), async (kept, moved, definesInside, hasArchive) => {
        let count = 0
        const text = (part: string[][]) =>
          part.map(([mark, ...links]) => `${mark}Entry ${count++} ${links.join(' ')} end\n\n`).join('')
        const definitions = '[one]: docs/one.md\n[two]: https://example.com/two\n\n'
        const [inside, outside] = definesInside ? [definitions, ''] : ['', definitions]
        const repo = Repo.with({
          'STATE.md': `# Notes\n\n## Log\n\n${text(moved)}${inside}## Now\n\n${text(kept)}${outside}`,
          ...(hasArchive && {
            [ARCHIVE]: '# Archive\n\nEntry 99 [x][one] [two] end\n\n[one]: old.md\n[two]: older.md\n',
          }),
        })
        const all = () => [...rendered(repo, 'STATE.md'), ...rendered(repo, ARCHIVE)].sort()
        const before = all()
        expect((await archive(repo)).exitCode).toBe(0)
        expect(all()).toEqual(before)
        expect(rendered(repo, 'STATE.md')).toHaveLength(kept.length)
      }),
      { seed: 24, numRuns: 25 },
    )
  })

  const NOTES = '# Notes\n\nNow.\n\n## Log\n\nOld.\n'

  test('refuses an archive that git ignores', async () => {
    const repo = Repo.with({ 'STATE.md': NOTES, '.gitignore': 'history/\n' })
    expect(await archive(repo)).toMatchObject({ exitCode: 1, error: { code: 'archive-not-kept' } })
    expect(repo.read('STATE.md')).toBe(NOTES)
  })

  test('refuses an archive that a sparse checkout leaves out', async () => {
    const repo = Repo.with({ 'STATE.md': NOTES, [ARCHIVE]: '# Archive\n\nOlder.\n', 'src/a.ts': '' })
    repo.git('sparse-checkout', 'set', 'src')
    expect((await archive(repo)).error.help).toContain('git sparse-checkout add docs/history')
    expect(isUntouched(repo)).toBe(true)
  })

  test('takes a footnote along, and leaves a closing tag with its opening one', async () => {
    const repo = Repo.with({
      'STATE.md': '# Notes\n\n<details>\n\n## Log\n\nOld.[^1]\n\n</details>\n\n## Now\n\nNew.\n\n[^1]: By Ann.\n',
    })
    await archive(repo)
    expect(repo.read(ARCHIVE)).toMatch(/Old\.\[\^1\][^]*\[\^1\]: By Ann\./)
    expect(repo.read('STATE.md')).toContain('</details>')
    expect(repo.read(ARCHIVE)).not.toContain('details')
  })

  test.each([
    ['an explicit anchor', '<a id="outage"></a>\nOld.', 'See [it](#outage).', ''],
    ['a numbered anchor', '### Day\n\nOld.', '### Day\n\nSee [these](#day-1).', ''],
    ["another file's link", '<a name="outage"></a>\nOld.', 'New.', '[It](STATE.md#outage)'],
  ])('refuses to break %s', async (_, log, now, readme) => {
    const repo = Repo.with({ 'STATE.md': `# Notes\n\n## Log\n\n${log}\n\n## Now\n\n${now}\n`, 'README.md': readme })
    expect((await archive(repo)).exitCode).toBe(1)
    expect(isUntouched(repo)).toBe(true)
  })

  test('does not take a list with a label of its own for shipped entries', async () => {
    const repo = Repo.with({
      'STATE.md': '# State\n\n## Last Shipped\n\n- Tax\n- Cart\n\nKnown gaps:\n\n- Refunds\n',
      '.statefresh.yml': 'max-shipped: 2\n',
    })
    expect((await json(repo, ['edit', 'ship', 'Mail'])).archived).toEqual(['- Cart'])
  })

  test('of a list that is oldest first, takes the oldest entries', async () => {
    const rows = [1, 2, 3, 4, 5, 6].map((day) => `| Day ${day} | ${day === 3 ? 'July' : `2026-07-0${day}`} | main |\n`)
    const repo = Repo.with({
      'STATE.md': state({ rows: 0 }).replace('|---|\n', `|---|\n${rows.join('')}`),
      '.statefresh.yml': 'max-shipped: 5\n',
    })
    const { archived } = await json(repo, ['edit', 'ship', 'Newest'])
    expect(archived.map((row: string) => /Day \d/.exec(row)?.[0]).sort()).toEqual(['Day 1', 'Day 2'])
  })
})

describe('`fix` leaves alone', () => {
  const body = (name: string) => `export function ${name}(${name}Input) {\n  return ${name}Input.${name}Total\n}\n`

  test('a file that only shares its licence header with another', async () => {
    const header = `/*\n${' * Licensed under terms that take many lines to state.\n'.repeat(30)} */\n`
    const repo = Repo.with({ 'CLAUDE.md': 'Totals are in `src/cart.ts`.\n', 'src/cart.ts': header + body('cart') })
    repo.git('rm', '-q', 'src/cart.ts')
    const { fixed, left } = await json(repo.commit({ 'src/mail.ts': header + body('mail') }), ['fix'])
    expect(fixed).toEqual([])
    expect(left[0].message).not.toContain('mail')
  })

  test.each([
    'Until 2024 the totals lived in `acme/cart/a.ts`.',
    'Its old name is `acme/cart/a.ts`.',
    'Pull the image `acme/cart`.',
    'Import the module `acme/cart`.',
    '```sh\ncd acme && node cart/a.ts\n```',
  ])('%s', async (line) => {
    const repo = Repo.with({ 'CLAUDE.md': `${line}\n`, 'acme/cart/a.ts': body('cart'), 'acme/keep.ts': '' })
    repo.git('mv', 'acme/cart', 'basket')
    expect((await json(repo.commit(), ['fix'])).fixed).toEqual([])
  })
})

describe('`edit add`', () => {
  test('keeps an item in brackets', async () => {
    const repo = Repo.with({ 'STATE.md': state({ blockers: '- [Waiting for the tax ruling]\n- Legal' }) })
    await cli(repo, ['edit', 'add', 'Blockers', 'Tax'])
    expect(repo.read('STATE.md')).toContain('- [Waiting for the tax ruling]\n- Legal\n- Tax')
  })

  test("leaves another item's sub-task of the same name, and drops a line that says there is none", async () => {
    const repo = Repo.with({
      'STATE.md': state({ next: '- [ ] Refunds\n  - [x] Docs', blockers: 'None — all clear.' }),
    })
    for (const section of ['Next Up', 'Blockers']) await cli(repo, ['edit', 'add', section, 'Docs'])
    expect(repo.read('STATE.md')).toBe(state({ next: '- [ ] Refunds\n  - [x] Docs\n- [ ] Docs', blockers: '- Docs' }))
  })

  test('reopens a ticked item, and refuses one that is filed as resolved', async () => {
    const repo = Repo.with({ 'STATE.md': state({ blockers: '- [x] Tax\n\n### Resolved\n\n- Legal' }) })
    expect((await json(repo, ['edit', 'add', 'Blockers', 'Legal'])).exitCode).toBe(1)
    await cli(repo, ['edit', 'add', 'Blockers', 'Tax'])
    expect(repo.read('STATE.md')).toContain('- [ ] Tax')
  })
})

describe('`touch`', () => {
  test('refuses a file that is not Markdown', async () => {
    const repo = Repo.with({ 'package.json': '{}\n' })
    expect((await json(repo, ['touch', 'package.json'])).error.message).toContain('Markdown')
    expect(isUntouched(repo)).toBe(true)
  })

  test('names the false lines, and stamps the file only when forced', async () => {
    const repo = Repo.with({ 'STATE.md': state({ date: '2026-07-31', focus: 'See [it](gone.md).' }) })
    expect(await json(repo, ['touch'])).toMatchObject({ exitCode: 1, error: { code: 'false-lines', line: 7 } })
    expect(isUntouched(repo)).toBe(true)
    expect((await json(repo, ['touch', '--force'])).updated).toEqual(['Last updated'])
  })
})

describe('nothing leaks', () => {
  test.each(['explain', 'check'])('%s shows nothing of a file that git ignores', async (command) => {
    const repo = Repo.with({ '.gitignore': '.env\n' }).write({ '.env': 'TOKEN=hunter2 [a](hunter2.md)\n' })
    const { stdout } = await cli(repo, [command, '.env'])
    expect(stdout).toContain('ignored by git')
    expect(stdout).not.toContain('hunter2')
  })

  test('a write shows nothing of a state file that git ignores', async () => {
    const repo = Repo.with({ '.gitignore': 'STATE.md\n' }).write({ 'STATE.md': state({ next: '- hunter2' }) })
    expect((await cli(repo, ['edit', 'add', 'Next Up', 'Tax'])).stdout).not.toContain('hunter2')
    expect(repo.read('STATE.md')).toContain('- Tax')
  })

  test("a pull request's title does not become an import", async () => {
    const repo = Repo.with({ 'STATE.md': state() }).commit({ 'a.ts': '' }, 'Read @.env first (#5)')
    await cli(repo, ['sync'])
    expect(repo.read('STATE.md')).toContain('.env first')
    expect(repo.read('STATE.md')).not.toContain(' @.env')
  })

  posixTest('a symlinked phases folder is not followed out of the repository', async () => {
    const outside = new Repo().write({ '01-secret/01-01-PLAN.md': '', '01-secret/01-01-SUMMARY.md': '' })
    const repo = gsdProject(
      '---\ngsd_state_version: 1.0\nprogress:\n  total_plans: 5\n---\nPhase: 1\nStatus: Ready to plan\n',
    )
    symlinkSync(outside.root, repo.path('.planning/phases'))
    expect((await check(repo.commit())).findings).toEqual([])
  })
})

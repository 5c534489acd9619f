import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { milestonesIn } from '../src/document/gsd/milestones'
import { readRoadmap, type Roadmap } from '../src/document/gsd/roadmap'
import { commandsIn } from '../src/document/markdown/commands'
import { parseDocument, type Document } from '../src/document/markdown/document'
import { importsOf } from '../src/document/markdown/links'
import { pathsNamedIn, type NamedPath } from '../src/document/markdown/named-paths'
import { symbolsNamedIn } from '../src/document/markdown/named-symbols'
import { clauseAt } from '../src/document/language/clause'
import { statementsOf } from '../src/document/language/statements'
import { check } from './helpers/cli'
import { fuzzing, textFrom } from './helpers/fuzz'
import { Repo } from './helpers/repo'

const parse = (text: string): Promise<Document> => parseDocument(text, 'a.md')
const fenced = (lines: string[]): string => ['```', ...lines, '```'].join('\n')
const oneOf = fc.constantFrom
const LINE_END = oneOf('\n', '\r\n', '\r')

async function commandsOf(text: string): Promise<(string | undefined)[][]> {
  const document = await parse(text)
  const commands = [...commandsIn(document, statementsOf(document)).values()].flat()
  return commands
    .filter(({ program }) => !['cd', 'pushd', 'popd'].includes(program))
    .map(({ folder, program, args }) => [folder, program, ...args])
}

function pathsOf(document: Document): NamedPath[] {
  return [...pathsNamedIn(document, statementsOf(document)).values()].flat()
}

const MARKDOWN = textFrom(
  [
    ...[
      '\n',
      '\n',
      '\n\n',
      ' ',
      '  ',
      '## ',
      '- ',
      '1. ',
      '> ',
      '|',
      '|-|-|\n',
      '`',
      '```\n',
      '**',
      '<!--',
      '-->',
      '===\n',
    ],
    ...['Tax', 'rate', '. ', ': ', 'src/a.ts', ':12', ' @docs/b.md', '`a_b`', '**TaxTable**', '├── ', 'lib/', '。'],
  ],
  30,
)

test('statements: they are in order, do not overlap, and hold every visible word', async () => {
  const property = fc.asyncProperty(MARKDOWN, async (source) => {
    const document = await parse(source)
    const statements = statementsOf(document)
    expect(
      statements.filter(({ start, end }, index) => start >= end || start < (statements[index - 1]?.end ?? 0)),
    ).toEqual([])
    const holders = [...statements, ...document.comments]
    const lost = [...source.matchAll(/Tax|rate|src/g)].filter(
      ({ index }) =>
        !holders.some(({ start, end }) => start <= index && index < end) &&
        // What follows a fence names a language, and a link definition shows nothing.
        !/```[^\r\n]*$|\]:|~~~/.test(source.slice(0, index)),
    )
    expect(lost).toEqual([])
  })
  await fc.assert(property, fuzzing(200))
})

test('names: each path, symbol and import lies where it says', async () => {
  const property = fc.asyncProperty(MARKDOWN, async (source) => {
    const document = await parse(source)
    const named = [
      ...pathsOf(document).map((path) => ({ ...path, name: path.written })),
      ...statementsOf(document).flatMap((statement) => symbolsNamedIn(document, statement)),
      ...importsOf(document).map((link) => ({ ...link, name: link.url })),
    ]
    const unescaped = (text: string): string => text.replace(/[\\/]/g, '')
    for (const { name, start, end, line } of named) {
      expect(unescaped(document.text.slice(start, end))).toContain(unescaped(name))
      expect(line).toBe(source.slice(0, start).split(/\r\n?|\n/).length)
    }
  })
  await fc.assert(property, { ...fuzzing(200), examples: [['A `b\nrateTax`\n===\n'], ['See `a\nLabel: TaxTax`']] })
})

test('statements: wrapping, line ends, bullets, quoting and hard spaces change no word, tense or clause', async () => {
  const phrase = oneOf(
    ...['not resolved', 'not yet cleared', 'no longer', 'resolved', 'Built with', 'Added', 'do not use', 'until'],
    ...['the rates', 'Tax.', 'e.g.', 'is slow;', '`a b`', 'src/a.ts', '2026-07-01'],
  )
  const layout = fc.record({
    gaps: fc.array(oneOf(' ', '\u00a0', '\n', ' \n'), { minLength: 1 }),
    bullet: oneOf('- ', '* ', '+ ', '1. ', '2) '),
    quote: oneOf('', '> '),
    lineEnd: LINE_END,
  })
  const read = async (text: string): Promise<string[][]> =>
    statementsOf(await parse(text)).map((statement) => {
      const { before, after } = clauseAt(statement, statement.start + statement.text.search(/[^\s>]+$/))
      return [statement.kind, statement.text.replace(/[\s>]+/g, ' '), statement.tense, before, after]
    })
  const phrases = fc.array(phrase, { minLength: 1, maxLength: 6 })
  const property = fc.asyncProperty(
    phrases,
    fc.boolean(),
    layout,
    async (said, isItem, { gaps, bullet, quote, lineEnd }) => {
      const marker = isItem ? bullet : ''
      const wrapped = said
        .join(' ')
        .replace(/ /g, (_, at: number) => gaps[at % gaps.length] ?? ' ')
        .replaceAll('\n', lineEnd + quote + ' '.repeat(marker.length))
      expect(await read(quote + marker + wrapped)).toEqual(await read((isItem ? '- ' : '') + said.join(' ')))
    },
  )
  await fc.assert(property, fuzzing(150))
})

test('commands: a line reads back as the programs, arguments and folders that it was made from', async () => {
  const command = fc.record({
    into: fc.array(oneOf('web', 'api'), { maxLength: 2 }),
    isSubshell: fc.boolean(),
    prefix: oneOf('', 'CI=1 ', 'FLAGS="-a -b" ', 'sudo ', 'time npx ', 'uv run ', 'env A=b poetry run '),
    program: oneOf('npm', 'make', 'tool'),
    args: fc.array(oneOf('run', 'test:unit', '--dir=a', 'a; make b', 'a && b', 'fix #1', 'a|b'), {
      minLength: 1,
      maxLength: 3,
    }),
    quote: oneOf('"', "'"),
    gap: oneOf(' ', '  ', ' \\\n  '),
    output: oneOf('', ' > log', ' 2>&1', ' >/dev/null'),
    joint: oneOf(' && ', '; ', ' || ', ' && \\\n'),
  })
  const line = fc.array(command, { minLength: 1, maxLength: 3 })
  const comment = oneOf('', ' # then; make it', "  # don't \\")
  const property = fc.asyncProperty(
    line,
    oneOf('', '$ '),
    comment,
    LINE_END,
    async (commands, prompt, note, lineEnd) => {
      let folders: string[] = []
      const expected = commands.map(({ into, isSubshell, program, args }) => {
        const own = [...folders, ...into]
        if (!isSubshell) folders = own
        return [own.length > 0 ? own.join('/') : undefined, program, ...args]
      })
      const typed = commands.map(({ into, isSubshell, prefix, program, args, quote, gap, output, joint }, index) => {
        const words = args.map((arg) => (/[ |]/.test(arg) ? quote + arg + quote : arg))
        const call = into.map((folder) => `cd ${folder} && `).join('') + prefix + [program, ...words].join(gap) + output
        return (index > 0 ? joint : prompt) + (isSubshell ? `(${call})` : call)
      })
      const text = fenced([typed.join('') + note]).replaceAll('\n', lineEnd)
      expect(await commandsOf(text)).toEqual(expected)
    },
  )
  await fc.assert(property, fuzzing(200))
})

test.each<[string[], (string | undefined)[][]]>([
  [
    ['cd web && make a', 'cd api && make b'],
    [
      ['web', 'make', 'a'],
      ['api', 'make', 'b'],
    ],
  ],
  [['cd web', 'cd ../api', 'make a'], [['api', 'make', 'a']]],
  [
    ['pushd web && make a && popd && make b'],
    [
      ['web', 'make', 'a'],
      [undefined, 'make', 'b'],
    ],
  ],
  [['cd web && cd /srv && make a'], [['/srv', 'make', 'a']]],
  [
    ['(cd web && make a)', 'make b'],
    [
      ['web', 'make', 'a'],
      [undefined, 'make', 'b'],
    ],
  ],
  [
    ['make a & make b &'],
    [
      [undefined, 'make', 'a'],
      [undefined, 'make', 'b'],
    ],
  ],
  [
    ["echo don't && make <target> b"],
    [
      [undefined, 'echo', "don't"],
      [undefined, 'make', '<target>', 'b'],
    ],
  ],
  [
    ['dir web\\', 'make a \\', '', 'make b'],
    [
      [undefined, 'dir', 'web\\'],
      [undefined, 'make', 'a'],
      [undefined, 'make', 'b'],
    ],
  ],
])('commands: %j', async (lines, expected) => expect(await commandsOf(fenced(lines))).toEqual(expected))

test('trees: each entry of a drawing lies under the folders that it was drawn in', async () => {
  const folder = oneOf('src/', 'lib', '.github/', 'conf.d', '[id]/', '<name>/', '{feature}/', '文档/')
  const entries = fc.array(fc.tuple(fc.nat(3), fc.option(folder, { freq: 2 })), { minLength: 1, maxLength: 8 })
  const style = oneOf(['│   ', '├── '], ['    ', '└── '], ['|   ', '|-- '], ['│ ', '├─ '])
  const margin = oneOf('', '  ')
  const property = fc.asyncProperty(
    entries,
    style,
    margin,
    LINE_END,
    async (drawn, [stem, branch], indent, lineEnd) => {
      let open = ['app']
      const rows = drawn.map(([depth, name], index) => {
        const parents = open.slice(0, depth + 1)
        const own = [...parents, name?.replace('/', '') ?? `f${index}.ts`]
        open = name ? own : parents
        return { path: own.join('/'), line: `${stem.repeat(parents.length - 1)}${branch}${name ?? own.at(-1)}  # note` }
      })
      const block = fenced(['app/', ...rows.map(({ line }) => line)]).replace(/^/gm, indent)
      const files = pathsOf(await parse(`- Layout\n\n${block}`.replaceAll('\n', lineEnd))).map(({ inTree }) => inTree)
      const isFile = (path = ''): boolean => path.endsWith('.ts')
      expect(files.filter(isFile)).toEqual(rows.map(({ path }) => path).filter(isFile))
    },
  )
  await fc.assert(property, fuzzing(200))
})

test('roadmaps: one reads back as the phases and milestones that it was made from', async () => {
  const phase = fc.record({
    name: oneOf('Rates', '3D view', 'Auto-complete', 'API keys', 'Export (CSV)'),
    total: fc.integer({ min: 1, max: 3 }),
    isDone: fc.boolean(),
  })
  const layout = fc.record({
    forms: fc.subarray(['checklist', 'headings', 'table'] as const, { minLength: 1 }),
    bullet: oneOf('-', '*', '+', '1.'),
    tick: oneOf('x', 'X'),
    zero: oneOf('', '0'),
    bold: oneOf('', '**'),
    colon: oneOf(':', ' —', ' -'),
    summary: oneOf('<summary>%</summary>', '<summary>\n<b>%</b>\n</summary>'),
    aside: oneOf('', 'Old ones go in `<details>`.', '<!-- <details> -->'),
    inner: oneOf('', '<details><summary>Notes</summary>None</details>'),
    state: oneOf('In Progress', 'in progress, 1/3 complete', 'active, not yet shipped'),
    isOldestFirst: fc.boolean(),
    lineEnd: LINE_END,
  })
  const phases = fc.array(phase, { minLength: 1, maxLength: 3 })
  const property = fc.asyncProperty(phases, phases, layout, async (old, current, style) => {
    const { forms, bullet, tick, zero, bold, colon } = style
    const model = [...old, ...current].map(({ name, total, isDone }, index) => {
      const isShipped = index < old.length
      const done = isDone || isShipped ? total : total - 1
      return {
        id: String(index + 1),
        name,
        milestone: isShipped ? 'v1.0' : 'v1.1',
        isShipped,
        isMarkedComplete: done === total,
        isRetired: false,
        listedPlans: { done, total },
      }
    })
    const box = (isTicked: boolean): string => `${bullet} [${isTicked ? tick : ' '}]`
    const listing = (isShipped: boolean): string[] =>
      forms.map((form) => {
        const lines = model
          .filter((known) => known.isShipped === isShipped)
          .map(({ id, name, isMarkedComplete, listedPlans: { done, total } }) => {
            const title = `Phase ${zero}${id}${colon} ${name}`
            const status = isMarkedComplete ? 'Complete' : 'In progress'
            const plans = Array.from({ length: total }, (_, plan) => `${box(plan < done)} 0${id}-0${plan + 1}-PLAN.md`)
            return {
              checklist: `${box(isMarkedComplete)} ${bold}${title}${bold} (${done}/${total} plans)`,
              headings: [`### ${title}`, `${bold}Status${bold}: ${status}`, '', ...plans].join('\n'),
              table: `| ${bold}${zero}${id}. ${name}${bold} | ${bold}${done}/${total}${bold} | ${status} |`,
            }[form]
          })
        return [...(form === 'table' ? ['| Phase | Plans | Status |', '|-|-|-|'] : []), ...lines].join('\n')
      })
    const summary = style.summary.replace('%', '✅ v1.0 MVP - SHIPPED')
    const shipped = ['## Earlier', `<details>\n${summary}`, style.inner, ...listing(true), '</details>']
    const active = [`## v1.1 Tax (${style.state})`, ...listing(false)]
    const blocks = [
      '# Roadmap',
      style.aside,
      ...(style.isOldestFirst ? [...shipped, ...active] : [...active, ...shipped]),
    ]
    const roadmap: Roadmap = readRoadmap(await parse(blocks.join('\n\n').replaceAll('\n', style.lineEnd)))
    expect(roadmap.phases).toMatchObject(model)
    expect(roadmap.milestones.map(({ version, state }) => `${version} ${state}`).sort()).toEqual([
      'v1.0 shipped',
      'v1.1 active',
    ])
  })
  await fc.assert(property, fuzzing(80))
})

test.each([
  ['✅ v1.0 Active Directory', 'shipped'],
  ['v1.0 MVP (5/5 complete)', 'shipped'],
  ['v1.0 shipped, the next is in progress', 'shipped'],
  ['v1.0 Archived exports (in progress)', 'active'],
  ['v1.0 Tax (to be released in May)', undefined],
  ['v1.0 Tax (not complete)', undefined],
])('the milestone %j is %s', async (title, state) => {
  expect(milestonesIn(await parse(`## ${title}`))).toMatchObject([
    state ? { state } : expect.not.objectContaining({ state: 'shipped' }),
  ])
})

test('an import keeps an accent that is saved as a combining mark', async () => {
  expect(importsOf(await parse('@docs/cafe\u0301.md'))).toMatchObject([{ url: 'docs/cafe\u0301.md' }])
})

test('wrapped, quoted and continued text is not called false', async () => {
  const scripts = (...names: string[]): string =>
    JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, 'x'])) })
  const repo = Repo.with({
    'CLAUDE.md': [
      'Please do not\nuse `src/old.ts`.',
      fenced(['git commit -m "ci; npm run dev only"']),
      fenced(['npm run dev \\', '  --workspace web']),
      fenced(['(cd web && npm run dev) && npm run lint']),
      fenced(['├── src/', '├── <package>/', '│   └── old.ts']),
      'Start with `npm run gone`.',
    ].join('\n\n'),
    'src/old.ts': 'a',
    'src/kept.ts': 'b',
    'package.json': scripts('dev', 'lint', 'gone'),
    'web/package.json': scripts('dev', 'lint'),
  })
  repo.git('rm', 'src/old.ts')
  repo.write({ 'package.json': scripts('lint'), 'web/package.json': scripts('dev') })
  const { findings } = await check(repo.commit(), ['CLAUDE.md', '--profile', 'instructions'])
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('`gone`')])
})

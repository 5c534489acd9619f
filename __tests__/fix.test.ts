import { describe, expect, test } from '@jest/globals'
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { check, cli, json } from './helpers/cli'
import { Repo } from './helpers/repo'
import { state } from './helpers/state'

function moved(files: Record<string, string>, ...moves: [string, string][]) {
  const repo = Repo.with(files)
  for (const [from, to] of moves) repo.write({ [`${to.replace(/[^/]*$/, '')}.keep`]: '' }).git('mv', from, to)
  return repo.commit()
}

describe('fix', () => {
  test('keeps the way each reference was written, and lists what it leaves', async () => {
    const guide = (file: string, name: string, folder: string) => `- \`${file}:12\`, and again \`${file}\`
- [${name}](../${file}#L3) or [by root](/${file})
- Run \`node ./${file}\`
- \`${name}\` is bare.
- \`${folder}/\` has jobs.
- [Ref][r]
- \`split/\` was split in two.
- \`src/a.ts\` and \`split/one.ts\` and \`gone.ts\`

[r]: ../${file}
`
    const sources = { 'src/a.ts': 'a', 'jobs/x.ts': 'x', 'split/one.ts': '1', 'split/two.ts': '2', 'gone.ts': 'g' }
    const before = guide('src/a.ts', 'a.ts', 'jobs').replace('was split in two', 'has two parts')
    const repo = moved(
      { 'docs/AGENTS.md': before, ...sources },
      ['src/a.ts', 'lib/b.ts'],
      ['jobs', 'workers'],
      ['split/one.ts', 'l/one.ts'],
      ['split/two.ts', 'r/two.ts'],
    )
    repo.git('rm', '-q', 'gone.ts')
    repo.commit()
    const dry = await json(repo, ['fix', '--dry-run'])
    expect(repo.read('docs/AGENTS.md')).toBe(before)
    expect(await json(repo, ['fix'])).toMatchObject({ fixed: dry.fixed, left: [{ line: 7 }, { line: 8 }] })
    expect(repo.read('docs/AGENTS.md')).toBe(
      guide('lib/b.ts', 'b.ts', 'workers').replace('was split in two', 'has two parts').replace('[b.ts]', '[a.ts]'),
    )
    expect((await json(repo, ['fix'])).fixed).toEqual([])
  })

  test('leaves what git pairs by chance, and an import that would need escapes', async () => {
    const files = {
      'one/i.ts': 'same',
      'two/i.ts': 'same',
      'one/a.ts': 'a',
      'p/__init__.py': '',
      'p/x.py': 'x',
      'h.md': 'H',
      'src/@b.ts': 'b',
    }
    const guide = (folder: string, file: string) =>
      `- \`one/i.ts\`\n- \`p/__init__.py\`\n- @h.md\n- \`${folder}/\`\n- \`${file}\`\n`
    const repo = moved(
      { 'CLAUDE.md': guide('one', 'src/@b.ts'), ...files },
      ['one', 'zeta'],
      ['two', 'alpha'],
      ['p/__init__.py', 'q/__init__.py'],
      ['h.md', 'h (old).md'],
      ['src/@b.ts', 'lib/@b.ts'],
    )
    const { left } = await json(repo, ['fix'])
    expect(repo.read('CLAUDE.md')).toBe(guide('zeta', 'lib/@b.ts'))
    expect(left.map(({ line }) => line).sort()).toEqual([1, 2, 3])
  })

  test('neither writes nor advises a backup or an archive', async () => {
    const retired = ['a.py.orig', 'b_old.py', '_attic/c.py', 'd.py~', 'e.py.20260801'].map((name) => `app/${name}`)
    const names = ['a', 'b', 'c', 'd', 'e'].map((name) => `app/${name}.py`)
    const guide = (...inUse: string[]) =>
      [...names, ...inUse].map((name) => `- Edit \`${name}\`.\n`).join('') + '- [C](app/c.py)\n'
    const sources = Object.fromEntries([...names, 'app/zip.py', 'legacy/f.py'].map((name) => [name, name]))
    const repo = moved(
      { 'CLAUDE.md': guide('app/zip.py', 'legacy/f.py'), ...sources },
      ...names.map((name, index): [string, string] => [name, retired[index]!]),
      ['app/zip.py', 'app/archive.py'],
      ['legacy/f.py', 'legacy/g.py'],
    )
    const { left } = await json(repo, ['fix'])
    expect(repo.read('CLAUDE.md')).toBe(guide('app/archive.py', 'legacy/g.py'))
    expect(left).toHaveLength(6)
    const advice = left.map(({ message, help }) => message + help).join()
    expect(retired.filter((path) => advice.includes(path))).toEqual([])
  })

  test('rewrites a heading only if no link leads to it', async () => {
    const guide = (free: string) =>
      `# Guide\n\n[Up](#liba-notes)\n\n## \`lib/a/\` notes\n\n## \`lib/b.py\`\n\n## \`${free}\`\n`
    const repo = moved(
      {
        'CLAUDE.md': guide('lib/c.py'),
        'site/index.html': '<a href="../CLAUDE.md#libbpy">B</a>',
        ...{ 'lib/a/a.py': 'a', 'lib/b.py': 'b', 'lib/c.py': 'c' },
      },
      ['lib/a', 'lib/x'],
      ['lib/b.py', 'lib/y.py'],
      ['lib/c.py', 'lib/z.py'],
    )
    const { left } = await json(repo, ['fix'])
    expect(repo.read('CLAUDE.md')).toBe(guide('lib/z.py'))
    const help = expect.stringMatching(/links to this heading too\.$/)
    expect(left).toMatchObject([{ help }, { help }])
  })

  test('corrects each copy of a file, unless it is excluded', async () => {
    const copies = ['AGENTS.md', 'CLAUDE.md', '.github/copilot-instructions.md', 'GEMINI.md']
    const files = Object.fromEntries(copies.map((path) => [path, 'Start at `lib/a.py`.\n']))
    const repo = moved({ ...files, 'lib/a.py': 'a', '.statefresh.yml': 'exclude: [GEMINI.md]\n' }, [
      'lib/a.py',
      'lib/b.py',
    ])
    expect((await json(repo, ['fix'])).fixed).toHaveLength(3)
    expect(copies.map((path) => repo.read(path).includes('lib/b.py'))).toEqual([true, true, true, false])
  })

  test('leaves a copy whose own neighbour did not move', async () => {
    const [first, second] = ['.agents/skills/s', '.claude/skills/s']
    const skill = 'Follow [the steps](steps.md).\n'
    const repo = moved(
      {
        [`${first}/SKILL.md`]: skill,
        [`${first}/steps.md`]: '1',
        [`${second}/SKILL.md`]: skill,
        [`${second}/steps.md`]: '2',
      },
      [`${first}/steps.md`, `${first}/how.md`],
    )
    await cli(repo, ['fix'])
    expect([repo.read(`${first}/SKILL.md`), repo.read(`${second}/SKILL.md`)]).toEqual([
      skill.replace('steps.md', 'how.md'),
      skill,
    ])
  })

  test('corrects letter case, in the encoding and line ends that the file has', async () => {
    const saved = (text: string) => Buffer.from(`\ufeff${text}\r\nCafé\r\n`, 'utf16le')
    const repo = Repo.with({ 'docs/Guide.md': 'G' })
    writeFileSync(repo.path('CLAUDE.md'), saved('[G](docs/guide.md), `Docs/guide.md`'))
    await cli(repo.commit(), ['fix'])
    expect(readFileSync(repo.path('CLAUDE.md'))).toEqual(saved('[G](docs/Guide.md), `docs/Guide.md`'))
  })

  test('moves no date, and does not end prose-unchanged', async () => {
    const repo = Repo.with(
      { 'STATE.md': state({ date: '2026-06-01', focus: 'Tuning `src/a.ts`.' }), 'src/a.ts': 'a' },
      '2026-06-01',
    ).at('2026-08-01')
    repo.git('mv', 'src/a.ts', 'src/b.ts')
    await cli(repo.commit(), ['fix'])
    expect(repo.read('STATE.md')).toBe(state({ date: '2026-06-01', focus: 'Tuning `src/b.ts`.' }))
    expect((await check(repo.commit())).rules).toContain('prose-unchanged')
  })

  test("the summary's patch applies, and makes the same change", async () => {
    const repo = moved({ 'CLAUDE.md': '```\n\tcode\n```\n- See `src/a.ts`.', 'src/a.ts': 'a' }, [
      'src/a.ts',
      'lib/b.ts',
    ])
    const { stdout } = await cli(repo, ['--detect', '--format', 'markdown'])
    repo.pipe(/^(`{3,})diff\n([^]*?\n)\1$/m.exec(stdout)?.[2] ?? '', 'apply')
    expect(repo.read('CLAUDE.md')).toBe('```\n\tcode\n```\n- See `lib/b.ts`.')
    expect(stdout).toContain('A work order for your coding agent')
  })
})

describe('introduced', () => {
  const scripts = (...names: string[]) =>
    JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, `${name}.sh`])) }, null, 2)
  const start = () =>
    Repo.with({
      'CLAUDE.md': '- `npm run old`\n- `npm run serve`\n- `src/a.ts`\n- [ ] Create `src/csv.ts`\n- `b.ts`\n',
      'package.json': scripts('old', 'serve'),
      'src/a.ts': 'a',
      'src/b.ts': 'b',
    }).commit({ 'package.json': scripts('serve') })
  const blamed = async (repo: Repo, ...args: string[]) =>
    (await check(repo, ['--detect', ...args])).findings.map(
      ({ line, introduced, inherited }) => `${line}${introduced ? '!' : ''}${inherited ? ' inherited' : ''}`,
    )

  test('marks what the branch made false, puts it first, and fails only that', async () => {
    const repo = start().branch('topic')
    const strict = ['--base', 'main', '--claims', 'error', '--only-new']
    repo.commit({ 'package.json': scripts('serve', 'new') })
    expect(await check(repo, ['--detect', ...strict])).toMatchObject({ exitCode: 0, findings: [{ inherited: true }] })
    repo.git('mv', 'src/a.ts', 'src/c.ts')
    repo.commit({ 'package.json': scripts('new'), 'src/csv.ts': '' })
    expect(await blamed(repo, ...strict)).toEqual(['4!', '3!', '2!', '1 inherited'])
    expect((await check(repo, ['--detect', ...strict])).findings[0]?.message).toMatch(
      /^This change makes `CLAUDE.md:4` false\. /,
    )
    expect(await blamed(repo.checkout('main').merge('topic'))).toEqual(['4', '3', '1', '2'])
  })

  test('blames an edit to a page only for the anchors that it removes', async () => {
    const repo = Repo.with({ 'CLAUDE.md': '- [a](g.md#a)\n- [b](g.md#b)\n', 'g.md': '# B\n' }).branch('topic')
    expect(await blamed(repo.commit({ 'g.md': '# C\n' }), '--base', 'main')).toEqual(['2!', '1'])
  })

  test('counts work that is neither committed nor staged', async () => {
    const repo = start().write({ 'src/csv.ts': '', 'lib/.keep': '' })
    rmSync(repo.path('src/a.ts'))
    renameSync(repo.path('src/b.ts'), repo.path('lib/b.ts'))
    expect(await blamed(repo)).toEqual(['4!', '3!', '1'])
  })
})

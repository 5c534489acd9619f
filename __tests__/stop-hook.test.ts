// The stop hook judges what the agent did since the start hook, and nothing else.
import { describe, expect, test } from '@jest/globals'
import { rmSync, utimesSync } from 'node:fs'
import { audited, edit, GUIDE, holds, record, some, unaudited, wrong } from './helpers/audit'
import { cli } from './helpers/cli'
import { atPosition, GSD_STATE, gsdProject, plans } from './helpers/gsd'
import { Repo, tracingGit } from './helpers/repo'
import { state } from './helpers/state'

function session() {
  const origin = Repo.with({
    'src/cart.js': 'a',
    'src/tax.js': 'b',
    'CLAUDE.md': '- Sums are in `src/cart.js`.\n- Rates are in `src/tax.js`.\n- [Old](#old)\n',
  })
  return { origin, ...sessionIn(origin.clone()) }
}

function sessionIn(repo: Repo) {
  const hook = async (name: string, source?: string, env?: Record<string, string>) =>
    (await cli(repo, ['brief', '--hook', name], { input: JSON.stringify({ session_id: 's', source }), env })).stdout
  const stop = async () => [...new Set((await hook('stop')).match(/\w+\.md:\d+|is stale/g))]
  return { repo, hook, start: (source?: string) => hook('session-start', source), stop }
}

function without(repo: Repo, path: string) {
  repo.git('rm', '-q', path)
  return repo
}

test('work that was committed on the default branch counts, also after a compaction and a push', async () => {
  const { repo, start, stop } = session()
  await start()
  without(repo, 'src/cart.js').commit().git('push', '-q', 'origin', 'main:published')
  await start()
  expect([await stop(), await stop()]).toEqual([['CLAUDE.md:1'], []])
})

test("the user's own uncommitted work does not", async () => {
  const { repo, start, stop } = session()
  without(repo, 'src/cart.js')
  await start()
  without(repo, 'src/tax.js').commit()
  expect(await stop()).toEqual(['CLAUDE.md:2'])
})

test.each(['--rebase', '--no-rebase'])('nor does what it pulls with %s', async (how) => {
  const { origin, repo, start, stop } = session()
  await start()
  without(origin, 'src/cart.js').commit()
  without(repo, 'src/tax.js').commit().git('pull', '-q', '--no-edit', how)
  expect(await stop()).toEqual(['CLAUDE.md:2'])
})

describe("once other people's commits lie on top of its own", () => {
  async function published(work: (repo: Repo) => Repo, land: (origin: Repo) => unknown) {
    const { origin, repo, start, stop } = session()
    await start()
    work(repo.branch('work')).commit().git('push', '-q', 'origin', 'work')
    land(origin)
    without(origin, 'src/tax.js').commit()
    repo.checkout('main').git('pull', '-q')
    return { origin, repo, stop }
  }
  const dropCart = (repo: Repo) => without(repo, 'src/cart.js')

  test.each(['merge', 'squash'] as const)('it is asked only about its own break, after a %s', async (how) => {
    const { stop } = await published(dropCart, (origin) => origin[how]('work'))
    expect(await stop()).toEqual(['CLAUDE.md:1'])
  })

  test('it is not asked about a break that they have undone', async () => {
    const { stop } = await published(dropCart, (origin) => origin.merge('work').commit({ 'src/cart.js': 'a' }))
    expect(await stop()).toEqual([])
  })

  test('its later work counts too', async () => {
    const { repo, stop } = await published(dropCart, (origin) => origin.merge('work'))
    edit(repo, 'CLAUDE.md', '(#old)\n', '(#old)\n- [New](new.md)\n')
    expect(await stop()).toEqual(['CLAUDE.md:4', 'CLAUDE.md:1'])
  })
})

test('a line that its work on ignored plans made false counts, and an older one does not', async () => {
  const repo = gsdProject(atPosition('1 of 9 (Core)', '1 of 2'), { '.gitignore': '.planning/phases/\n' })
  const { hook, start } = sessionIn(repo.write(plans(1, 2, 0)))
  await start()
  repo.write(plans(1, 3, 0))
  const line = repo.read(GSD_STATE).split('\n').indexOf('Plan: 1 of 2') + 1
  expect((await hook('stop')).match(/STATE\.md:\d+/g)).toEqual([`STATE.md:${line}`])
})

test('a run that changed nothing may stop, though the state file is stale', async () => {
  const { origin, repo, start, stop } = session()
  origin.commit({ 'STATE.md': state() }).advance(101)
  repo.git('pull', '-q')
  repo.write({ 'notes.txt': 'Mine' })
  await start()
  utimesSync(repo.path('CLAUDE.md'), 1, 1)
  without(origin, 'src/cart.js').commit()
  repo.git('pull', '-q')
  expect(await stop()).toEqual([])

  repo.write({ 'notes.txt': 'Its' })
  expect(await stop()).toContain('is stale')
})

test('with no note, it compares with the last commit', async () => {
  const { repo, stop } = session()
  without(repo, 'src/cart.js')
  expect(await stop()).toEqual(['CLAUDE.md:1'])
})

test('what a person does between a quiet stop and a resumption is theirs', async () => {
  const { repo, start, stop } = session()
  await start()
  await stop()
  without(repo, 'src/cart.js').commit()
  await start('resume')
  without(repo, 'src/tax.js')
  await start('resume')
  expect(await stop()).toEqual(['CLAUDE.md:2'])
})

test("rebasing someone else's branch makes nothing its own", async () => {
  const { repo, start, stop } = session()
  without(repo.branch('theirs'), 'src/cart.js').commit({}, 'Drop the cart').git('checkout', '-q', 'main')
  repo.commit({ 'a.txt': '' })
  await start()
  repo.git('rebase', '-q', 'main', 'theirs')
  expect(await stop()).toEqual([])
})

test.each(['finished', 'unfinished', 'resolved'])("nor does cherry-picking someone else's commit: %s", async (how) => {
  const { repo, start, stop } = session()
  without(repo.branch('theirs'), 'src/cart.js').commit({ 'a.txt': 'Theirs' }, 'Drop the cart').checkout('main')
  if (how !== 'finished') repo.commit({ 'a.txt': 'Ours' })
  await start()
  const pick = () => repo.git('cherry-pick', 'theirs')
  if (how === 'finished') pick()
  else expect(pick).toThrow()
  if (how === 'resolved') repo.commit({ 'a.txt': 'Both' }, 'Drop the cart')
  without(repo, 'src/tax.js')
  expect(await stop()).toEqual(['CLAUDE.md:2'])
})

test('its own commit still counts once it is cherry-picked', async () => {
  const { repo, start, stop } = session()
  await start()
  without(repo.branch('work'), 'src/cart.js').commit({}, 'Drop the cart').checkout('main')
  repo.commit({ 'a.txt': '' }).git('cherry-pick', 'work')
  expect(await stop()).toEqual(['CLAUDE.md:1'])
})

test.each([
  ['during', ['CLAUDE.md:2']],
  ['before', []],
])('in a work tree added %s the session, the commits that count break %j', async (when, lines) => {
  const repo = session().origin
  const { start } = sessionIn(repo)
  without(repo.branch('theirs'), 'src/cart.js').commit().checkout('main')
  const cwd = repo.path('.git/other')
  if (when === 'during') await start()
  repo.git('worktree', 'add', '-q', cwd, 'theirs')
  repo.git('-C', cwd, 'rm', '-q', 'src/tax.js')
  repo.git('-C', cwd, 'commit', '-qm', 'Drop the tax')
  if (when === 'before') await start()
  const input = JSON.stringify({ session_id: 's', cwd })
  const { stdout } = await cli(repo, ['brief', '--hook', 'stop', '--base', 'none'], { input })
  expect([...new Set(stdout.match(/\w+\.md:\d+/g))]).toEqual(lines)
})

test("an unfinished merge is not the agent's work", async () => {
  const { origin, repo, start, stop } = session()
  await start()
  without(origin, 'src/cart.js').commit()
  repo.commit({ 'a.txt': '' }).git('pull', '-q', '--no-rebase', '--no-commit')
  expect(await stop()).toEqual([])
  without(repo.commit(), 'src/tax.js')
  expect(await stop()).toEqual(['CLAUDE.md:2'])
})

test('it asks again for another break, but not for one whose line was reworded or moved', async () => {
  const { repo, start, stop } = session()
  await start()
  without(repo, 'src/cart.js')
  expect(await stop()).toEqual(['CLAUDE.md:1'])
  edit(repo, 'CLAUDE.md', '- Sums are in `src/cart.js`.\n', '').commit({
    'AGENTS.md': '- Sums are in `src/cart.js`.\n',
  })
  expect(await stop()).toEqual([])
  without(repo, 'src/tax.js')
  expect(await stop()).toEqual(['CLAUDE.md:1'])
  edit(repo, 'CLAUDE.md', 'Rates are', 'The rates live')
  expect(await stop()).toEqual([])
})

test('of two hooks that run for one stop, one answers', async () => {
  const { repo, start, stop } = session()
  await start()
  without(repo, 'src/cart.js')
  expect((await Promise.all([stop(), stop()])).flat()).toEqual(['CLAUDE.md:1'])
})

describe('a break from before the session stays out when the agent', () => {
  const ways: Record<string, (repo: Repo, origin: Repo) => unknown> = {
    'amends that commit': (repo) => repo.git('commit', '-q', '--amend', '-m', 'Reworded'),
    'undoes that commit and keeps its changes': (repo) => repo.git('reset', '-q', '--soft', 'HEAD^'),
    'merges what others pushed': (repo, origin) => {
      origin.at('2026-08-02').commit({ 'b.txt': '' })
      repo.git('pull', '-q', '--no-edit', '--no-rebase')
    },
  }
  test.each(Object.keys(ways))('%s', async (way) => {
    const { origin, repo, start, stop } = session()
    without(repo, 'src/cart.js').commit({ 'a.txt': '' })
    await start()
    ways[way]!(repo, origin)
    without(repo, 'src/tax.js').commit()
    expect(await stop()).toEqual(['CLAUDE.md:2'])
  })

  test.each([
    ['checkout', '-b', 'old', 'HEAD^'],
    ['reset', '--hard', 'HEAD^'],
  ])('goes back with %s to where it was not yet corrected', async (...args) => {
    const { repo, start, stop } = session()
    without(repo, 'src/cart.js').commit().commit({ 'src/cart.js': 'back' })
    await start()
    repo.git(...args)
    without(repo, 'src/tax.js').commit()
    expect(await stop()).toEqual(['CLAUDE.md:2'])
  })

  test.each(['pop', 'apply'])('brings it back with stash %s', async (verb) => {
    const { repo, start, stop } = session()
    without(repo, 'src/cart.js').git('stash', '-q')
    await start()
    repo.git('stash', verb, '-q')
    without(repo, 'src/tax.js')
    expect(await stop()).toEqual(['CLAUDE.md:2'])
  })

  test('links to a page that uncommitted work had made false', async () => {
    const { repo, start, stop } = session()
    repo.commit({ 'a.js': 'a', 'b.js': 'b', 'docs/how.md': '- Run `./a.js`.\n- Run `./b.js`.\n' })
    without(repo, 'a.js')
    await start()
    without(edit(repo, 'CLAUDE.md', '- [Old](#old)', '- Read [how](docs/how.md).'), 'b.js')
    expect(await stop()).toEqual(['how.md:2'])
  })

  test('pulls a line that uncommitted work makes false', async () => {
    const { origin, repo, start, stop } = session()
    origin.commit({ 'a.js': 'a' })
    repo.git('pull', '-q')
    without(repo, 'a.js')
    await start()
    origin.commit({ 'CLAUDE.md': `${origin.read('CLAUDE.md')}- Run \`./a.js\`.\n` })
    repo.git('pull', '-q')
    without(repo, 'src/tax.js')
    expect(await stop()).toEqual(['CLAUDE.md:2'])
  })

  test('adds an untracked file, with a line of its own', async () => {
    const { repo, start, stop } = session()
    repo.write({ 'AGENTS.md': '- See [theirs](docs/theirs.md).\n' })
    await start()
    repo.commit({ 'AGENTS.md': '- See\n  [theirs](docs/theirs.md).\n- See [its](docs/its.md).\n' })
    expect(await stop()).toEqual(['AGENTS.md:3'])
  })
})

describe('in an audited file', () => {
  const NEW = '- Orders are sent by mail.\n'

  test('it quotes each statement that the work wrote, says how to answer, and asks once', async () => {
    const { repo, hook, start, stop } = sessionIn(await audited())
    const base = repo.head.slice(0, 7)
    await start()
    edit(repo, 'CLAUDE.md', 'last a day', 'last 24 hours').commit()
    const { reason } = JSON.parse(await hook('stop'))
    expect(reason).toContain('\n- CLAUDE.md:5 "Sessions last 24 hours."\n')
    expect(reason).toMatch(new RegExp(`audit --since ${base} CLAUDE.md.*audit_record.*--answers`))
    expect(reason).not.toContain('This work makes')

    repo.write({ 'CLAUDE.md': repo.read('CLAUDE.md') + NEW })
    expect([await stop(), await stop()]).toEqual([['CLAUDE.md:10'], []])
  })

  test('it leaves out what is answered, rewrapped, moved, or was written before the session', async () => {
    const { repo, start, stop } = sessionIn(await audited())
    repo.commit({ 'CLAUDE.md': `${GUIDE}- Carts are never shared.\n`, 'docs/a.md': '- Prices are whole cents.\n' })
    repo.write({ 'CLAUDE.md': `${repo.read('CLAUDE.md')}- Refunds take a week.\n` })
    await start()
    const moved = '\n## Other\n\n- Carts are\n  never shared.\n- Refunds take\n  a week.\n- Prices are whole cents.\n'
    repo.write({ 'CLAUDE.md': `${GUIDE}- Carts have a route.\n${NEW}${moved}`, 'docs/a.md': '' })
    await record(repo, [holds(10, some('src/routes.ts', 'cart'))])
    expect(await stop()).toEqual(['CLAUDE.md:11'])
  })

  test('it does not ask about a file that has no record', async () => {
    const { repo, start, stop } = sessionIn(await audited())
    await start()
    repo.commit({ 'AGENTS.md': NEW })
    expect(await stop()).toEqual([])
  })

  test('minor changed evidence goes to the agent, and so does a new file that a probe finds', async () => {
    const { repo, start, stop } = sessionIn(await audited())
    await start()
    edit(repo, 'src/auth.ts', 'maxAge: 86400', '...lifetime')
    expect(await stop()).toEqual(['CLAUDE.md:5'])
    repo.write({ 'src/auth.test.ts': '' })
    expect(await stop()).toEqual(['CLAUDE.md:6'])
  })

  test('evidence that had changed before the session stays out, though its answer is uncommitted', async () => {
    const { repo, start, stop } = sessionIn(unaudited())
    await record(repo, [holds(5, some('src/auth.ts', '86400'))])
    edit(repo, 'src/auth.ts', '86400', '60').git('commit', '-qam', 'Shorten sessions')
    await start()
    repo.write({ 'a.txt': '' })
    expect(await stop()).toEqual([])
  })

  test('a line that was answered anew can break anew', async () => {
    const { repo, start, stop } = sessionIn(await audited())
    await start()
    edit(repo, 'src/auth.ts', '86400', '24 * 3600')
    expect(await stop()).toEqual(['CLAUDE.md:5'])
    await record(repo, [holds(5, some('src/auth.ts', '3600'))])
    repo.commit()
    edit(repo, 'src/auth.ts', '24 * 3600', 'forever')
    expect(await stop()).toEqual(['CLAUDE.md:5'])
  })

  test("a verdict against a line that the user's uncommitted work made false is not the agent's break", async () => {
    const { repo, start, stop } = sessionIn(Repo.with({ 'CLAUDE.md': GUIDE, 'src/auth.ts': 'new RedisStore()' }))
    repo.write({ 'src/auth.ts': 'new PgStore()' })
    await start()
    await record(repo, [wrong(8)])
    expect(await stop()).toEqual([])
  })
})

describe('after a stop', () => {
  test('the next one reads no history while nothing has changed', async () => {
    const { repo, hook, start, stop } = session()
    await start()
    without(repo, 'src/cart.js')
    await stop()
    utimesSync(repo.path('src/tax.js'), 1, 1)
    const { env, commands } = tracingGit()
    expect(await hook('stop', undefined, env)).toBe('')
    expect(commands()).toContain('diff-index')
    expect(commands().filter((name) => /rev-list|cat-file|log/.test(name))).toEqual([])
  })

  test('adding a file to the index is a change', async () => {
    const { repo, start, stop } = session()
    await start()
    repo.write({ 'AGENTS.md': '- See [the plan](docs/plan.md).\n' })
    expect(await stop()).toEqual([])
    repo.git('add', 'AGENTS.md')
    expect(await stop()).toEqual(['AGENTS.md:1'])
  })

  test('so is deleting the ignored files that kept a folder in existence', async () => {
    const files = { 'CLAUDE.md': '- Sums are in `src/cart/`.\n', 'src/cart/sum.py': 'a', 'src/tax.py': 'b' }
    const { repo, start, stop } = sessionIn(Repo.with({ ...files, '.gitignore': '*.pyc\n' }))
    repo.write({ 'src/cart/sum.pyc': '' })
    await start()
    without(repo, 'src/cart/sum.py')
    expect(await stop()).toEqual([])
    rmSync(repo.path('src/cart'), { recursive: true })
    expect(await stop()).toEqual(['CLAUDE.md:1'])
  })

  test('so is an edit to a config file that git ignores', async () => {
    const { repo, start, stop } = session()
    repo.commit({ '.gitignore': '.statefresh.yml\n', '.statefresh.yml': 'exclude: CLAUDE.md\n' })
    await start()
    without(repo, 'src/cart.js')
    expect(await stop()).toEqual([])
    repo.write({ '.statefresh.yml': 'detect: true\n' })
    expect(await stop()).toEqual(['CLAUDE.md:1'])
  })
})

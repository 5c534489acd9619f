import { describe, expect, test } from '@jest/globals'
import { onBranch, onPullRequest, runAction } from './helpers/action'
import { holds, record, some, SOURCES } from './helpers/audit'
import {
  CORRECTED,
  GOOD_EDIT,
  isFalse,
  isTrue,
  markedIn,
  NOTES,
  proposing,
  replace,
  shop,
  skips,
} from './helpers/fix-agent'
import { BRANCH, Forge, serveGit, TOKEN } from './helpers/forge'
import { Repo } from './helpers/repo'

const RENAMED = '# Shop\n\nSessions are set up in `src/auth.ts`.\n'
const STATUS = '# Status\n\nSessions are kept in Redis.\n\nThe work is in `src/auth.ts`.\n'

/** A repository in which one certain edit is due. */
function withRename(files = {}) {
  const repo = Repo.with({ 'CLAUDE.md': RENAMED, ...SOURCES, ...files })
  repo.git('mv', 'src/auth.ts', 'src/session.ts')
  return new Forge(repo.commit())
}

const own = ({ annotations }: { annotations: { level: string; message: string; title?: string }[] }) =>
  annotations.filter(({ title }) => title === 'statefresh').map(({ level, message }) => `${level}: ${message}`)
const writes = ({ requests }: { requests: { method: string }[] }) => requests.filter(({ method }) => method !== 'GET')

describe('the pull request', () => {
  test('holds the correction with its reason, evidence and cost, and a second run asks and pushes nothing', async () => {
    const forge = new Forge(shop())
    const job = forge.job()
    const agent = await forge.runAgent({}, {}, job)
    expect([agent.exitCode, writes(agent), forge.tip]).toEqual([0, [], ''])
    expect(agent.bin.read('environment')).not.toContain(TOKEN)
    expect([
      job.workspace.git('status', '--porcelain'),
      job.workspace.git('worktree', 'list').split('\n').length,
    ]).toEqual(['', 1])

    const { outputs, stdout, exitCode } = await forge.runPullRequest({ 'changes-file': forge.changesFile })
    expect([exitCode, outputs['pull-request-url']]).toEqual([0, 'https://git.example.com/acme/shop/pull/1'])
    expect(stdout).toMatch(/\[command\].*git commit[^]*\[command\].*git push --force-with-lease=/)
    expect(forge.read('CLAUDE.md')).toBe(CORRECTED)
    expect(forge.changedFiles().join()).toMatch(
      /^.statefresh\/.gitattributes,.statefresh\/audit\/[\w-]+\.txt,CLAUDE.md$/,
    )
    expect(forge.open).toMatchObject({ title: 'Correct 1 false line in CLAUDE.md', base: 'main' })
    for (const part of [
      '<del>Redis</del> <ins>Postgres</ins>',
      'The store is PgStore.',
      `/blob/${forge.person.head}/src/auth.ts`,
      '0.50',
    ]) {
      expect(forge.open?.body).toContain(part)
    }

    const tip = forge.tip
    const again = await forge.runBoth()
    expect([again.agent.asked, forge.tip, writes(again)]).toEqual([[], tip, []])
  })

  test('is rebuilt on a default branch that has moved, even since the checkout, and only the new line is asked about', async () => {
    const forge = new Forge(shop())
    await forge.runBoth()
    forge.push({ 'CLAUDE.md': NOTES.replace('# Shop\n', '# Shop\n\nIt sells shoes.\n') })
    const agent = await forge.runAgent({ first: [{ answers: [skips(3)], edits: [] }] })
    expect(agent.asked.map(markedIn)).toEqual([[3]])

    const job = forge.job()
    forge.push({ 'README.md': 'Hello\n' })
    await forge.runPullRequest({ 'changes-file': forge.changesFile }, job)
    expect(forge.bare.git('rev-parse', `${BRANCH}^`)).toBe(forge.person.head)
    expect(forge.read('CLAUDE.md')).toBe(CORRECTED.replace('# Shop\n', '# Shop\n\nIt sells shoes.\n'))
    expect([forge.pulls.length, forge.open?.body]).toEqual([1, expect.stringContaining('0.75')])
  })

  test.each([
    ['the code has gone back', (forge: Forge) => forge.push({ 'src/auth.ts': 'new RedisStore()\n' })],
    [
      'a person has reworded the line',
      (forge: Forge) => forge.push({ 'CLAUDE.md': NOTES.replace('Redis.', 'Redis no more.') }),
    ],
    [
      'a person has answered that the line is true',
      async (forge: Forge) => {
        await record(forge.person, [holds(6, some('src/routes.ts', 'cart'))])
        forge.push()
      },
    ],
  ])('drops a correction once %s', async (_, change) => {
    const forge = new Forge(shop())
    await forge.runBoth()
    await change(forge)
    await forge.runPullRequest()
    expect(forge.changedFiles()).not.toContain('CLAUDE.md')
    expect(forge.open?.title).toBe('Update the audit record (no text changes)')
  })

  test('holds the certain edits with no agent, never those of a state file, and is withdrawn when nothing is left', async () => {
    const forge = withRename({ 'STATUS.md': STATUS })
    await forge.runPullRequest({ path: 'STATUS.md,CLAUDE.md' })
    expect([forge.changedFiles(), forge.read('CLAUDE.md')]).toEqual([['CLAUDE.md'], RENAMED.replace('auth', 'session')])
    expect(forge.open?.body).toMatch(/\/commit\/[^]*1 false line for a person[^]*STATUS.md:5/)

    forge.person.git('mv', 'src/session.ts', 'src/auth.ts')
    forge.push()
    const { outputs } = await forge.runPullRequest()
    expect([forge.open, forge.tip, outputs['pull-request-url']]).toEqual([undefined, '', undefined])

    // Withdrawing is not declining.
    forge.person.git('mv', 'src/auth.ts', 'src/session.ts')
    forge.push()
    await forge.runPullRequest()
    expect(forge.open?.number).toBe(2)
  })

  test("lists a state file's false line, and a verdict that it overrules", async () => {
    const repo = shop({ 'STATUS.md': STATUS })
    await record(repo, [isFalse(5)])
    const forge = new Forge(repo.commit())
    const answers = [isTrue(5), isTrue(6), skips(10), isFalse(3, 'STATUS.md'), skips(5, 'STATUS.md')]
    await forge.runAgent(
      { first: [{ answers, edits: [replace('Redis', 'Postgres', 'STATUS.md')] }] },
      { path: 'STATUS.md,CLAUDE.md' },
    )
    await forge.runPullRequest({ 'changes-file': forge.changesFile, path: 'STATUS.md,CLAUDE.md' })
    expect(forge.changedFiles().filter((path) => !path.startsWith('.statefresh'))).toEqual([])
    expect(forge.open?.body).toMatch(/for a person[^]*STATUS.md:3[^]*judged false, and now true[^]*CLAUDE.md:5/)
  })

  test("shows an agent's words as text, and keeps them out of the commit message", async () => {
    const forge = new Forge(shop())
    await forge.runBoth({ first: [proposing({ ...GOOD_EDIT, why: 'Fixes #12, @octocat <img src=x> [skip ci]' })] })
    expect(forge.read('CLAUDE.md')).toBe(CORRECTED)
    expect(`${forge.open?.body}${forge.bare.git('log', '-1', '--format=%B', BRANCH)}`).not.toMatch(
      /#12|@octocat|<img|\[skip/,
    )
  })
})

describe("a person's decision", () => {
  test.each([
    ['a commit', ['-m', 'Reword']],
    ['an amendment', ['--amend', '--no-edit']],
  ])('%s on the branch stops both jobs until the pull request is closed', async (_, options) => {
    const forge = withRename()
    await forge.runPullRequest()
    forge.commitToBranch({ 'CLAUDE.md': 'Mine.\n' }, ...options)
    const tip = forge.tip
    forge.push({ 'AGENTS.md': NOTES })

    const held = await forge.runBoth()
    expect([held.agent.asked, forge.tip, writes(held), held.exitCode]).toEqual([[], tip, [], 0])
    expect(own(held)).toEqual([expect.stringMatching(/^notice: Someone else has committed/)])

    forge.close({ deleteBranch: false })
    await forge.runBoth({ first: [{ answers: [skips(5, 'AGENTS.md')], edits: [] }] })
    expect([forge.open?.number, forge.tip === tip]).toEqual([2, false])
  })

  test('a declined correction is neither paid for nor proposed again, until its evidence changes', async () => {
    const forge = new Forge(shop())
    await forge.runBoth()
    const stale = forge.changes.read('changes.json')
    forge.close()
    forge.push({ 'README.md': 'Hello\n' })
    expect([(await forge.runBoth()).agent.asked, forge.open, forge.tip]).toEqual([[], undefined, ''])

    forge.changes.write({ 'changes.json': stale.replaceAll('kept in Postgres', 'kept in PostgreSQL') })
    await forge.runPullRequest({ 'changes-file': forge.changesFile })
    expect(forge.open).toBeUndefined()

    forge.push({ 'src/auth.ts': SOURCES['src/auth.ts'].replaceAll('PgStore', 'FileStore') })
    const probes = [some('src/auth.ts', 'new FileStore')]
    const answers = [
      { ...isTrue(5), probes },
      { ...isFalse(6), probes },
    ]
    await forge.runBoth({
      first: [{ answers, edits: [replace('in Redis', 'in files')] }],
      second: [{ keep: [1], answers: [{ ...isTrue(6), probes }] }],
    })
    expect([forge.open?.number, forge.read('CLAUDE.md')]).toEqual([2, NOTES.replace('Redis', 'files')])
  })

  test('a declined rename is not proposed again, until the file is renamed once more', async () => {
    const forge = withRename()
    await forge.runPullRequest()
    forge.close()
    expect([(await forge.runBoth()).agent.asked, forge.open]).toEqual([[], undefined])

    forge.person.git('mv', 'src/session.ts', 'src/login.ts')
    forge.push()
    await forge.runPullRequest()
    expect(forge.read('CLAUDE.md')).toContain('src/login.ts')
  })

  test('a correction follows its file through a rename, and stays declined once a person has undone it', async () => {
    const forge = new Forge(shop())
    await forge.runBoth()
    forge.person.git('mv', 'CLAUDE.md', 'AGENTS.md')
    forge.push({ 'GEMINI.md': NOTES })
    expect([(await forge.runBoth()).agent.asked, forge.read('AGENTS.md')]).toEqual([[], CORRECTED])
    expect(forge.open?.body).toContain('The same edits are made in `GEMINI.md`.')

    forge.commitToBranch({ 'AGENTS.md': NOTES, 'GEMINI.md': NOTES }, '-m', 'Undo')
    forge.merge()
    expect([(await forge.runBoth()).agent.asked, forge.open]).toEqual([[], undefined])
  })

  test('after a merge nothing is asked, and an older changes file adds nothing twice', async () => {
    const forge = new Forge(shop())
    await forge.runBoth({ first: [proposing(replace('kept in Redis', 'kept in Redis no more'))] })
    forge.merge()
    await forge.runPullRequest({ 'changes-file': forge.changesFile })
    expect([(await forge.runBoth()).agent.asked, forge.pulls.length]).toEqual([[], 1])
    expect(forge.person.read('CLAUDE.md')).toBe(NOTES.replace('Redis', 'Redis no more'))
  })
})

describe('what goes wrong', () => {
  test("two runs at once leave one pull request, with both runs' work", async () => {
    const forge = new Forge(shop({ 'AGENTS.md': RENAMED.replace('auth', 'routes') }))
    forge.person.git('mv', 'src/routes.ts', 'src/pages.ts')
    forge.push()
    await forge.runAgent()
    const runs = await Promise.all([
      forge.runPullRequest({ 'changes-file': forge.changesFile }),
      forge.runPullRequest(),
    ])
    expect([runs.map(({ exitCode }) => exitCode), forge.pulls.length]).toEqual([[0, 0], 1])
    expect([forge.read('CLAUDE.md'), forge.read('AGENTS.md')]).toEqual([CORRECTED, RENAMED.replace('auth', 'pages')])
  })

  test('a commit that arrives between reading the branch and pushing it is not overwritten', async () => {
    const forge = withRename()
    await forge.runPullRequest()
    const seen = forge.tip
    forge.commitToBranch({ 'CLAUDE.md': 'Mine.\n' }, '-m', 'Reword')
    const theirs = forge.tip
    forge.bare.git('update-ref', `refs/heads/${BRANCH}`, seen)
    forge.push({ 'README.md': 'Hello\n' })

    const job = forge.job()
    job.workspace.git(
      'config',
      'remote.origin.receivepack',
      `git -C ${forge.bare.root} branch -f ${BRANCH} ${theirs}; git receive-pack`,
    )
    const result = await forge.runPullRequest({}, job)
    expect([forge.tip, own(result)]).toEqual([theirs, [expect.stringContaining('Someone else')]])
  })

  test('the answers of a run that fails halfway reach the branch, and are not asked for again', async () => {
    const forge = new Forge(shop())
    const { agent } = await forge.runBoth({ second: [] })
    expect([agent.exitCode, own(agent)]).toEqual([2, [expect.stringContaining('printed no answers')]])
    const next = await forge.runBoth()
    expect([markedIn(next.agent.asked[0]), forge.read('CLAUDE.md')]).toEqual([[6], CORRECTED])
  })

  test.each([
    ['Resource not accessible by integration', '`pull-requests: write`'],
    [
      'GitHub Actions is not permitted to create or approve pull requests.',
      'Allow GitHub Actions to create and approve',
    ],
  ])('"%s" gets one message, and the work stays on the branch', async (message, named) => {
    const forge = new Forge(shop())
    forge.intercept = ({ method }) => (method === 'POST' ? { status: 403, body: { message } } : undefined)
    const refused = await forge.runBoth()
    expect([refused.exitCode, own(refused)]).toEqual([2, [expect.stringContaining(named)]])

    forge.intercept = () => undefined
    expect([(await forge.runBoth()).agent.asked, forge.open?.number]).toEqual([[], 1])
  })

  test("without `pull-requests: read`, the agent's job says so and goes on", async () => {
    const forge = new Forge(shop())
    forge.intercept = () => ({ status: 403 })
    const result = await forge.runAgent()
    expect([result.exitCode, result.asked.length, own(result)]).toEqual([
      0,
      2,
      [expect.stringContaining('`pull-requests: read`')],
    ])
  })

  test.each([
    [true, []],
    [false, [expect.stringContaining('the token lacks `contents: write`')]],
  ])('over HTTP, where the token may push is %s, it is in no log and no config', async (mayPush, messages) => {
    const forge = withRename()
    const [job, server] = [forge.job(), await serveGit(forge.bare, { mayPush })]
    job.workspace.git('remote', 'set-url', 'origin', `${server.origin}/acme/shop`)
    job.workspace.git('config', `http.${server.origin}/.extraheader`, 'Authorization: Basic b3RoZXI=')
    const result = await forge.runPullRequest({}, job, { GITHUB_SERVER_URL: server.origin }).finally(server.stop)
    expect([own(result), forge.tip !== '']).toEqual([messages, mayPush])
    expect(result.stdout + result.stderr + job.workspace.read('.git/config')).not.toContain(TOKEN)
  })

  test("without `contents: read`, the agent's job names it, and runs no agent", async () => {
    const forge = new Forge(shop())
    const [job, server] = [forge.job(), await serveGit(forge.bare, { mayRead: false })]
    job.workspace.git('remote', 'set-url', 'origin', `${server.origin}/acme/shop`)
    const result = await forge.runAgent({}, {}, job, { GITHUB_SERVER_URL: server.origin }).finally(server.stop)
    expect([result.exitCode, result.asked, own(result)]).toEqual([
      2,
      [],
      [expect.stringContaining('the token lacks `contents: read`')],
    ])
  })

  test('after a refused push, running only the second job again delivers the answers', async () => {
    const forge = new Forge(shop())
    forge.bare.git('config', 'receive.hideRefs', `refs/heads/${BRANCH}`)
    const refused = await forge.runBoth()
    expect([refused.exitCode, own(refused)]).toEqual([2, [expect.stringContaining('"Re-run failed jobs"')]])

    forge.bare.git('config', '--unset', 'receive.hideRefs')
    await forge.runPullRequest({ 'changes-file': forge.changesFile })
    expect(forge.read('CLAUDE.md')).toBe(CORRECTED)
  })

  test('a changes file is trusted in nothing', async () => {
    const targets = ['.github/workflows/ci.yml', 'src/notes.ts', 'STATUS.md', 'README.md', '../CLAUDE.txt']
    const forge = new Forge(shop(Object.fromEntries(targets.slice(0, -1).map((path) => [path, NOTES]))))
    await forge.runAgent()
    const honest = JSON.parse(forge.changes.read('changes.json'))
    const handOver = (changes: object) => {
      forge.changes.write({ 'changes.json': JSON.stringify({ ...honest, ...changes }) })
      return forge.runPullRequest({ 'changes-file': forge.changesFile })
    }

    for (const path of targets) {
      const result = await handOver({ edits: [...honest.edits, { ...honest.edits[0], path }] })
      expect([result.exitCode, own(result), forge.tip]).toEqual([
        2,
        [expect.stringContaining(`would change \`${path}\``)],
        '',
      ])
    }
    expect(own(await handOver({ records: ['rubbish'] }))).toEqual([expect.stringContaining('Nothing was pushed')])

    const edits = [
      { ...honest.edits[0], to: 'kept in https://example.com/' },
      { ...honest.edits[0], to: 'kept in words that nobody reviewed' },
      { ...honest.edits[0], from: '- Be brief.\n', to: '' },
    ]
    const records = honest.records.map((text: string) => text.replaceAll('new PgStore', 'new Invented'))
    await handOver({ edits, records })
    expect(forge.changedFiles()).not.toContain('CLAUDE.md')
    expect(forge.bare.git('diff', 'main', BRANCH)).not.toContain('Invented')
  })
})

describe('the inputs', () => {
  test('do nothing on another branch or event, and say so', async () => {
    const forge = withRename()
    forge.person.branch('topic').commit().checkout('main')
    const jobs = [
      onBranch(forge.person, { branch: 'topic' }),
      onPullRequest(forge.person, 'topic'),
      onBranch(forge.person, { event: 'pull_request_target' }),
    ]
    for (const job of jobs) {
      const result = await forge.runPullRequest({}, job)
      expect([result.requests, own(result)[0]]).toEqual([
        [],
        expect.stringMatching(/^notice: `pull-request` did nothing/),
      ])
    }
  })

  test.each([
    [{ agent: 'claude', 'pull-request': 'true', 'changes-file': 'x' }, 'cannot have both'],
    [{ agent: 'claude' }, 'needs `changes-file`'],
    [{ agent: 'hal', 'changes-file': 'x' }, '`claude`, `codex`'],
    [{ model: 'large' }, 'does nothing without `agent`'],
  ])('%j are refused', async (inputs, message) => {
    const { exitCode, stdout } = await runAction({ workspace: shop() }, inputs)
    expect([exitCode, stdout]).toEqual([2, expect.stringContaining(message)])
  })
})

test('the tracking issue links to the pull request, and does not repeat what that corrects', async () => {
  const forge = withRename({ 'STATUS.md': STATUS })
  forge.intercept = ({ path, method }) => (path.includes('/issues') ? { body: method === 'GET' ? [] : {} } : undefined)
  const { requests } = await forge.runPullRequest({ issue: 'true', path: 'STATUS.md,CLAUDE.md' })
  const { body } = requests.findLast(({ path }) => path.endsWith('/issues'))!.body
  expect(body).toMatch(/\/pull\/1\)[^]*STATUS.md:5/)
  expect(body).not.toContain('CLAUDE.md')
})

import { describe, expect, test } from '@jest/globals'
import { onBranch, onPullRequest, runAction, type Job } from './helpers/action'
import type { Api, ApiRequest, Reply } from './helpers/api-server'
import { Repo } from './helpers/repo'
import { daysAgo, state } from './helpers/state'

type Result = Awaited<ReturnType<typeof runAction>>
type Interference = (request: ApiRequest, serve: () => Reply) => Reply

interface Post {
  number: number
  body: string
  state: string
  user: { type: string; login: string }
  title?: string
  state_reason?: string
  pull_request?: object
}

const BOT = { type: 'Bot', login: 'github-actions[bot]' }
const MARKER = '<!-- statefresh -->'

/** A repository's issues and one pull request's comments, served two to a page. */
function tracker(
  existing: Partial<Post>[] = [],
  interfere: Interference = (_, serve) => serve(),
): { issues: Post[]; comments: Post[]; api: Api } {
  const post = (fields: Partial<Post>, index: number): Post => ({
    number: index + 1,
    body: '',
    state: 'open',
    user: BOT,
    ...fields,
  })
  const issues = existing.map(post)
  const comments: Post[] = []
  const api: Api = (request, origin) =>
    interfere(request, () => {
      const { pathname, searchParams } = new URL(request.path, origin)
      if (!pathname.startsWith('/api/v3/repos/acme/shop/issues')) return { status: 403 }
      const posts = pathname.includes('/comments') ? comments : issues
      if ((request.body.body?.length ?? 0) > 65_536) return { status: 422 }
      if (request.method === 'POST') posts.push(post(request.body, posts.length))
      if (request.method === 'PATCH') Object.assign(posts[Number(pathname.split('/').at(-1)) - 1], request.body)
      if (request.method !== 'GET') return {}
      const listed = posts.filter(({ state }) => state === (searchParams.get('state') ?? 'open'))
      const page = Number(searchParams.get('page'))
      return {
        body: listed.slice(page * 2 - 2, page * 2).map((each) => ({ ...each, id: each.number })),
        headers: page * 2 < listed.length ? { link: `<${origin}${pathname}?page=${page + 1}>; rel="next"` } : undefined,
      }
    })
  return { issues, comments, api }
}

const run = (job: Job, api: Api, inputs: Record<string, string> = {}): Promise<Result> =>
  runAction(job, { issue: 'true', detect: 'true', token: 'secret', ...inputs }, { api })
const writes = ({ requests }: Result): string[] => requests.map(({ method }) => method).filter((name) => name !== 'GET')
const troubles = ({ annotations }: Result): string[] =>
  annotations.filter(({ title, level }) => title === 'statefresh' && level === 'warning').map(({ message }) => message)

const project = (rules = '- The cart is in `src/cart.ts`.\n'): Repo =>
  Repo.with(
    { 'CLAUDE.md': `# Shop\n\n${rules}`, 'src/cart.ts': 'export const cart = []\n', 'src/pay.ts': 'pay()\n' },
    daysAgo(2),
  ).at(daysAgo(1))
function renameCart(repo: Repo): Repo {
  repo.git('mv', 'src/cart.ts', 'src/basket.ts')
  return repo.commit({}, 'Rename the cart for @octocat, see #12')
}
const healthy = onBranch(project())
const broken = onBranch(renameCart(project()))

test('a line goes from the pull request that breaks it, through the issue and its patch, to being mended', async () => {
  const { issues, comments, api } = tracker()
  const origin = renameCart(project('- The cart is in `src/cart.ts`.\n\t- Keep it small.\n').branch('topic'))

  const pull = await run(onPullRequest(origin, 'topic', { depth: 1 }), api, { comment: 'true', deepen: 'true' })
  expect(pull.exitCode).toBe(0)
  expect(pull.annotations).toMatchObject([
    {
      level: 'warning',
      file: 'src/basket.ts',
      message: expect.stringMatching(/^This change makes `CLAUDE.md:3` false/),
    },
  ])
  expect([comments.length, issues.length]).toEqual([1, 0])
  expect(comments[0].body).not.toContain('Resolved')

  await run(onBranch(origin.squash('topic')), api)
  expect(issues).toMatchObject([{ state: 'open', title: 'statefresh: fix stale files and false lines' }])
  const { body } = issues[0]
  expect(body).toContain('The cart is in')
  expect(body).toContain(`/commit/${origin.head}) \`src/basket.ts\` (moved)`)

  const nightly = await run(onBranch(origin.advance(2), { event: 'schedule' }), api)
  expect([writes(nightly), troubles(nightly)]).toEqual([[], []])

  origin.pipe(/^(`{3,})diff\n([^]*?)^\1$/m.exec(body)?.[2] ?? '', 'apply')
  expect(origin.read('CLAUDE.md')).toContain('`src/basket.ts`')
  await run(onBranch(origin.commit()), api)
  expect(issues).toMatchObject([
    { state: 'closed', state_reason: 'completed', body: expect.stringContaining('Resolved') },
  ])

  origin.git('rm', '-q', 'src/basket.ts')
  await run(onBranch(origin.commit()), api)
  expect(issues).toMatchObject([{ state: 'open', body: expect.stringContaining('(deleted)') }])
  expect(issues[0].body).toContain('# Correct the false lines')
})

test('a causing file gets one annotation for all its lines, and a deleted one gets none', async () => {
  const origin = project('- See `src/cart.ts`.\n- Test `src/cart.ts`.\n- See `src/pay.ts`.\n').branch('topic')
  origin.git('rm', '-q', 'src/pay.ts')
  const { annotations } = await run(onPullRequest(renameCart(origin), 'topic'), tracker().api, { claims: 'error' })
  expect(annotations.filter(({ file }) => file !== 'CLAUDE.md')).toMatchObject([
    {
      level: 'error',
      file: 'src/basket.ts',
      message: expect.stringMatching(
        /CLAUDE.md:3.*CLAUDE.md:4.*\n.*\nIf you have not installed.*\nAbout this rule: \S+#dead-path$/,
      ),
    },
  ])
})

describe('the issue', () => {
  test('of a stale file is not rewritten for more commits or a second limit, but is for a false line', async () => {
    const { issues, api } = tracker()
    const text = state({ date: daysAgo(5), focus: 'The cart is in `src/cart.ts`.' })
    const origin = Repo.with({ 'STATE.md': text, 'src/cart.ts': 'cart()\n' }, `${daysAgo(5)}T12:00:00Z`).advance(3)
    const step = async (days: string): Promise<string[]> =>
      writes(await run(onBranch(origin), api, { 'max-commits': '2', 'max-days': days }))
    expect(await step('30')).toEqual(['POST'])
    origin.advance(4)
    expect(await step('2')).toEqual([])
    renameCart(origin)
    expect(await step('2')).toEqual(['PATCH'])
    expect(issues[0].body).toMatch(/max-commits[^]*dead-path/)
  })

  test('is not rewritten on another day, though it has a patch for a dated file', async () => {
    const { issues, api } = tracker()
    const text = state({ date: daysAgo(5), focus: 'The cart is in `src/cart.ts`.' })
    const job = onBranch(
      renameCart(Repo.with({ 'STATE.md': text, 'src/cart.ts': 'cart()\n' }, `${daysAgo(5)}T12:00:00Z`)),
    )
    // These zones are 26 hours apart, so they never share a date.
    const step = async (TZ: string): Promise<string[]> => writes(await run({ ...job, env: { ...job.env, TZ } }, api))
    expect([await step('Etc/GMT+12'), await step('Etc/GMT-14')]).toEqual([['POST'], []])
    expect(issues[0].body).toContain('+The cart is in `src/basket.ts`.')
  })

  test("is found across pages, among pull requests, imitations and other steps' issues", async () => {
    const { issues, api } = tracker([
      { body: MARKER, pull_request: {} },
      { body: MARKER, user: { type: 'User', login: 'someone' } },
      { body: '<!-- statefresh: api -->' },
      { body: 'Hello' },
      { body: MARKER },
      { body: MARKER },
    ])
    await run(healthy, api)
    expect(issues.map(({ state_reason }) => state_reason ?? 'open').join()).toBe(
      'open,open,open,open,completed,duplicate',
    )
    await run(broken, api, { id: 'web' })
    expect(issues[6]).toMatchObject({
      title: expect.stringContaining('(web)'),
      body: expect.stringMatching(/^<!-- statefresh: web -->/),
    })
  })

  test('stays closed as not planned, but not as completed', async () => {
    const { issues, api } = tracker()
    await run(broken, api)
    Object.assign(issues[0], { state: 'closed', state_reason: 'not_planned' })
    expect(writes(await run(broken, api))).toEqual([])
    issues[0].state_reason = 'completed'
    await run(broken, api)
    expect(issues).toMatchObject([{ state: 'open' }])
  })

  test('is neither opened nor closed by another kind of error', async () => {
    const [none, one] = [tracker(), tracker([{ body: MARKER }])]
    for (const { api } of [none, one]) await run(healthy, api, { path: 'CLAUDE.md', 'max-lines': '1' })
    expect([none.issues, one.issues]).toMatchObject([
      [],
      [{ state: 'open', body: expect.stringContaining('max-lines') }],
    ])
  })

  test.each<[string, () => Job]>([
    ['unknown', () => onBranch(Repo.with({ 'STATE.md': state() }).advance(3), { depth: 1 })],
    ['another branch', () => onBranch(project().branch('topic'), { branch: 'topic' })],
    ['a tag', () => ({ ...healthy, env: { ...healthy.env, GITHUB_REF: 'refs/tags/main' } })],
    ['a checkout of other code', () => ({ ...healthy, event: 'workflow_run', env: broken.env })],
  ])('is left alone on %s', async (_, job) => {
    expect((await run(job(), tracker([{ body: MARKER }]).api)).requests).toEqual([])
  })

  test('is kept by a schedule whose payload names no branch', async () => {
    expect(writes(await run({ ...broken, event: 'schedule', payload: {} }, tracker().api))).toEqual(['POST'])
  })

  test('mentions and cross-links nobody', async () => {
    const { issues, api } = tracker()
    const line = '- Ask @octocat about `src/cart.ts`, #12, GH-13 and https://github.com/a/b/issues/14.\n'
    await run(onBranch(renameCart(project(line))), api)
    const prose = issues[0].body.replace(/^(`{3,})\w*\n[^]*?^\1$/gm, '')
    expect(prose).toContain('octocat')
    expect(prose).not.toMatch(/@octocat|#12|GH-13|https:\/\/github/)
  })

  test("fits GitHub's limit, and says what it left out", async () => {
    const { issues, api } = tracker()
    const lines = Array.from(
      { length: 150 },
      (_, index) => `- Rule ${index} is in \`src/cart.ts\`${', really'.repeat(30)}.\n`,
    )
    await run(onBranch(renameCart(project(lines.join('')))), api)
    expect(issues[0].body).toMatch(/Shortened to fit.*more findings[^]*Rule 0 /)
  })
})

describe('trouble with the API', () => {
  test.each<[string, string, Reply]>([
    ['the token lacks `issues: write` (status 403)', 'POST', { status: 403 }],
    ['issues are disabled in this repository (status 410)', 'POST', { status: 410 }],
    ["the API's rate limit was reached", 'GET', { status: 403, headers: { 'retry-after': '600' } }],
    ["the API's list of issues was cut short or malformed", 'GET', { body: { message: 'Oops' } }],
  ])('is one warning: %s', async (cause, method, reply) => {
    const { issues, api } = tracker([], (request, serve) => (request.method === method ? reply : serve()))
    const result = await run(broken, api)
    expect([result.exitCode, issues, troubles(result)]).toEqual([
      0,
      [],
      [`The tracking issue could not be posted in full: ${cause}. The verdict is not affected.`],
    ])
  })

  test.each<[string, Reply, boolean]>([
    ['a short rate limit', { status: 429, headers: { 'retry-after': '0' } }, false],
    ['a 502 after the write', { status: 502 }, true],
  ])('leaves exactly one issue after %s', async (_, reply, isCarriedOut) => {
    let hasFailed = false
    const { issues, api } = tracker([], ({ method }, serve) => {
      if (method !== 'POST' || hasFailed) return serve()
      hasFailed = true
      if (isCarriedOut) serve()
      return reply
    })
    expect([troubles(await run(broken, api)), issues.length]).toEqual([[], 1])
  })
})

import { describe, expect, test } from '@jest/globals'
import { onPullRequest, runAction } from './helpers/action'
import { startApi, type Api, type ApiRequest, type Reply } from './helpers/api-server'
import { Repo } from './helpers/repo'
import { daysAgo, state } from './helpers/state'

const text = (rows: number) => state({ date: daysAgo(0), rows })
const pullRequest = (files: Record<string, string>) =>
  onPullRequest(Repo.with({ README: '' }, new Date().toISOString()).branch('topic').commit(files), 'topic')
const [failing, passing] = [pullRequest({ 'STATE.md': text(8) }), pullRequest({ 'STATE.md': text(2) })]

const comment = (job: typeof failing, api: Api) => runAction(job, { comment: 'true', token: 'secret' }, { api })
const calls = (requests: ApiRequest[]) => requests.map(({ method }) => method)
const warnings = (result: Awaited<ReturnType<typeof runAction>>) =>
  result.annotations.filter(({ level }) => level === 'warning')

/** A pull request's comments, served two to a page. `interfere` may answer instead, before or after the work is done. */
function thread(
  bodies: string[] = [],
  interfere: (request: ApiRequest, serve: () => Reply) => Reply = (_, serve) => serve(),
) {
  const comments = bodies.map((body, id) => ({ id, body, user: { type: 'User', login: 'someone' } }))
  const api: Api = (request, origin) =>
    interfere(request, () => {
      const url = new URL(request.path, origin)
      if (url.pathname.endsWith('/user')) return { status: 403 }
      if (request.method === 'POST')
        comments.push({ id: comments.length, body: request.body.body, user: { type: 'Bot', login: 'bot' } })
      if (request.method === 'PATCH') comments[Number(url.pathname.split('/').at(-1))].body = request.body.body
      if (request.method !== 'GET') return {}
      const page = Number(url.searchParams.get('page') ?? 1)
      const headers =
        page * 2 < comments.length ? { link: `<${origin}${url.pathname}?page=${page + 1}>; rel="next"` } : undefined
      return { body: comments.slice(page * 2 - 2, page * 2), headers }
    })
  return { comments, api }
}

function failingOnce(method: string, reply: Reply, carriedOut = false) {
  let failed = false
  return thread([], (request, serve) => {
    if (request.method !== method || failed) return serve()
    failed = true
    if (carriedOut) serve()
    return reply
  })
}

describe('the comment', () => {
  test('is created once, found across pages, and updated to say that it is resolved', async () => {
    const { comments, api } = thread(['One', '<!-- statefresh --> typed by a person', 'Three', 'Four'])
    expect(calls((await comment(passing, api)).requests)).not.toContain('POST')
    const first = await comment(failing, api)
    expect(first.requests.at(-1)).toMatchObject({
      method: 'POST',
      path: '/api/v3/repos/acme/shop/issues/7/comments',
      authorization: 'token secret',
    })
    await comment(failing, api)
    expect(comments[4].body).toContain('max-shipped')
    await comment(passing, api)
    expect(comments).toHaveLength(5)
    expect(comments[4].body).toMatch(/^<!-- statefresh -->\s+\*\*Resolved/)
    expect(comments[1].body).toContain('typed by a person')
  })

  test.each([
    ['a 500 on reading', failingOnce('GET', { status: 500 }), ['GET', 'GET', 'POST']],
    [
      'a 429 on writing',
      failingOnce('POST', { status: 429, headers: { 'retry-after': '0' } }),
      ['GET', 'POST', 'POST'],
    ],
    ['a 500 before the write', failingOnce('POST', { status: 500 }), ['GET', 'POST', 'GET', 'POST']],
    ['a 502 after the write', failingOnce('POST', { status: 502 }, true), ['GET', 'POST', 'GET']],
  ])('exists exactly once after %s', async (_, { comments, api }, expected) => {
    const result = await comment(failing, api)
    expect([calls(result.requests), comments.length, warnings(result)]).toEqual([expected, 1, []])
  })

  test.each<[string, Reply, number]>([
    ['pull-requests: write', { status: 403 }, 1],
    ['rate limit', { status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '99999999999' } }, 1],
    ['status 500', { status: 500 }, 3],
    ['did not answer', 'silence', 1],
  ])('gives up with one warning that says "%s"', async (cause, reply, attempts) => {
    const result = await comment(
      failing,
      thread([], (request, serve) => (request.method === 'POST' ? reply : serve())).api,
    )
    expect(result).toMatchObject({ exitCode: 1, outputs: { verdict: 'nonconformant' } })
    expect(warnings(result)).toMatchObject([{ message: expect.stringContaining(cause) }])
    expect(calls(result.requests).filter((method) => method === 'POST')).toHaveLength(attempts)
  })
})

describe('the check run', () => {
  const inputs = { 'check-run': 'true', token: 'secret', path: '**/STATE.md' }
  const many = pullRequest(
    Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`p${index}/STATE.md`, text(8)])),
  )

  test("carries every annotation, in batches of 50, on the pull request's head", async () => {
    const { requests } = await runAction(many, inputs, { api: () => ({ body: { id: 9 } }) })
    expect(requests[0].body).toMatchObject({
      head_sha: many.workspace.git('rev-parse', 'HEAD^2'),
      conclusion: 'failure',
    })
    expect(requests.map(({ path, body }) => [path.split('/').at(-1), body.output.annotations.length])).toEqual([
      ['check-runs', 50],
      ['9', 50],
      ['9', 20],
    ])
    expect(requests[0].body.output.summary.length).toBeLessThanOrEqual(65_535)
  })

  test('is made without findings too, on the commit examined', async () => {
    const { requests } = await runAction({ workspace: passing.workspace }, inputs, { api: () => ({}) })
    expect(requests).toMatchObject([{ body: { head_sha: passing.workspace.head, conclusion: 'success' } }])
  })

  test('does not repeat an update that may have been carried out', async () => {
    const result = await runAction(many, inputs, {
      api: ({ method }) => (method === 'POST' ? { body: { id: 9 } } : { status: 500 }),
    })
    expect([calls(result.requests), warnings(result).length]).toEqual([['POST', 'PATCH'], 1])
  })

  test('and the comment share one warning on a read-only token', async () => {
    const result = await runAction(passing, { ...inputs, comment: 'true' }, { api: () => ({ status: 403 }) })
    expect(result.exitCode).toBe(0)
    expect(warnings(result)).toMatchObject([{ message: expect.stringMatching(/pull-requests: write.*checks: write/) }])
  })
})

test('each id keeps a comment and a check run of its own', async () => {
  const { comments, api } = thread()
  const names: string[] = []
  const withCheckRuns: Api = (request, origin) => {
    if (!request.path.endsWith('/check-runs')) return api(request, origin)
    names.push(request.body.name)
    return {}
  }
  const step = (job: typeof failing, id: string) =>
    runAction(job, { id, comment: 'true', 'check-run': 'true', token: 'secret' }, { api: withCheckRuns })
  for (const id of ['api-v2', 'api', '']) await step(failing, id)
  await step(passing, 'api')
  expect(comments.map(({ body }) => [body.split('\n')[0], body.includes('Resolved')])).toEqual([
    ['<!-- statefresh: api-v2 -->', false],
    ['<!-- statefresh: api -->', true],
    ['<!-- statefresh -->', false],
  ])
  expect(names).toEqual([' (api-v2)', ' (api)', '', ' (api)'].map((suffix) => `statefresh report${suffix}`))
  expect(await step(failing, 'a --> b')).toMatchObject({ exitCode: 2, requests: [] })
})

test.each<[string, Reply]>([
  ['empty', { body: '' }],
  ['without content', { status: 204 }],
  ['a conflict', { status: 409 }],
  ['not a list', { body: { message: 'Oops' } }],
  ['a list of something else', { body: ['Oops'] }],
])('no comment is made when a page of the list is %s', async (_, reply) => {
  const { comments, api } = thread(['One', 'Two', 'Three'], ({ path }, serve) =>
    /[?&]page=2/.test(path) ? reply : serve(),
  )
  const result = await comment(failing, api)
  expect(comments).toHaveLength(3)
  expect(warnings(result)).toMatchObject([{ message: expect.stringMatching(/cut short|status 409/) }])
})

test('a list ends where the Link header has no next page, however short or full the page is', async () => {
  const ours = [{ id: 100, body: '<!-- statefresh -->', user: { type: 'Bot' } }]
  const linked = await comment(failing, ({ path }, origin) =>
    path.includes('after=x')
      ? { body: ours }
      : { body: [], headers: { link: `<${origin}/api/v3/more?after=x>; rel="next"` } },
  )
  expect(calls(linked.requests)).toEqual(['GET', 'GET', 'PATCH'])

  const full = Array.from({ length: 100 }, (_, id) => ({ id, body: 'Hello' }))
  expect(calls((await comment(failing, () => ({ body: full }))).requests)).toEqual(['GET', 'POST'])
})

test('the token does not follow a link to another host', async () => {
  const other = await startApi(() => ({ body: [] }))
  const result = await comment(failing, () => ({
    body: [],
    headers: { link: `<${other.origin}/more>; rel="next"` },
  })).finally(other.stop)
  expect([other.requests, calls(result.requests)]).toEqual([[], ['GET']])
})

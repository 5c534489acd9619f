import { spawnSync } from 'node:child_process'
import { chmodSync, readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { delimiter } from 'node:path'
import { onBranch, runAction, type Job } from './action'
import type { Api, Reply } from './api-server'
import { APPROVAL, GOOD_EDIT, proposing, type Script } from './fix-agent'
import { cleanEnv, Repo } from './repo'

export const BRANCH = 'statefresh/fix'
export const TOKEN = 'ghs_0123456789abcdefTOKEN'

interface Pull {
  number: number
  state: string
  title: string
  body: string
  html_url: string
  merged_at: string | null
  head: { ref: string; sha: string; repo: { full_name: string } }
}

/** A bare repository with the API's pull requests, and a person's clone of it. */
export class Forge {
  readonly bare = new Repo()
  readonly changes = new Repo()
  readonly pulls: Pull[] = []
  /** Answers a request in the API's place, or only does something meanwhile. */
  intercept: (...request: Parameters<Api>) => Reply | void = () => undefined

  constructor(readonly person: Repo) {
    this.bare.git('clone', '-q', '--bare', person.root, '.')
    person.git('remote', 'add', 'origin', this.bare.url)
  }

  readonly api: Api = (request, origin) => {
    const intercepted = this.intercept(request, origin)
    if (intercepted) return intercepted
    const { method, path, body } = request
    const [, number] = /\/pulls(?:\/(\d+))?(?:\?|$)/.exec(path) ?? [undefined, 'none']
    if (number === 'none') return { status: 404 }
    this.followBranch()
    if (method === 'GET') return { body: this.pulls }
    if (method === 'PATCH') return { body: Object.assign(this.pulls[Number(number) - 1], body) }
    if (this.open) return { status: 422, body: { message: 'A pull request already exists.' } }
    const head = { ref: body.head, sha: this.tip, repo: { full_name: 'acme/shop' } }
    const html_url = `https://git.example.com/acme/shop/pull/${this.pulls.length + 1}`
    this.pulls.push({ ...body, number: this.pulls.length + 1, state: 'open', merged_at: null, head, html_url })
    return { status: 201, body: this.open }
  }

  get open() {
    return this.pulls.find(({ state }) => state === 'open')
  }

  /** Empty where there is no branch. */
  get tip() {
    return this.bare.git('for-each-ref', '--format=%(objectname)', `refs/heads/${BRANCH}`)
  }

  read(path: string) {
    return `${this.bare.git('show', `${BRANCH}:${path}`)}\n`
  }

  changedFiles() {
    return this.bare.git('diff', '--name-only', `main...${BRANCH}`).split('\n')
  }

  push(files: Record<string, string> = {}) {
    this.person.commit(files).git('push', '-q', 'origin', 'main')
  }

  commitToBranch(files: Record<string, string>, ...options: string[]) {
    this.person.git('fetch', '-q', 'origin', BRANCH)
    this.person
      .checkout('FETCH_HEAD')
      .write(files)
      .git('commit', '-qa', ...options)
    this.person.git('push', '-qf', 'origin', `HEAD:refs/heads/${BRANCH}`)
    this.person.checkout('main')
  }

  close({ deleteBranch = true } = {}) {
    this.followBranch()
    this.open!.state = 'closed'
    if (deleteBranch) this.bare.git('branch', '-D', BRANCH)
  }

  merge() {
    this.person.git('fetch', '-q', 'origin', BRANCH)
    this.person.squash('FETCH_HEAD').git('push', '-q', 'origin', 'main')
    this.open!.merged_at = '2026-08-01T12:00:00Z'
    this.close({ deleteBranch: false })
  }

  job() {
    return onBranch(this.bare, { event: 'workflow_dispatch' })
  }

  /** The agent's job, with a stand-in for `claude`. `asked` are the prompts that it got. */
  async runAgent(
    { first = [proposing(GOOD_EDIT)], second = [APPROVAL] }: Script = {},
    inputs = {},
    job = this.job(),
    variables = {},
  ) {
    const usage = { input_tokens: 1000, output_tokens: 50 }
    const printed = (replies: object[]) =>
      replies.map(
        (reply) => `${JSON.stringify({ type: 'result', structured_output: reply, total_cost_usd: 0.25, usage })}\n`,
      )
    const bin = new Repo().write({
      first: printed(first).join(''),
      second: printed(second).join(''),
      claude: `#!/bin/sh
        cd "\${0%/*}"; prompt=$(cat); env > environment
        case "$prompt" in *'{"keep":'*) run=second ;; *) run=first ;; esac
        printf '%s' "$prompt" > "prompt-$(ls | wc -l | tr -d ' ')"; tail -n 1 $run`,
    })
    chmodSync(bin.path('claude'), 0o755)
    const env = { ...variables, PATH: bin.root + delimiter + cleanEnv.PATH }
    const result = await this.run(job, { agent: 'claude', 'changes-file': this.changesFile, ...inputs }, env)
    const prompts = readdirSync(bin.root).filter((name) => name.startsWith('prompt-'))
    return { ...result, bin, asked: prompts.sort().map((name) => bin.read(name)) }
  }

  runPullRequest(inputs = {}, job = this.job(), env = {}) {
    return this.run(job, { 'pull-request': 'true', ...inputs }, env)
  }

  async runBoth(script?: Script) {
    const agent = await this.runAgent(script)
    return { agent, ...(await this.runPullRequest({ 'changes-file': this.changesFile })) }
  }

  get changesFile() {
    return this.changes.path('changes.json')
  }

  private run(job: Job, inputs: Record<string, string>, env: Record<string, string>) {
    return runAction(job, { token: TOKEN, 'warn-only': 'true', ...inputs }, { api: this.api, env })
  }

  private followBranch() {
    if (this.open) this.open.head.sha = this.tip || this.open.head.sha
  }
}

/** Serves a bare repository over HTTP on loopback, to the token alone. */
export async function serveGit(bare: Repo, { mayPush = true, mayRead = true }) {
  const expected = `Basic ${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`
  const server = createServer(async (request, response) => {
    const { method = '', url = '', headers } = request
    const input = Buffer.concat(await request.toArray())
    if (headers.authorization !== expected) return response.writeHead(401, { 'www-authenticate': 'Basic' }).end()
    if (!(url.includes('receive-pack') ? mayPush : mayRead)) return response.writeHead(403).end()
    const [path, query = ''] = url.replace('/acme/shop', '').split('?')
    const env = {
      ...{ ...cleanEnv, GIT_PROJECT_ROOT: bare.root, GIT_HTTP_EXPORT_ALL: '1', REMOTE_USER: 'bot' },
      ...{ PATH_INFO: path, QUERY_STRING: query, REQUEST_METHOD: method, CONTENT_TYPE: headers['content-type'] },
    }
    const { stdout } = spawnSync('git', ['http-backend'], { env, input })
    const end = stdout.indexOf('\r\n\r\n')
    const type = /content-type: (.*)/i.exec(stdout.subarray(0, end).toString())?.[1] ?? ''
    response.writeHead(200, { 'content-type': type }).end(stdout.subarray(end + 4))
  })
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening))
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { origin, stop: () => server.close().closeAllConnections() }
}

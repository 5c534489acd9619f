import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { startApi, type Api } from './api-server'
import { BUNDLE, describeReport, runNode } from './cli'
import { Repo } from './repo'

export interface Job {
  workspace: Repo
  event?: string
  payload?: object
  /** `GITHUB_REF` and `GITHUB_SHA`. */
  env?: Record<string, string>
}

const repository = { default_branch: 'main' }

/** What `actions/checkout` does: `git init`, a fetch of one commit or of everything, and a forced checkout. */
function checkout(origin: Repo, commit: string, target: string, depth: number, branch?: string) {
  const workspace = Repo.init()
  workspace.git('remote', 'add', 'origin', origin.url)
  const what = depth > 0 ? [`--depth=${depth}`, 'origin'] : ['origin', '+refs/heads/*:refs/remotes/origin/*']
  const exact = depth > 0 || !branch ? [`+${commit}:${target}`] : []
  workspace.git('fetch', '-q', '--no-tags', '--prune', '--no-recurse-submodules', ...what, ...exact)
  workspace.git('checkout', '-q', '--force', ...(branch ? ['-B', branch] : []), target)
  return workspace
}

export function onBranch(origin: Repo, { branch = 'main', event = 'push', depth = 0, payload = {} } = {}): Job {
  const workspace = checkout(origin, origin.git('rev-parse', branch), `refs/remotes/origin/${branch}`, depth, branch)
  const env = { GITHUB_REF: `refs/heads/${branch}`, GITHUB_SHA: workspace.head }
  return { workspace, event, payload: { repository, ...payload }, env }
}

export function onPullRequest(origin: Repo, branch: string, { depth = 0, baseSha = 'main' } = {}): Job {
  const [base, head] = [origin.git('rev-parse', baseSha), origin.git('rev-parse', branch)]
  origin.git('checkout', '-q', '--detach', 'main')
  const merge = origin.merge(branch, `Merge ${head} into ${base}`).head
  origin.git('update-ref', 'refs/pull/7/merge', merge)
  origin.checkout('main')
  const payload = {
    repository,
    pull_request: { number: 7, base: { ref: 'main', sha: base }, head: { ref: branch, sha: head } },
  }
  return { workspace: checkout(origin, merge, 'refs/remotes/pull/7/merge', depth), event: 'pull_request', payload }
}

interface Extras {
  env?: Record<string, string>
  api?: Api
  bundle?: string
}

/** Starts the bundle as the runner does. */
export async function runAction(
  { workspace, event = 'push', payload = {}, env: ofJob }: Job,
  inputs: Record<string, string> = {},
  extras: Extras = {},
) {
  const files = new Repo().write({ 'event.json': JSON.stringify(payload), summary: '', output: '' })
  const api = await startApi(extras.api ?? (() => ({ status: 404 })))
  const env = {
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: workspace.root,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_SERVER_URL: 'https://git.example.com',
    GITHUB_API_URL: `${api.origin}/api/v3`,
    GITHUB_JOB: 'state',
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: files.path('event.json'),
    GITHUB_STEP_SUMMARY: files.path('summary'),
    GITHUB_OUTPUT: files.path('output'),
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...ofJob,
    ...extras.env,
  }
  const result = await runNode([extras.bundle ?? resolve(BUNDLE, 'index.js')], workspace.root, { env }).finally(
    api.stop,
  )
  const written = readFileSync(files.path('output'), 'utf8').replaceAll('\r\n', '\n')
  const outputs = Object.fromEntries(
    [...written.matchAll(/^([\w-]+)<<(.+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  )
  const annotations = [...result.stdout.matchAll(/^::(error|warning|notice) ?(.*?)::(.*?)\r?$/gm)].map(
    ([, level, properties, message]) => ({
      level,
      message: decodeURIComponent(message),
      ...Object.fromEntries(properties.split(',').map((pair) => pair.split('=').map(decodeURIComponent))),
    }),
  )
  const report = outputs.report ? describeReport(JSON.parse(outputs.report)) : undefined
  return { ...result, outputs, annotations, report: report!, summary: files.read('summary'), requests: api.requests }
}

// The pull requests from statefresh's branch, as the API tells them.
import * as v from 'valibot'
import { WITHDRAWN } from '../../render/pull-request'
import { Failure, messageOf } from '../../support/failure'
import { readList } from '../find-posts'
import { describeProblem, type GitHub } from '../github-client'

export const BRANCH = 'statefresh/fix'

const WITHDRAWN_MARKER = '<!-- statefresh: withdrawn -->'
const SETTLES = /^<!-- statefresh settles: ([0-9a-f ]*) -->/
// With their marker, this many keys leave most of the body to the reader.
const MOST_SETTLED = 1000

const Pull = v.object({
  number: v.number(),
  state: v.string(),
  html_url: v.string(),
  title: v.nullish(v.string()),
  body: v.nullish(v.string()),
  merged_at: v.nullish(v.string()),
  head: v.object({
    ref: v.string(),
    sha: v.pipe(v.string(), v.hexadecimal()),
    repo: v.nullish(v.object({ full_name: v.optional(v.string()) })),
  }),
})
export type Pull = v.InferOutput<typeof Pull>

export interface PullText {
  title: string
  body: string
}

/** The latest first. A fork's branch of the same name is someone else's. */
export async function listPulls(github: GitHub, state: 'open' | 'all'): Promise<Pull[]> {
  const { owner, repo } = github.repository
  const parameters = { state, head: `${owner}:${BRANCH}` }
  const pulls: Pull[] = []
  const list = { name: 'pull requests', entry: Pull, route: '/repos/{owner}/{repo}/pulls', parameters }
  for await (const pull of readList(github, list)) {
    const from = pull.head.repo?.full_name ?? `${owner}/${repo}`
    if (pull.head.ref === BRANCH && from.toLowerCase() === `${owner}/${repo}`.toLowerCase()) pulls.push(pull)
  }
  return pulls.sort((left, right) => right.number - left.number)
}

export function isOpen({ state }: Pull): boolean {
  return state === 'open'
}

/** Statefresh closed it, and so nobody has declined anything. */
export function isWithdrawn({ body }: Pull): boolean {
  return body?.startsWith(WITHDRAWN_MARKER) === true
}

/** Starts the body, and tells the tracking issue which findings it need not repeat. */
export function settledMarker(keys: string[]): string {
  return `<!-- statefresh settles: ${keys.slice(0, MOST_SETTLED).join(' ')} -->`
}

export function settledBy({ body }: Pull): Set<string> {
  return new Set(SETTLES.exec(body ?? '')?.[1]?.split(' '))
}

/** Opens the pull request, or brings the open one up to date. Returns its address. */
export async function keepPull(github: GitHub, open: Pull | undefined, base: string, text: PullText): Promise<string> {
  const { octokit, repository } = github
  if (open) {
    const isCurrent = open.title === text.title && open.body?.replaceAll('\r\n', '\n') === text.body
    if (!isCurrent) await octokit.rest.pulls.update({ ...repository, pull_number: open.number, ...text })
    return open.html_url
  }
  try {
    return (await octokit.rest.pulls.create({ ...repository, head: BRANCH, base, ...text })).data.html_url
  } catch (error) {
    // Another run may have opened it meanwhile, and a request that ended in an error may have been carried out.
    const other = (await listPulls(github, 'open')).find(isOpen)
    if (!other) throw error
    return keepPull(github, other, base, text)
  }
}

export async function withdrawPull({ octokit, repository }: GitHub, { number }: Pull): Promise<void> {
  const body = `${WITHDRAWN_MARKER}\n${WITHDRAWN}`
  await octokit.rest.pulls.update({ ...repository, pull_number: number, body, state: 'closed' })
}

/** Turns a refusal by the API into one message that names the permission or the setting. */
export async function askingFor<Result>(permission: string, what: string, request: Promise<Result>): Promise<Result> {
  try {
    return await request
  } catch (error) {
    if (/not permitted to create/i.test(messageOf(error))) {
      const help = `Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests". The changes are kept on \`${BRANCH}\`.`
      throw new Failure('api-refused', `${what}: the repository does not let Actions open one.`, help)
    }
    const help = `Check that the job's \`permissions\` are as \`statefresh init --auto-fix\` writes them, and run it again.`
    throw new Failure('api-refused', `${what}: ${describeProblem(error, permission, false)}.`, help)
  }
}

import * as v from 'valibot'
import { IncompleteAnswer, MOST_ATTEMPTS, problemOf, type GitHub, type Octokit } from './github-client'

const MOST_PAGES = 100

export interface List<Entry> {
  /** What it lists, for a warning. */
  name: string
  entry: v.GenericSchema<unknown, Entry>
  route: string
  parameters: Record<string, string | number>
}

/** Every entry, up to the page whose `Link` header has no next one; or an error. */
export async function* readList<Entry>({ octokit, repository }: GitHub, list: List<Entry>): AsyncGenerator<Entry> {
  const entries = v.array(list.entry)
  const origin = new URL(octokit.request.endpoint('GET /').url).origin
  let pages = 0

  // Octokit's paginator takes a truncated page or a 409 for an empty one, and sends the token to any linked host.
  async function wholePage(options: { url: string }): Promise<unknown> {
    if (++pages > MOST_PAGES || new URL(options.url).origin !== origin) throw new IncompleteAnswer(list.name)
    for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
      const response = await octokit.request({ ...options, method: 'GET' }).catch((error: unknown) => {
        throw (error as { status?: number }).status === 409 ? new IncompleteAnswer(list.name) : error
      })
      if (v.is(entries, response.data)) return response
    }
    throw new IncompleteAnswer(list.name)
  }

  const request = Object.assign(wholePage, { endpoint: octokit.request.endpoint.defaults({ url: list.route }) })
  const parameters = { ...repository, ...list.parameters, per_page: 100, page: 1 }
  for await (const { data } of octokit.paginate.iterator(
    request as unknown as Octokit['request'],
    parameters as never,
  )) {
    yield* v.parse(entries, data)
  }
}

/** What a comment and an issue have in common. */
export const Post = v.object({
  body: v.nullish(v.string()),
  user: v.nullish(v.object({ type: v.optional(v.string()), login: v.optional(v.string()) })),
})
export type Post = v.InferOutput<typeof Post>

/** Starts each post, so that a later run of the same step finds it. */
export function markerFor(id: string | undefined): string {
  return id === undefined ? '<!-- statefresh -->' : `<!-- statefresh: ${id} -->`
}

export async function isOwnPost({ octokit }: GitHub, { body, user }: Post, marker: string): Promise<boolean> {
  if (!body?.startsWith(marker)) return false
  // Anyone can type the marker, and a person's post is ours only if the token is theirs.
  return user?.type !== 'User' || user.login === (await tokenOwner(octokit))
}

async function tokenOwner(octokit: GitHub['octokit']): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login
  } catch (error) {
    // A workflow's own token belongs to no user.
    if (problemOf(error).kind === 'refused') return undefined
    throw error
  }
}

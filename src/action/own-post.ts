import * as v from 'valibot'
import { troubleOf, type GitHub } from './github-client'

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
    if (troubleOf(error).kind === 'refused') return undefined
    throw error
  }
}

import * as v from 'valibot'
import { MOST_ATTEMPTS, type GitHub } from './github-client'
import { IncompleteAnswer } from './github-trouble'

const PER_PAGE = 100
const MOST_PAGES = 100

const Comment = v.object({
  id: v.number(),
  body: v.nullish(v.string()),
  user: v.nullish(v.object({ type: v.optional(v.string()), login: v.optional(v.string()) })),
})
export type Comment = v.InferOutput<typeof Comment>

/** Every comment, or an error. Octokit's own paging takes a page that broke off, or a 409, for the end of the list. */
export async function* listComments(github: GitHub, pullRequest: number): AsyncGenerator<Comment> {
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { comments, isLast } = await readPage(github, pullRequest, page)
    yield* comments
    if (isLast) return
  }
  throw new IncompleteAnswer()
}

async function readPage(
  { octokit, repository }: GitHub,
  pullRequest: number,
  page: number,
): Promise<{ comments: Comment[]; isLast: boolean }> {
  const request = { ...repository, issue_number: pullRequest, per_page: PER_PAGE, page }
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const { data, headers } = await octokit.rest.issues.listComments(request)
    const { success, output } = v.safeParse(v.array(Comment), data)
    // A full page is not trusted to be the last, because a proxy may have dropped its `link` header.
    if (success) return { comments: output, isLast: output.length < PER_PAGE && !headers.link?.includes('rel="next"') }
  }
  throw new IncompleteAnswer()
}

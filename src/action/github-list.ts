import * as v from 'valibot'
import { MOST_ATTEMPTS } from './github-client'
import { IncompleteAnswer } from './github-trouble'

const PER_PAGE = 100
const MOST_PAGES = 100

export interface List<Entry> {
  /** What it lists, for a warning. */
  name: string
  entry: v.GenericSchema<unknown, Entry>
  request: (paging: { per_page: number; page: number }) => Promise<{ data: unknown; headers: { link?: string } }>
}

/** Every entry, or an error. Octokit's own paging takes a page that broke off, or a 409, for the end of the list. */
export async function* readList<Entry>(list: List<Entry>): AsyncGenerator<Entry> {
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { entries, isLast } = await readPage(list, page)
    yield* entries
    if (isLast) return
  }
  throw new IncompleteAnswer(list.name)
}

async function readPage<Entry>(list: List<Entry>, page: number): Promise<{ entries: Entry[]; isLast: boolean }> {
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const { data, headers } = await list.request({ per_page: PER_PAGE, page })
    const { success, output } = v.safeParse(v.array(list.entry), data)
    // A full page is not trusted to be the last, because a proxy may have dropped its `link` header.
    if (success) return { entries: output, isLast: output.length < PER_PAGE && !headers.link?.includes('rel="next"') }
  }
  throw new IncompleteAnswer(list.name)
}

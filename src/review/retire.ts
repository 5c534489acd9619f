import type { Project } from '../facts/project'
import type { Pair, ReviewRetired } from '../report/review-results'
import { readReviews, reviews } from './reviews'
import { withStore } from './store'

export function retireReview({ tree }: Project, pair: Pair): Promise<ReviewRetired> {
  return withStore(tree, async (store, save) => {
    const file = reviews.fileOf(pair)
    const record = (await readReviews(store)).get(file)
    if (record?.baseline) save(new Map([[file, reviews.retired(record)]]))
    return { schema: 'statefresh/review-retire/1', ...pair, retired: record?.baseline !== undefined }
  })
}

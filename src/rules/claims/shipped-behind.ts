import { verbFor } from '../../document/state/advice'
import { code, plural, shortHash } from '../../support/words'
import { directForm, statementOn, UNCHECKED, type ClaimKind, type Outcome } from './claim'
import { isOwn, mentionsIn } from './shared/issue-numbers'

// At most this many times `max-commits` commits are read, so that the cost does not grow with the history.
const WINDOW = 10

const newestEntry = directForm({
  find(file) {
    const limit = file.settings.limits['max-commits']
    const cited = (file.shipped ?? []).flatMap((entry) => mentionsIn(file.document, entry))
    cited.sort((left, right) => right.number - left.number)
    const statement = statementOn(file, cited[0]?.line)
    return statement && limit !== undefined ? [{ statement, line: cited[0]?.line, cited, limit, key: 'newest' }] : []
  },

  async judge({ cited: mentions, limit }, { file, mainLine }): Promise<Outcome> {
    const own = await Promise.all(mentions.map((mention) => isOwn(mention, mainLine)))
    const numbers = mentions.filter((_, index) => own[index]).map(({ number }) => number)
    const merges = await mainLine.mergedPullRequests(
      Math.min(1e6, Math.max(1000, limit * WINDOW)),
      file.settings.counting.scope,
    )
    const [highest = Infinity] = numbers
    const position = merges.findIndex(({ pullRequest = 0 }) => numbers.includes(pullRequest))
    // A higher number that git does not show yet, such as the pull request at hand, is newer than anything.
    const isExact = merges.some(({ pullRequest }) => pullRequest === highest)
    const later = isExact ? merges.slice(0, position) : merges.filter(({ pullRequest = 0 }) => pullRequest > highest)
    const [newest] = later
    if (!newest || later.length <= limit) return UNCHECKED
    const cited = (isExact ? merges[position]?.pullRequest : undefined) ?? highest
    const distance = `${isExact ? '' : 'at least '}${plural(later.length, 'merged pull request')}`
    return {
      confidence: 'proved',
      message: `Last Shipped ends at ${code(`#${cited}`)}, ${distance} behind ${code(`#${newest.pullRequest ?? ''}`)} (${shortHash(newest.commit)}); the limit (\`max-commits\`) is ${limit}.`,
      help: `Run ${verbFor(file, 'sync')} to list the recent work.`,
      evidence: [{ note: 'the newest merge', commit: newest.commit }],
    }
  },
})

export const shippedBehind: ClaimKind = {
  id: 'shipped-behind',
  summary: 'The newest pull request in Last Shipped is over `max-commits` merges behind the branch.',
  forms: [newestEntry],
}

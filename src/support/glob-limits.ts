// A glob becomes a regular expression that backtracks. These limits bound how long matching it can take.

const LONGEST_GLOB = 1000
const MOST_WILDCARDS = 20
const MOST_COMBINATIONS = 10_000

const WILDCARD = /\*+|\+/g
const REPEATED_GROUP = /[*+]\(([^)]*)\)|[)}]\+(?!\()/g

/** Completes "The glob …", where it is beyond the limits whatever it is matched against. */
export function globProblem(glob: string): string | undefined {
  if (glob.length > LONGEST_GLOB) return 'is over 1,000 characters long'
  if ((glob.match(WILDCARD) ?? []).length > MOST_WILDCARDS) return `has over ${MOST_WILDCARDS} wildcards`
  if (combinations(glob) > MOST_COMBINATIONS) return 'has over 10,000 combinations of alternatives'
  const isAmbiguous = [...glob.matchAll(REPEATED_GROUP)].some(([, body = '']) => !repeatsInOneWay(body))
  return isAmbiguous ? 'repeats a group that can match in several ways' : undefined
}

/** For a path, an upper bound on the ways in which the glob's wildcards and alternatives can divide it. */
export function waysToMatch(glob: string): (path: string) => number {
  const alternatives = combinations(glob)
  // Leave out the wildcards that can end in only one place: the last one, and the last `*` of each path segment.
  const followers = [...glob.matchAll(WILDCARD)].slice(0, -1).flatMap(({ 0: wildcard, index }) => {
    const rest = glob.slice(index + wildcard.length)
    return wildcard === '*' && /^[^*+({[]*\//.test(rest) ? [] : [/^[\w ./-](?![?+])/.exec(rest)?.[0] ?? '']
  })
  // Each other one can end at every occurrence of the literal character after it, or anywhere if none follows.
  return (path) => followers.reduce((ways, follower) => ways * path.split(follower).length, alternatives)
}

function combinations(glob: string): number {
  const openGroups: number[] = []
  let product = 1
  for (const [token] of glob.matchAll(/\\.|\[[^\]]*\]|\??\(|\)\??|[{},|]/g)) {
    const optional = Number(token === '?(' || token === ')?')
    if (/^(?:\??\(|\{)$/.test(token)) openGroups.push(1 + optional)
    else if (/^[)}]/.test(token)) product *= (openGroups.pop() ?? 1) + optional
    else if (/^[,|]/.test(token)) openGroups.push((openGroups.pop() ?? 1) + 1)
  }
  return product
}

/** One character class, or plain words of which none starts another. */
function repeatsInOneWay(body: string): boolean {
  if (/^\[[^\]]+\]\]?$/.test(body)) return true
  const words = body.split('|').sort()
  return words.every((word, index) => /^[\w.-]+$/.test(word) && !words[index + 1]?.startsWith(word))
}

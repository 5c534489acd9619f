import picomatch from 'picomatch'

export type Matcher = (path: string) => boolean

/** A pattern always matches itself, so that a path such as `app/[id]/STATE.md` needs no escaping. */
export function globMatcher(pattern: string): Matcher {
  const matches = picomatch(pattern, { dot: true, nonegate: true })
  return (path) => path === pattern || matches(path)
}

import { posix } from 'node:path'

const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i
/** A segment that is empty, `.` or `..`. */
const NEEDS_NORMALISING = /(?:^|\/)\.{0,2}(?:\/|$)/

/** The path that a link names, without query or fragment. Undefined for a URL, or a link within the page. */
export function linkedPath(url: string): string | undefined {
  const path = url.replace(/[?#][^]*$/, '')
  if (path === '' || HAS_SCHEME.test(path)) return undefined
  try {
    return decodeURIComponent(path)
  } catch {
    return path
  }
}

/** As a renderer resolves it: from the root where it starts with `/`, else from the linking file. */
export function resolveFrom(file: string, path: string): string {
  const joined = path.startsWith('/') ? `.${path}` : file.slice(0, file.lastIndexOf('/') + 1) + path
  return NEEDS_NORMALISING.test(joined) ? posix.normalize(joined).replace(/\/$/, '') : joined
}

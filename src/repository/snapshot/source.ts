import escapeRegExp from 'escape-string-regexp'
import type { Query } from './snapshot'

const NOT_SOURCE =
  /\.(?:md[cx]?|markdown|rst|adoc|txt|lock|sum|log|patch|diff|map|snap|svg|png|jpe?g|gif|ico|webp|pdf|woff2?|ttf|zip|gz|mp[34]|wasm|jsonl)$|-lock\.\w+$|(?:^|\/)(?:change(?:s|log)|\.changeset\/|\.planning\/|node_modules\/)[^/]*$|^\.statefresh\/|^docs?\/.*\.(?:html|json|ipynb)$/i

const RECORDED_DATA =
  /(?:^|[/_])(?:tests?|testdata|fixtures?|cassettes|snapshots?)[/_].*\.(?:json|ya?ml|xml|html|csv|har)$/i

/** Docs, changelogs and recorded test data are not source: they go on naming what the code has dropped. */
export function isSource(path: string): boolean {
  return !(NOT_SOURCE.test(path) || RECORDED_DATA.test(path)) || /(?:CMakeLists|requirements[\w-]*)\.txt$/.test(path)
}

/** A search of the source for a word. `pattern` is the regular expression that a file must match. */
export function wordInSource(word: string, pattern = String.raw`\b${escapeRegExp(word)}\b`): Query {
  let compiled: RegExp | undefined
  return {
    key: pattern,
    among: isSource,
    clues: [word],
    decidedBy: [[pattern]],
    resultsIn: (text) => ((compiled ??= new RegExp(pattern)).test(text) ? [word] : []),
  }
}

export function isTest(path: string): boolean {
  return /(?:^|[/_.-])(?:tests?|spec|e2e|bench\w*)[/_.-]|Tests?[./]/.test(path)
}

/** A name's words in each way of joining them, for a search that ignores letter case. */
export function spellingsOf(name: string): string[] {
  const words = name.split(/[ _.-]+|(?<=[a-z])(?=[A-Z])/).filter(Boolean)
  return [...new Set(['', '_', '-', '.'].map((joint) => words.join(joint)))]
}

const RETIREMENT_MARK =
  /(?<![a-z])(?:archived?|archives|attic|backups?|bak|bkp|deprecated|disabled|graveyard|legacy|obsolete|old|orig|outdated|retired|superseded|trash|unused)(?![a-z])|~$|(?<=\.[a-z]+\.)(?:off|save|[\d-]+)$/g

/** Whether the new path has a mark of an archive or a backup that the old one lacked. */
export function isRetiredTo(former: string, path: string): boolean {
  // `archive.ts` is code about archives, and not one itself.
  const marksIn = (text: string): string[] =>
    text
      .replace(/(?<=^|\/)[a-z]+(?=\.[^/]+$)/, 'name')
      .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
      .toLowerCase()
      .match(RETIREMENT_MARK) ?? []
  return marksIn(path).some((mark) => !marksIn(former).includes(mark))
}

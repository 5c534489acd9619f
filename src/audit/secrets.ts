// The record is committed, and an agent writes its words. So it must hold no value that the repository does not already publish.
import { posix } from 'node:path'
import { ignoredEntries } from '../repository/git/files'
import type { Project } from '../repository/project/project'
import { snapshotOf } from '../repository/snapshot/on-disk'
import { STORE_PATH } from '../settings/config'
import { collapse, decodeText, splitLines } from '../support/text'
import { isAtOrUnder } from '../support/paths'
import { code } from '../support/words'

const SHORTEST_SECRET = 8
const MOST_BYTES = 1024 * 1024
const ENV_FILE = /(?:^|\.)env(?:rc)?(?:[.-]|$)|\.vars$/i

interface Secret {
  value: string
  /** Where it is from, in words that may be shown. */
  source: string
}

export class Secrets {
  private constructor(
    private readonly project: Project,
    private readonly candidates: Secret[],
  ) {}

  static async of(project: Project, env: NodeJS.ProcessEnv): Promise<Secrets> {
    const inVariables = Object.entries(env).flatMap(([name, text = '']) =>
      splitLines(text).map((value) => ({ value, source: `the variable ${code(name)}` })),
    )
    const inFiles = (await privateFiles(project)).flatMap(([path, text = '']) =>
      splitLines(text).flatMap((line, index) =>
        valuesIn(line).map((value) => ({ value, source: code(`${path}:${index + 1}`) })),
      ),
    )
    const candidates = [...inVariables, ...inFiles]
      .flatMap(({ value, source }) => [collapse(value), ...partsOf(value)].map((part) => ({ value: part, source })))
      .filter(({ value }) => value.length >= SHORTEST_SECRET)
      .sort((left, right) => right.value.length - left.value.length)
    return new Secrets(project, candidates)
  }

  /** Where the first secret in the texts is from. It is also found where backslashes escape it, as in a pattern. */
  async sourceOfAnyIn(texts: readonly string[]): Promise<string | undefined> {
    const text = collapse(texts.join('\n'))
    return (await this.foundIn(`${text}\n${text.replaceAll('\\', '')}`))[0]?.source
  }

  async masked(text: string): Promise<string> {
    return (await this.foundIn(text)).reduce((rest, { value }) => rest.replaceAll(value, '***'), text)
  }

  private async foundIn(text: string): Promise<Secret[]> {
    const present = this.candidates.filter(({ value }) => text.includes(value))
    const arePublished = await Promise.all(present.map(({ value }) => this.isPublished(value)))
    return present.filter((_, index) => !arePublished[index])
  }

  private async isPublished(value: string): Promise<boolean> {
    const { tree } = this.project
    const withheld = await tree.withheld()
    const among = (path: string): boolean =>
      tree.tracked.get(path)?.sparse === false && !withheld.has(path) && !isAtOrUnder(path, STORE_PATH)
    if ([...tree.tracked.keys()].some((path) => path.includes(value))) return true
    const resultsIn = (text: string): string[] => (text.includes(value) ? [value] : [])
    return (await snapshotOf(tree).search({ key: `published ${value}`, among, resultsIn })).found.size > 0
  }
}

/** The `.env` files that git does not track, and the files whose text it does not store. */
async function privateFiles({ tree, repository }: Project): Promise<[path: string, text?: string][]> {
  const [ignored, untracked, withheld, read] = await Promise.all([
    ignoredEntries(repository.git),
    tree.untracked(),
    tree.withheld(),
    tree.scanner(MOST_BYTES),
  ])
  const envFiles = [...ignored.flatMap((path) => (path.endsWith('/') ? tree.entries(path) : path)), ...untracked]
    .filter((path) => ENV_FILE.test(posix.basename(path)))
    .map(async (path): Promise<[string, string?]> => [path, await tree.tryReadLocalText(path)])
  // Git LFS publishes its files elsewhere, and they can hold millions of values.
  const others = [...withheld]
    .filter(([, filter]) => filter !== 'lfs')
    .map(([path]): [string, string?] => [path, decodeText(read(path) ?? Buffer.alloc(0))])
  return [...(await Promise.all(envFiles)), ...others]
}

/** In any format: what follows the line's key, if it has one, and each quoted text that is no key. */
function valuesIn(line: string): string[] {
  const value = line.replace(/^[\s#-]*(?:export )?["']?[\w.-]+["']?\s*(?:=(?!=*$)|:(?!\/\/))/, '').replace(/\s#.*/, '')
  const quoted = [...line.matchAll(/(["'`])(.*?)\1(\s*:)?/g)].flatMap(([, , text = '', colon]) => (colon ? [] : text))
  return [value, ...quoted]
}

/** What may be a secret by itself: the password in an address, a cell or an element's text, and any word with a digit in it. */
function partsOf(value: string): string[] {
  const password = /\/\/[^\s/:@]*:([^\s@]+)@/.exec(value)?.slice(1) ?? []
  const cells = value.split(/<[^<>]*>|[,;\t]/).filter((cell) => !/\s/.test(cell))
  const words = value.match(/[\w+-]+/g)?.filter((word) => /\d/.test(word) && /[a-z]/i.test(word)) ?? []
  return [...password, ...cells, ...words]
}

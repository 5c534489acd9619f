// The record is committed, and an agent writes its words. So it must hold no value that the repository does not already publish.
import { posix } from 'node:path'
import { ignoredEntries } from '../repository/git/files'
import type { Project } from '../repository/project/project'
import { STORE_PATH } from '../settings/config'
import { snapshotOf } from '../repository/snapshot/on-disk'
import { decodeText } from '../support/encoding'
import { isAtOrUnder } from '../support/paths'
import { collapse, splitLines } from '../support/text'

const SHORTEST_SECRET = 8
const MOST_BYTES = 1024 * 1024
const ENV_FILE = /(?:^|\.)env(?:rc)?(?:[.-]|$)/i

export class Secrets {
  private constructor(
    private readonly project: Project,
    /** Longest first. */
    private readonly values: string[],
  ) {}

  static async of(project: Project, env: NodeJS.ProcessEnv): Promise<Secrets> {
    const lines = (await privateTexts(project)).flatMap(splitLines)
    const whole = [...Object.values(env).flatMap((value = '') => splitLines(value)), ...lines.flatMap(valuesIn)]
    const values = new Set(whole.flatMap((value) => [collapse(value), passwordIn(value)]))
    const long = [...values].filter(({ length }) => length >= SHORTEST_SECRET)
    return new Secrets(
      project,
      long.sort((left, right) => right.length - left.length),
    )
  }

  /** Also where backslashes escape them, as in a pattern. */
  async areIn(texts: readonly string[]): Promise<boolean> {
    const text = collapse(texts.join('\n'))
    return (await this.foundIn(`${text}\n${text.replaceAll('\\', '')}`)).length > 0
  }

  async masked(text: string): Promise<string> {
    return (await this.foundIn(text)).reduce((rest, value) => rest.replaceAll(value, '***'), text)
  }

  private async foundIn(text: string): Promise<string[]> {
    const candidates = this.values.filter((value) => text.includes(value))
    const arePublished = await Promise.all(candidates.map((value) => this.isPublished(value)))
    return candidates.filter((_, index) => !arePublished[index])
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
async function privateTexts({ tree, repository }: Project): Promise<string[]> {
  const [ignored, untracked, withheld, read] = await Promise.all([
    ignoredEntries(repository.git),
    tree.untracked(),
    tree.withheld(),
    tree.scanner(MOST_BYTES),
  ])
  const envFiles = [...ignored.flatMap((path) => (path.endsWith('/') ? tree.entries(path) : path)), ...untracked]
    .filter((path) => ENV_FILE.test(posix.basename(path)))
    .map((path) => tree.tryReadLocalText(path))
  // Git LFS publishes its files elsewhere, and they can hold millions of values.
  const others = [...withheld].flatMap(([path, cause]) => (cause === 'lfs' ? [] : (read(path) ?? [])))
  return [...(await Promise.all(envFiles)), ...others.map(decodeText)].filter((text) => text !== undefined)
}

/** In any format: the line, what follows its first `=` or `:`, and each quoted text that is no key. */
function valuesIn(line: string): string[] {
  const value = line.replace(/^[^=:]*[=:]/, '').replace(/\s#.*/, '')
  const quoted = [...line.matchAll(/(["'`])(.*?)\1(\s*:)?/g)].flatMap(([, , text = '', colon]) => (colon ? [] : text))
  return [line, value, ...quoted]
}

function passwordIn(url: string): string {
  return /\/\/[^\s/:@]*:([^\s@]+)@/.exec(url)?.[1] ?? ''
}

import { afterAll } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

export const NOW = '2026-08-01T12:00:00Z'

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'statefresh-')))
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }))

export function scratchFolder() {
  return mkdtempSync(join(scratch, 't'))
}

const gitConfig = join(scratch, 'gitconfig')
writeFileSync(
  gitConfig,
  `[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n[maintenance]\nauto = false
[uploadpack]\nallowFilter = true\nallowAnySHA1InWant = true\n[protocol "file"]\nallow = always\n[core]\nfsync = none\n[fastimport]\nunpackLimit = 0\n`,
)

/** Nothing of the developer's or the CI machine's own settings reaches a test. */
export const cleanEnv: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(GIT|INPUT_|RUNNER_|CLAUDE|NODE_|NO_COLOR|FORCE_COLOR)|_PROXY$/i.test(name),
    ),
  ),
  GIT_CONFIG_GLOBAL: gitConfig,
  GIT_CONFIG_NOSYSTEM: '1',
}

type Files = Record<string, string | Buffer>

export class Repo {
  private static empty?: Repo

  /** When the next commits are made. */
  clock = NOW

  constructor(readonly root = scratchFolder()) {}

  static init(...options: string[]) {
    const repo = new Repo()
    if (options.length > 0) repo.git('init', '-q', '--template=', ...options)
    // Starting a process is most of what a test costs.
    else cpSync((Repo.empty ??= Repo.init('--initial-branch=main')).root, repo.root, { recursive: true })
    return repo
  }

  static with(files: Files, at = NOW) {
    return Repo.init().at(at).commit(files)
  }

  get url() {
    return pathToFileURL(this.root).href
  }

  get head() {
    return this.git('rev-parse', 'HEAD')
  }

  at(instant: string) {
    this.clock = instant.length === 10 ? `${instant}T12:00:00Z` : instant
    return this
  }

  git(...args: string[]) {
    return this.pipe('', ...args)
  }

  pipe(input: string | Buffer, ...args: string[]) {
    const env = { ...cleanEnv, GIT_AUTHOR_DATE: this.clock, GIT_COMMITTER_DATE: this.clock }
    return execFileSync('git', args, { cwd: this.root, env, input, encoding: 'utf8', stdio: 'pipe' }).trim()
  }

  path(file: string) {
    return join(this.root, file)
  }

  read(file: string) {
    return readFileSync(this.path(file), 'utf8')
  }

  write(files: Files) {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true })
      writeFileSync(this.path(file), content)
    }
    return this
  }

  commit(files: Files = {}, message = 'Change') {
    this.write(files).git('add', '-A')
    this.git('commit', '-q', '--allow-empty', '-m', message)
    return this
  }

  branch(name: string) {
    this.git('checkout', '-q', '-b', name)
    return this
  }

  checkout(name: string) {
    this.git('checkout', '-q', name)
    return this
  }

  merge(branch: string, message = `Merge ${branch}`) {
    this.git('merge', '-q', '--no-ff', '-m', message, branch)
    return this
  }

  squash(branch: string, message = `Squash ${branch}`) {
    this.git('merge', '-q', '--squash', branch)
    return this.commit({}, message)
  }

  /** Many commits at once. Without a file they are empty, so they never conflict. */
  advance(
    count: number,
    each: (index: number) => { file?: string; text?: string; message?: string; at?: string } = () => ({}),
  ) {
    if (count === 0) return this
    const [parent, ref] = this.git('rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD').split('\n')
    const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`
    const stream = Array.from({ length: count }, (_, index) => {
      const { file, text = `${parent} ${index}\n`, message = `Work ${index} on ${ref}`, at = this.clock } = each(index)
      const who = `Test <test@example.com> ${Math.floor(Date.parse(at) / 1000)} +0000`
      const change = file ? `M 644 inline ${file}\n${data(text)}` : ''
      return `commit ${ref}\ncommitter ${who}\n${data(message)}${index === 0 ? `from ${parent}\n` : ''}${change}\n`
    })
    this.pipe(stream.join(''), 'fast-import', '--quiet')
    this.git('reset', '-q', '--hard')
    return this
  }

  clone(...options: string[]) {
    const copy = new Repo().at(this.clock)
    copy.git('clone', '-q', '--template=', ...options, this.url, '.')
    return copy
  }
}

export const gitAccess = { env: cleanEnv }

/** An environment in which git notes each process that starts, and a way to read the notes. */
export function tracingGit() {
  const trace = new Repo().write({ log: '' })
  return {
    env: { GIT_TRACE: trace.path('log') },
    commands: () => trace.read('log').match(/(?<=built-in: git )[\w-]+/g) ?? [],
  }
}

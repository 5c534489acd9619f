import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'

export interface SyntheticCommit {
  message: string
  at: Date
  files: Record<string, string>
}

export function git(root: string, args: string[], input?: string): string {
  return execFileSync('git', args, { cwd: root, input, encoding: 'utf8', maxBuffer: Infinity }).trim()
}

/** A checked-out repository with one line of history, made by a single git process. */
export function syntheticRepository(root: string, commits: SyntheticCommit[]): string {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`
  const stream = commits.map(({ message, at, files }) => {
    const changes = Object.entries(files).map(([path, text]) => `M 644 inline ${path}\n${data(text)}`)
    return `commit refs/heads/main\ncommitter dev <dev@example.com> ${Math.floor(at.getTime() / 1000)} +0000\n${data(message)}${changes.join('')}`
  })
  mkdirSync(root, { recursive: true })
  git(root, ['init', '--quiet', '--initial-branch=main'])
  git(root, ['fast-import', '--quiet'], stream.join('\n'))
  git(root, ['reset', '--quiet', '--hard'])
  return root
}

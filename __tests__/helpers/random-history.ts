import * as fc from 'fast-check'
import { Repo } from './repo'

const BRANCHES = ['main', 'one', 'two']

/** A commit on one branch, which may merge another, and may edit one of several files. */
export function steps(files: number, { merges = true, maxLength = 25 } = {}) {
  const branch = fc.constantFrom(...(merges ? BRANCHES : ['main']))
  const step = fc.record({
    branch,
    merged: fc.option(branch, { freq: 2 }),
    edited: fc.subarray([...Array(files).keys()]),
    theirs: fc.boolean(),
  })
  return fc.array(step, { minLength: 4, maxLength, size: 'max' })
}

type Step = { branch: string; merged: string | null; edited: number[]; theirs: boolean }

/** One commit every nine hours from 1 July 2026. Every edit gives a file a text that it never had. */
export function buildHistory(history: Step[], paths: string[], textOf: (path: string, version: number) => string) {
  const start = { mark: 1, versions: paths.map(() => 0) }
  const tips = Object.fromEntries(BRANCHES.map((name) => [name, start]))
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`
  const commit = (branch: string, mark: number, parents: string, versions: number[]) =>
    `commit refs/heads/${branch}\nmark :${mark}\ncommitter T <t@example.com> ${Date.UTC(2026, 6, 1, mark * 9) / 1000} +0000\n${data(`Step ${mark}`)}${parents}` +
    paths.map((path, index) => `M 644 inline ${path}\n${data(textOf(path, versions[index]))}`).join('')

  const stream = history.map(({ branch, merged, edited, theirs }, index) => {
    const [mark, own] = [index + 2, tips[branch]]
    const other = merged && tips[merged] !== own ? tips[merged] : undefined
    const versions = (other && theirs ? other : own).versions.map((version, file) =>
      edited.includes(file) ? mark : version,
    )
    tips[branch] = { mark, versions }
    return commit(branch, mark, `from :${own.mark}\n${other ? `merge :${other.mark}\n` : ''}`, versions)
  })
  const repo = Repo.init()
  repo.pipe([commit('main', 1, '', start.versions), ...stream].join('\n'), 'fast-import', '--quiet')
  repo.git('reset', '-q', '--hard')
  return repo
}

// Repositories with instruction files, some of whose references have died.
import { daysBefore } from '../../src/support/calendar'
import { git, syntheticRepository, type SyntheticCommit } from '../examples/synthetic-repository'
import { NOW, times, work } from './repositories'

export function source(index: number): string {
  return `src/d${index % 200}/m${index}.ts`
}

export function handler(index: number): string {
  return `export class Handler${index}Base {}\n${'// A line of source, of ordinary length.\n'.repeat(40)}`
}

/** Two lines in three have a reference: a path, or the symbol that `handler` puts there. */
function guideLine(index: number, path: string): string {
  return (
    [`- \`${path}\` takes requests.`, `- \`Handler${index}Base\` retries them.`, `- Keep rule ${index} in mind.`][
      index % 3
    ] ?? ''
  )
}

export function remove(root: string, paths: string[]): string {
  git(root, ['rm', '-q', ...paths])
  git(root, ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'Tidy'])
  return root
}

/** A guide written over 20 early commits, one in ten of whose references then dies. `size` counts files and commits. */
export function instructedRepository(root: string, { references = 200, size = 20_000 } = {}): string {
  const lines = references * 1.5
  const start = {
    message: 'Start',
    at: daysBefore(NOW, 1000),
    files: Object.fromEntries(times(size, (index) => [source(index), handler(index)])),
  }
  const guides = times(20, (step) => ({
    message: 'Extend the guide',
    at: daysBefore(NOW, 999 - step),
    files: {
      'CLAUDE.md': `${times(((step + 1) * lines) / 20, (index) => guideLine(index, source(index))).join('\n')}\n`,
    },
  }))
  syntheticRepository(root, [start, ...guides, ...work(size, 1, NOW, (index) => source(lines + (index % (size / 4))))])
  return remove(
    root,
    times(lines / 10, (index) => source(index * 10)),
  )
}

/** Each package comes in a commit of its own, with 30 files and a guide of 20 references, of which two then die. */
export function instructedMonorepo(root: string, packages: number): string {
  const folder = (index: number): string => `packages/p${Math.floor(index / 30)}`
  const inPackage = (index: number): string => `lib/m${index}.ts`
  const path = (index: number): string => `${folder(index)}/${inPackage(index)}`
  const additions = times(packages, (step): SyntheticCommit => {
    const own = times(30, (index) => step * 30 + index)
    return {
      message: `Add package ${step}`,
      at: daysBefore(NOW, 1000 - step),
      files: {
        ...Object.fromEntries(own.map((index) => [path(index), handler(index)])),
        [`${folder(step * 30)}/CLAUDE.md`]: `${own.map((index) => guideLine(index, inPackage(index))).join('\n')}\n`,
      },
    }
  })
  syntheticRepository(root, [...additions, ...work(1000, 1, NOW)])
  return remove(
    root,
    times(packages * 3, (index) => path(index * 10)),
  )
}

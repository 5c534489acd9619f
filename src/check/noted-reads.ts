// Lets a narrowed check pass over most files and forms. A whole check notes what each form read for each file, at one commit.
// If the work since that commit has touched none of it, the form's claims come out as they did there, so none is newly false.
import type { Audit } from '../audit/audit'
import type { RepositoryHistory } from '../repository/history/repository-history'
import { ReadRecorder, type Reads } from '../repository/snapshot/reads'
import type { Snapshot } from '../repository/snapshot/snapshot'
import type { Form } from '../rules/claims/claim'
import { CLAIM_KINDS } from '../rules/registry'
import { remember } from '../support/collections'
import { changesIn, commitsOfWork, touches } from './work-changes'

const FORMS = CLAIM_KINDS.flatMap(({ forms }) => forms)

interface FileReads {
  path: string
  /** What decides which claims the file makes. */
  own: Reads
  /** For each form that found a claim, by its index in `FORMS`. Without `reads`, any change may touch it. */
  forms: { index: number; reads?: Reads }[]
}

interface Note {
  files: FileReads[]
  /** What git ignored then. No diff shows such a file come or go. */
  ignored: readonly string[]
}

interface Source {
  history: RepositoryHistory
  audit?: Audit
}

/** Records what is read for one file, and apart from that for each form. */
export class FileRecorder {
  readonly own: ReadRecorder
  readonly forms = new Map<Form, ReadRecorder>()

  constructor(
    private readonly workTree: Snapshot,
    realPath: string,
  ) {
    this.own = new ReadRecorder(workTree, [realPath])
  }

  snapshotFor(form: Form): ReadRecorder {
    return remember(this.forms, form, () => new ReadRecorder(this.workTree))
  }
}

export function hasNotedReads(source: Source): boolean {
  return noteAt(source, source.history.repository.head) !== undefined
}

/** The reads were of the work tree, so they are HEAD's only where no uncommitted change touches them. */
export async function noteReads(source: Source, recorded: { path: string; recorder?: FileRecorder }[]): Promise<void> {
  const { history } = source
  const { head, cache } = history.repository
  if (head === undefined) return
  const [uncommitted, ignored] = await Promise.all([changesIn(history, [head]), history.project.tree.ignored()])
  if (!uncommitted) return
  const atHead = (reads?: Reads): Reads | undefined => (reads && !touches(uncommitted, reads) ? reads : undefined)
  const files = recorded.flatMap(({ path, recorder }): FileReads[] => {
    const own = atHead(recorder?.own.reads())
    if (!recorder || !own) return []
    const forms = [...recorder.forms].map(([form, each]) => ({
      index: FORMS.indexOf(form),
      reads: atHead(each.reads()),
    }))
    return [{ path, own, forms }]
  })
  cache.set('reads', keyOf(source, head), { files, ignored } satisfies Note)
}

/** By file, the forms whose reads the work since the fork point has touched. For a file that is absent, that may be any. */
export async function touchedForms(source: Source): Promise<Map<string, Form[]> | undefined> {
  const { history } = source
  const { fork, project } = history
  const note = noteAt(source, fork)
  const commits = note && fork !== undefined && (await commitsOfWork(history, fork))
  if (!commits) return undefined
  const [inGit, ignored] = await Promise.all([changesIn(history, commits), project.tree.ignored()])
  if (!inGit) return undefined

  const changes = { ...inGit, cameOrWent: [...inGit.cameOrWent, ...inOnlyOne(note.ignored, ignored)] }
  const touchedAmong = (forms: FileReads['forms']): Form[] =>
    forms.filter(({ reads }) => !reads || touches(changes, reads)).flatMap(({ index }) => FORMS[index] ?? [])
  const unedited = note.files.filter(({ own }) => !touches(changes, own))
  return new Map(unedited.map(({ path, forms }) => [path, touchedAmong(forms)]))
}

function noteAt(source: Source, commit: string | undefined): Note | undefined {
  return source.history.repository.cache.get('reads', keyOf(source, commit)) as Note | undefined
}

function keyOf({ history: { project, repository }, audit }: Source, commit: string | undefined): unknown[] {
  return [project.tree.root, commit, repository.isShallow, project.settings, audit?.records]
}

function inOnlyOne(left: readonly string[], right: readonly string[]): string[] {
  const [inLeft, inRight] = [new Set(left), new Set(right)]
  return [...left, ...right].filter((path) => inLeft.has(path) !== inRight.has(path))
}

// Lets the stop hook skip most files and forms. The start hook's check notes what each form read for each file, at one commit.
// If the work since that commit has changed none of it, the form gives the same outcomes, so no claim is newly false.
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

/** The parts of a run that decide which note applies. */
interface NoteScope {
  history: RepositoryHistory
  audit?: Audit
}

/** Records the reads for one file: `own` for finding its claims, and one recorder for each form that judges them. */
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

export function hasNotedReads(scope: NoteScope): boolean {
  return noteAt(scope, scope.history.repository.head) !== undefined
}

/** Stores the reads under HEAD. They were made in the work tree, so any that an uncommitted change touches are left out. */
export async function noteReads(
  scope: NoteScope,
  recorded: { path: string; recorder?: FileRecorder }[],
): Promise<void> {
  const { history } = scope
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
  cache.set('reads', keyOf(scope, head), { files, ignored } satisfies Note)
}

/** By file, the forms whose reads the work has touched. Every form must run for a file that is not in the map, or without a map. */
export async function touchedForms(scope: NoteScope): Promise<Map<string, Form[]> | undefined> {
  const { history } = scope
  const { fork, project } = history
  const note = noteAt(scope, fork)
  const commits = note && fork !== undefined && (await commitsOfWork(history, fork))
  if (!commits) return undefined
  const [inGit, ignored] = await Promise.all([changesIn(history, commits), project.tree.ignored()])
  if (!inGit) return undefined

  const changes = { ...inGit, cameOrWent: [...inGit.cameOrWent, ...inOnlyOne(note.ignored, ignored)] }
  const touchedAmong = (forms: FileReads['forms']): Form[] =>
    forms.filter(({ reads }) => !reads || touches(changes, reads)).flatMap(({ index }) => FORMS[index] ?? [])
  const withSameClaims = note.files.filter(({ own }) => !touches(changes, own))
  return new Map(withSameClaims.map(({ path, forms }) => [path, touchedAmong(forms)]))
}

function noteAt(scope: NoteScope, commit: string | undefined): Note | undefined {
  return scope.history.repository.cache.get('reads', keyOf(scope, commit)) as Note | undefined
}

function keyOf({ history: { project, repository }, audit }: NoteScope, commit: string | undefined): unknown[] {
  return [project.tree.root, commit, repository.isShallow, project.settings, audit?.records]
}

function inOnlyOne(left: readonly string[], right: readonly string[]): string[] {
  const [inLeft, inRight] = [new Set(left), new Set(right)]
  return [...left, ...right].filter((path) => inLeft.has(path) !== inRight.has(path))
}

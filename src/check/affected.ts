// Narrows a check to the statements that a change may have made false. Most of a check's time goes into the history of
// claims that fail now, and failed in just the same way before the change. This only chooses, and the engine still judges.
// It does not compare excuses, so it passes over a claim that failed before the change and has only lost its excuse.
import { posix } from 'node:path'
import type { Statement } from '../document/language/statements'
import type { RepositoryHistory } from '../repository/history/repository-history'
import type { Snapshot } from '../repository/snapshot/snapshot'
import {
  UNCHECKED,
  type CheckedFile,
  type Claim,
  type ClaimContext,
  type Form,
  type Outcome,
} from '../rules/claims/claim'
import { CLAIM_KINDS, claimLevel } from '../rules/registry'
import { oncePer } from '../support/collections'
import { ifPossible } from '../support/failure'
import { lookUpNow, type ClaimChecker } from './claim-checker'
import { commitsOfWork } from './work-changes'

interface Work {
  /** The repository before the work, and at each of its commits. */
  earlier: Snapshot[]
  /** The lines that it removed from any file. */
  removed: string
}

/** Undefined where that may be any of them, as in a file that the change added or edited. */
export async function affectedStatements(
  { history, file, context }: ClaimChecker,
  forms: Form[] = formsFor(file),
): Promise<Set<Statement> | undefined> {
  const { fork, repository } = history
  if (fork === undefined || (await repository.blobs.textAt(fork, file.realPath)) !== file.text) return undefined
  const earlier = await snapshotsOfWork(history, fork)
  const removed = await ifPossible(linesRemovedByWork(history, fork))
  if (!earlier || removed === undefined) return undefined

  const affected = forms.flatMap((form) =>
    form.find(file).map(async (claim) => {
      const isAffected = (await ifPossible(mayBeBroken(form, claim, context, { earlier, removed }))) ?? true
      return isAffected ? statementsUnder(claim, file.statements) : []
    }),
  )
  return new Set((await Promise.all(affected)).flat())
}

function formsFor({ settings }: CheckedFile): Form[] {
  return CLAIM_KINDS.filter(({ id }) => claimLevel(settings, id) !== 'off').flatMap(({ forms }) => forms)
}

const snapshotsOfWork = oncePer(async (history: RepositoryHistory, fork: string) => {
  const { snapshots } = history
  const commits = await commitsOfWork(history, fork)
  const all = commits && (await Promise.all(commits.map((commit) => snapshots.at(commit))))
  return all?.filter((snapshot) => snapshot !== snapshots.workTree)
})

const linesRemovedByWork = oncePer(async ({ repository: { git } }: RepositoryHistory, fork: string) => {
  const diff = await git.text(['diff-index', '--patch', '--unified=0', '--no-ext-diff', '--no-textconv', fork, '--'])
  return diff.match(/^-(?!-- ).*/gm)?.join('\n') ?? ''
})

/** Whether the claim fails now, and either needs no history to be called false, or looked otherwise during the work. */
async function mayBeBroken(form: Form, claim: Claim, context: ClaimContext, work: Work): Promise<boolean> {
  // A claim may follow from another, as a file's place does from its folder's.
  let isOtherBroken = false
  const judge: ClaimContext['judge'] = async (otherForm, other) => {
    if (await mayBeBroken(otherForm, other, context, work)) isOtherBroken = true
    return UNCHECKED
  }
  const isDisproof = (outcome: Outcome = UNCHECKED): boolean => isOtherBroken || !('status' in outcome)
  if (form.type === 'direct') return isDisproof(await form.judge(claim, { ...context, judge }))

  const now = await lookUpNow(form, claim, context)
  if (!now || now.holds) return false
  // A missing file is excused while another names it, as a script that generates it does.
  if (claim.mark !== undefined && work.removed.includes(posix.basename(claim.mark))) return true
  for (const snapshot of work.earlier) {
    const then = await lookUpNow(form, claim, { ...context, present: snapshot })
    if (JSON.stringify(then) !== JSON.stringify(now)) return true
    if (form.holdsNow && (await form.holdsIn(claim, snapshot, context))?.holds) return true
  }
  return isDisproof(await form.ifNeverHeld?.(claim, now, { ...context, judge }))
}

/** An audit's answer may cover several statements, and a rule's finding in any of them overrules it. */
function statementsUnder({ statement, end = statement.end }: Claim, statements: Statement[]): Statement[] {
  return [statement, ...statements.filter(({ start }) => statement.start < start && start < end)]
}

// Narrows a check to the statements that a change may have made false. Most of a check's time goes into the history of
// claims that fail now, and failed in just the same way before the change. This only chooses: the engine judges as ever.
import { posix } from 'node:path'
import type { Statement } from '../document/language/statements'
import { listCommits } from '../repository/git/commits'
import type { RepositoryHistory } from '../repository/history/repository-history'
import type { Snapshot } from '../repository/snapshot/snapshot'
import {
  UNCHECKED,
  type Claim,
  type ClaimContext,
  type ClaimKind,
  type Form,
  type Outcome,
} from '../rules/claims/claim'
import { claimLevel } from '../rules/registry'
import { oncePer } from '../support/collections'
import { ifPossible } from '../support/failure'
import { lookUpNow, type ClaimChecker } from './claim-checker'

// To look at more commits than this costs as much as to search history.
const MOST_COMMITS = 20

/** Undefined where that may be any of them, as in a file that the change added or edited. */
export async function affectedStatements(
  { history, file, context }: ClaimChecker,
  kinds: readonly ClaimKind[],
): Promise<Set<Statement> | undefined> {
  const { fork, repository } = history
  if (fork === undefined || (await repository.blobs.textAt(fork, file.realPath)) !== file.text) return undefined
  const earlier = await snapshotsOfWork(history, fork)
  const removed = await ifPossible(linesRemovedByWork(history, fork))
  if (!earlier || removed === undefined) return undefined

  const forms = kinds.filter(({ id }) => claimLevel(file.settings, id) !== 'off').flatMap((kind) => kind.forms)
  const affected = forms.flatMap((form) =>
    form.find(file).map(async (claim) => {
      // A missing file is excused while another names it, as a script that generates it does.
      const mayLackExcuse = claim.mark !== undefined && removed.includes(posix.basename(claim.mark))
      const isAffected = mayLackExcuse || ((await ifPossible(mayBeBroken(form, claim, context, earlier))) ?? true)
      return isAffected ? statementsUnder(claim, file.statements) : []
    }),
  )
  return new Set((await Promise.all(affected)).flat())
}

/** Where the work started, and each of its commits: it may have added a thing, and then removed it again. */
const snapshotsOfWork = oncePer(async ({ repository, snapshots }: RepositoryHistory, fork: string) => {
  const { git, head = fork } = repository
  const commits = head === fork ? [] : await listCommits(git, [`--max-count=${MOST_COMMITS}`, head, `^${fork}`, '--'])
  if (commits.length === MOST_COMMITS) return undefined
  const all = await Promise.all([fork, ...commits.map(({ id }) => id)].map((commit) => snapshots.at(commit)))
  return all.filter((snapshot) => snapshot !== snapshots.workTree)
})

const linesRemovedByWork = oncePer(async ({ repository: { git } }: RepositoryHistory, fork: string) => {
  const diff = await git.text(['diff-index', '--patch', '--unified=0', '--no-ext-diff', '--no-textconv', fork, '--'])
  return diff.match(/^-(?!-- ).*/gm)?.join('\n') ?? ''
})

/** Whether the claim fails now, and either needs no history to be called false, or looked otherwise during the work. */
async function mayBeBroken(form: Form, claim: Claim, context: ClaimContext, earlier: Snapshot[]): Promise<boolean> {
  // A claim may follow from another, as a file's place does from its folder's.
  let isOtherBroken = false
  const judge: ClaimContext['judge'] = async (otherForm, other) => {
    if (await mayBeBroken(otherForm, other, context, earlier)) isOtherBroken = true
    return UNCHECKED
  }
  const isDisproof = (outcome: Outcome = UNCHECKED): boolean => isOtherBroken || !('status' in outcome)
  if (form.type === 'direct') return isDisproof(await form.judge(claim, { ...context, judge }))

  const now = await lookUpNow(form, claim, context)
  if (!now || now.holds) return false
  for (const snapshot of earlier) {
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

import { isNestedProject, subRepositories } from '../../document/gsd/layout'
import { frontMatterValue, STAMP_KEY } from '../../document/markdown/front-matter'
import { discover } from '../../repository/discovery/discovery'
import { fittedSettings } from '../../repository/discovery/fit-profile'
import type { Project } from '../../repository/project/project'
import { hasStateFileName, isInDefaultPlace, isNamedState } from '../../repository/discovery/places'
import type { WriteResult } from '../../report/results'
import type { FileSettings } from '../../settings/resolve'
import { Failure, Refusal } from '../../support/failure'
import { isAtOrUnder, isMarkdown, toRepositoryPath } from '../../support/paths'
import { code, listOf, shellWord } from '../../support/words'
import type { Sides } from '../conflict'
import type { Draft } from '../draft'
import { cannot } from '../refusals'
import type { VerbIntent } from '../intent'
import { writeState, type Written } from '../state-executor'
import { posix } from 'node:path'
import { anchorsLinkedTo, sparseFolders } from '../../repository/git/files'
import { hasAnchor } from '../../document/markdown/links'
import { ARCHIVE_PATH } from '../archive'
import { realTarget } from '../target'

/** The file that a verb is about to write, as it is under the lock. */
export interface VerbTarget extends Sides {
  project: Project
  realPath: string
  settings: FileSettings
}

export interface VerbPlan extends VerbIntent {
  /** What the verb chose not to touch, and why. */
  leftAlone?: WriteResult['skipped']
}

/** A verb returns what should be true of the file. The executor makes the edits, and verifies them. */
export type Verb = (target: VerbTarget) => VerbPlan | Promise<VerbPlan>

export async function runVerb(
  project: Project,
  verb: Verb,
  options: { dryRun: boolean; stamp?: boolean },
): Promise<Omit<WriteResult, 'schema'> & Pick<Written, 'after'>> {
  const path = await soleStateFile(project)
  const realPath = project.tree.realPathOf(path)
  if (!isMarkdown(realPath) && !project.tree.leadsAway(path)) {
    const help = 'Name the state file, which must end in `.md`.'
    throw new Failure('invalid-settings', `${code(realPath)} is not a Markdown file.`, help, { path })
  }
  // A state file that git ignores is written, but its text is not shown. No other ignored file is opened.
  const file = await (hasStateFileName(path) ? project.tree.readLocal(path) : project.tree.read(path))
  const settings = await fittedSettings(project, path, file)
  const isGsd = settings.profile === 'gsd'
  const head = (await historyIsTheCodes(project, realPath)) ? project.repository.head : undefined
  const takesStamp = ({ document: { frontMatter } }: Draft): boolean =>
    options.stamp === true ||
    (isGsd && frontMatter !== undefined) ||
    frontMatterValue(frontMatter, STAMP_KEY) !== undefined

  let plan: VerbPlan | undefined
  const { before, after, updated, skipped, archived } = await writeState({
    root: project.tree.root,
    path,
    dryRun: options.dryRun,
    context: {
      now: project.now,
      isGsd,
      requiredSections: settings.sections,
      needsHeader: settings.profile === 'standard',
    },
    intentFor: async (sides) => (plan = await verb({ ...sides, project, realPath, settings })),
    readAncestor: () => ancestorText(project, realPath),
    async checkMove(...versions) {
      await requireKeptArchive(project, realPath)
      await requireKeptAnchors(project, realPath, ...versions)
    },
    stampFor: (draft) => (takesStamp(draft) ? head : undefined),
    needsStamp: options.stamp === true,
  })
  skipped.push(...(plan?.leftAlone ?? []))
  if (options.stamp && head === undefined) {
    skipped.push({ name: STAMP_KEY, reason: "This repository has no commit, or its history is not the project's." })
  }
  const isPrivate = await project.tree.isIgnored(realPath)
  const diff =
    updated.length > 0 && !isPrivate
      ? (await import('../../support/diff')).unifiedDiff(path, before.source, after.source)
      : undefined
  return {
    path,
    dry_run: options.dryRun,
    updated,
    skipped: [...new Map(skipped.map((miss) => [miss.name, miss])).values()],
    archived: isPrivate ? archived.map(() => '(ignored by git)') : archived,
    diff,
    after,
  }
}

const MERGE_BASE_STAGE = ':1'

/** The file as both sides of an unfinished merge started with it. */
export function ancestorText({ repository }: Project, realPath: string): Promise<string | undefined> {
  return repository.blobs.textAt(MERGE_BASE_STAGE, realPath)
}

async function soleStateFile(project: Project): Promise<string> {
  const { files, obstacles } = await discover(project)
  // If a file is in a default place, those that were detected only by their content are not candidates.
  const [path, other] = files.some(isInDefaultPlace)
    ? files.filter((file) => isInDefaultPlace(file) || isNamedState(file))
    : files
  if (path !== undefined && other === undefined) return path
  if (path === undefined) {
    const help = 'Name it with `--path`, or start one with `statefresh init`.'
    throw obstacles[0] ?? new Failure('no-such-file', 'There is no state file to write.', help)
  }
  throw new Failure(
    'invalid-settings',
    `There are several state files: ${listOf(files.slice(0, 5).map(code))}.`,
    'Name just one, with `--path`.',
  )
}

/** As in GSD, a project that sits inside another checkout, or whose code lives in sub-repositories, gets no stamp. */
async function historyIsTheCodes({ tree }: Project, path: string): Promise<boolean> {
  return !isNestedProject(path) && (await subRepositories(tree, path)).length === 0
}

/** The archive must be in git exactly if the state file is, or moved text would be lost or made public. */
async function requireKeptArchive({ tree, repository }: Project, statePath: string): Promise<void> {
  const path = toRepositoryPath(tree.root, realTarget(tree.root, ARCHIVE_PATH))
  const refuse = (cause: string, help: string): Refusal =>
    new Refusal('archive-not-kept', `Nothing can be moved to ${code(path)}: ${cause}.`, `${help}, then try again.`, {
      path,
    })

  const entry = tree.tracked.get(path)
  const folder = posix.dirname(path)
  const isInCone = (cone: string): boolean => isAtOrUnder(folder, cone) || isAtOrUnder(cone, folder)
  const cones = entry ? undefined : await sparseFolders(repository.git)
  if ((entry?.sparse && !tree.isOnDisk(path)) || cones?.some(isInCone) === false) {
    throw refuse('this sparse checkout leaves it out', `Run ${code(`git sparse-checkout add ${shellWord(folder)}`)}`)
  }
  if (entry?.overlooked) {
    throw refuse('git has been told to overlook edits to it', 'Take `skip-worktree` or `assume-unchanged` off it')
  }
  if ([...tree.tracked].some(([other, { kind }]) => kind === 'submodule' && isAtOrUnder(path, other))) {
    throw refuse('it lies in a submodule', 'Shorten the state file by hand')
  }

  const [isIgnored, isPrivate] = await Promise.all([tree.isIgnored(path), tree.isIgnored(statePath)])
  if (isIgnored && !isPrivate) throw refuse('git ignores it, so no commit would keep the text', 'Stop ignoring it')
  if (isPrivate && !isIgnored) {
    throw refuse(`git ignores ${code(statePath)}, and would publish the text there`, 'Have git ignore the archive too')
  }
}

async function requireKeptAnchors({ repository }: Project, path: string, before: Draft, after: Draft): Promise<void> {
  const anchors = await anchorsLinkedTo(repository.git, path)
  const lost = anchors.find((anchor) => hasAnchor(before.document, anchor) && !hasAnchor(after.document, anchor))
  if (lost === undefined) return
  throw cannot(
    `Another file links to ${code(path + lost)}, which would move to the archive.`,
    'Remove that link, then try again.',
  )
}

import { INDEX } from '../git/blobs'
import { changesBetween, WORK_TREE } from '../git/changes'
import { earlierVersion } from '../history/versions'
import type { Base } from '../project/base'
import { configAtFork } from '../project/config-at-fork'
import { settingsFor, type Project } from '../project/project'
import type { FileFacts } from '../rules/facts'
import { levelOf, RULES, verdictOfRule } from '../rules/registry'
import { fileSettings, type Settings } from '../settings/resolve'
import { tryReadStateFile } from '../state/state-file'
import { ifPossible } from '../support/failure'
import { isAtOrUnder } from '../support/paths'
import { sizeOf } from '../support/text'
import { judgeFile, type ComparableFinding } from './judge'

/** Marks the errors that would be there without this change, and that it has not made worse. */
export async function markInherited(
  project: Project,
  base: Base,
  findings: ComparableFinding[],
  file?: FileFacts,
): Promise<ComparableFinding[]> {
  if (!findings.some(isWaivable)) return findings
  // A change that tightens a limit introduces the errors that follow. One that adopts statefresh does not.
  const settings = {
    given: project.settings.given,
    config: (await configAtFork(project, base)) ?? project.settings.config,
  }
  const copies = file ? await copiesWithoutChange(project, base, file, settings) : []
  const earlier = copies.flatMap(judgeFile).filter(isWaivable)
  const changes = findings.some(({ restsOn }) => restsOn)
    ? await changesBetween(project.repository.git, base.forkPoint, WORK_TREE)
    : []

  const isInherited = (finding: ComparableFinding): boolean => {
    const { claim, restsOn } = finding
    if (!claim && !restsOn) return earlier.some((old) => covers(old, finding))
    const isUntouched = !changes.some(({ path }) => restsOn?.some((cause) => isAtOrUnder(path, cause)))
    return (claim ? claim.wasFalse === true : isUntouched) && wasAnError(finding, settings)
  }
  return findings.map((finding) =>
    isWaivable(finding) && isInherited(finding) ? { ...finding, inherited: true } : finding,
  )
}

function isWaivable({ rule, severity }: ComparableFinding): boolean {
  return severity === 'error' && verdictOfRule(rule) !== 'unknown'
}

function covers(old: ComparableFinding, { rule, extent = {} }: ComparableFinding): boolean {
  return old.rule === rule && Object.entries(extent).every(([aspect, amount]) => amount <= (old.extent?.[aspect] ?? 0))
}

function wasAnError({ rule, path = '' }: ComparableFinding, settings: Settings): boolean {
  return RULES.some((known) => known.id === rule && levelOf(known, fileSettings(settings, path)) === 'error')
}

/** The facts of a file without this change: where the branch forked, and on the base today. */
async function copiesWithoutChange(
  project: Project,
  base: Base,
  file: FileFacts,
  settings: Settings,
): Promise<FileFacts[]> {
  const { path, realPath = path } = file
  const text = file.parsed?.document.text ?? ''
  const isMeasuredOnBase = file.history?.lastChange !== undefined && file.history.tip.name === base.name

  const copies = [...new Set([base.forkPoint, base.commit])].map(async (earlier): Promise<FileFacts[]> => {
    const version = await ifPossible(
      earlierVersion(project.repository, { earlier, later: INDEX, path: realPath }, text),
    )
    if (!version) return []
    const fileSettings = settingsFor(settings, path, { text: version.text, realPath }, file.fitted)
    const parsed = await tryReadStateFile(version.text, fileSettings)
    const history = isMeasuredOnBase ? file.history : undefined
    return [
      {
        path,
        settings: fileSettings,
        flags: file.flags,
        size: sizeOf(version.text),
        parsed,
        history,
        obstacles: [],
      },
    ]
  })
  return (await Promise.all(copies)).flat()
}

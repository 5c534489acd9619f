import { INDEX } from '../repository/git/blobs'
import { changesBetween, WORK_TREE } from '../repository/git/changes'
import { earlierVersion } from '../repository/history/versions'
import type { Base } from '../repository/project/base'
import { configAtFork } from '../repository/project/config-at-fork'
import { settingsFor, type Project } from '../repository/project/project'
import type { FileFacts } from '../rules/facts'
import { levelOf, RULES } from '../rules/registry'
import { fileSettings, type Settings } from '../settings/resolve'
import type { RuleLevel } from '../settings/schema'
import { tryReadStateFile } from '../document/state/state-file'
import { ifPossible } from '../support/failure'
import { isAtOrUnder } from '../support/paths'
import { sizeOf } from '../support/text'
import { judgeFile, type ComparableFinding } from './judge'

/** For each finding: whether it would be there without this change, which has not made it worse; and whether as an error. */
export async function standingBefore(
  project: Project,
  base: Base,
  findings: ComparableFinding[],
  file?: FileFacts,
): Promise<(RuleLevel | undefined)[]> {
  if (findings.length === 0) return []
  // A change that tightens a limit introduces the errors that follow. One that adopts statefresh does not.
  const settings = {
    given: project.settings.given,
    config: (await configAtFork(project, base)) ?? project.settings.config,
  }
  const needsCopies = file && findings.some(({ claim, restsOn }) => !claim && !restsOn)
  const earlier = (needsCopies ? await copiesWithoutChange(project, base, file, settings) : []).flatMap(judgeFile)
  const changes = findings.some(({ restsOn }) => restsOn)
    ? await changesBetween(project.repository.git, base.forkPoint, WORK_TREE)
    : []

  return findings.map((finding) => {
    const { rule, path = '', claim, restsOn } = finding
    if (!claim && !restsOn) {
      const levels = earlier.filter((old) => covers(old, finding)).map(({ severity }) => severity)
      return levels.find((level) => level === 'error') ?? levels[0]
    }
    const isUntouched = !changes.some((change) => restsOn?.some((cause) => isAtOrUnder(change.path, cause)))
    const known = RULES.find(({ id }) => id === rule)
    return known && (claim ? claim.wasFalse : isUntouched) ? levelOf(known, fileSettings(settings, path)) : undefined
  })
}

function covers(old: ComparableFinding, { rule, extent = {} }: ComparableFinding): boolean {
  return old.rule === rule && Object.entries(extent).every(([aspect, amount]) => amount <= (old.extent?.[aspect] ?? 0))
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
  const isMeasuredOnBase = file.age?.lastChange !== undefined && file.age.tip.name === base.name

  const copies = [...new Set([base.forkPoint, base.commit])].map(async (earlier): Promise<FileFacts[]> => {
    const version = await ifPossible(
      earlierVersion(project.repository, { earlier, later: INDEX, path: realPath }, text),
    )
    if (!version) return []
    const fileSettings = settingsFor(settings, path, { text: version.text, realPath }, file.fitted)
    const parsed = await tryReadStateFile(version.text, fileSettings)
    const age = isMeasuredOnBase ? file.age : undefined
    return [
      {
        path,
        settings: fileSettings,
        flags: file.flags,
        size: sizeOf(version.text),
        parsed,
        age,
        obstacles: [],
      },
    ]
  })
  return (await Promise.all(copies)).flat()
}

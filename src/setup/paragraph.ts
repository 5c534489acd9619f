import { discover } from '../repository/discovery/discovery'
import type { Project } from '../repository/project/project'
import type { Report } from '../report/report'
import type { Settings } from '../settings/resolve'
import { code, listOf, shellWord } from '../support/words'

export interface ParagraphFacts {
  /** How statefresh is started. */
  command: string
  /** The state files that exist. Without any, the paragraph is about the one that `init` creates. */
  paths: string[]
  newPath: string
  /** The config file as it will be. */
  config: Settings['config']
  report: Report
}

/** The paragraph that `init` suggests for an agent's instructions. Its commands work as printed, from the root. */
export async function agentsParagraph(
  project: Project,
  { command, paths, newPath, config, report }: ParagraphFacts,
): Promise<string> {
  const { files: seen } = await discover({ ...project, settings: { given: {}, config } })
  const areAllSeen = paths.every((path) => seen.includes(path))
  const named = paths.length > 0 ? paths : [newPath]
  const run = (...words: (string | false)[]): string => code([command, ...words].filter(Boolean).join(' '))
  const verbsFor = (path: string): string => {
    const flags = (paths.length > 1 || seen.length > 1 || !areAllSeen) && `--path ${shellWord(path)}`
    const isDated =
      paths.length === 0 || report.files.some((file) => file.path === path && file.last_updated !== undefined)
    // In a file with no date to move, only a stamp can record that it was reread.
    const verbs = `${run('sync', flags)} and ${run('touch', !isDated && '--stamp', flags)}`
    return paths.length > 1 ? `${verbs} for ${code(path)}` : verbs
  }
  const check = run('check', ...(areAllSeen ? [] : paths.map(shellWord)))

  return [
    `Read ${listOf(named.map(code))} first, and run ${check} to see whether it can be trusted.`,
    'Update it in the same change as the work whenever you finish something, change focus, or find or clear a blocker:',
    `reread each section, correct what no longer holds, then run ${named.map(verbsFor).join('; ')}. Never touch it without rereading.`,
    'If `touch` names a false line, correct that line and run it again.',
  ].join('\n')
}

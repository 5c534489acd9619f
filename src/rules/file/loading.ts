import { code, listOf, plural } from '../../support/words'
import type { RunFacts } from '../facts'
import type { Observation, Rule } from '../rule'

/** The part of `dead-link` that is about a whole file. */
export function brokenSymlinks({ loading }: RunFacts): Observation[] {
  return (loading?.brokenSymlinks ?? []).map(({ path, target, wasThere }) => ({
    message: `${code(path)} is a symlink to ${code(target)}, which leads nowhere, so an agent that loads it gets nothing.`,
    help: 'Point it at the file or folder that has the instructions now, or delete it.',
    path,
    line: 1,
    wasThere,
  }))
}

export const copiesDiffer: Rule = {
  id: 'copies-differ',
  summary: 'Two instruction files were kept identical through several edits, and now only one was edited.',
  level: 'warning',
  inRun: ({ loading }) =>
    (loading?.divergedCopies ?? []).map(({ edited, leftBehind, wasThere }) => ({
      message: `${code(edited)} was edited without ${code(leftBehind)}, which had been kept identical to it. Agents that read that file miss the edit.`,
      help: `Make the same edit in ${code(leftBehind)}, or replace one file with a symlink to the other. If they are meant to differ, turn this rule off.`,
      path: edited,
      line: 1,
      wasThere,
    })),
}

export const truncated: Rule = {
  id: 'truncated',
  summary: 'Codex drops the end of an `AGENTS.md`, since it reads only 32 KiB of them together.',
  level: 'warning',
  inRun: ({ loading }) =>
    (loading?.truncations ?? []).map(({ path, line, limit, config, bytesLost, above, wasThere }) => ({
      message: `Codex drops the last ${plural(bytesLost, 'byte')} of this file, from this line on. It reads ${limit} bytes${above.length > 0 ? `, counting ${listOf(above.map(code))} first` : ''}.`,
      help: `Move detail to pages that the file links to, or raise \`project_doc_max_bytes\` in ${code(config)}.`,
      path,
      line,
      wasThere,
    })),
}

import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { findCheckouts, labelledFiles } from './checkouts'
import type { Pair, Skipped } from './measure'
import { CLI } from './repositories'

/** Both tools as they come, in each real checkout. Neither the checkouts nor ctxlint are ours to fetch. */
export function againstCtxlint(home: string): { cpuOf: Pair[] } | Skipped {
  const checkouts = findCheckouts(labelledFiles().filter(({ profile }) => profile === 'instructions'))
  if ('skipped' in checkouts) return checkouts
  const { BENCH_CTXLINT: ctxlint } = process.env
  if (!ctxlint) return { skipped: "set `BENCH_CTXLINT` to the path of ctxlint's executable" }
  if (!existsSync(ctxlint)) return { skipped: `\`BENCH_CTXLINT\` names no file: ${ctxlint}` }

  // With the checkout as home, its `.claude` would pass for the user's own.
  const env = { HOME: home }
  return {
    cpuOf: checkouts.map(({ repository, root: cwd }) => ({
      name: `\`${repository}\``,
      work: { command: [process.execPath, CLI, 'check'], cwd, env, shows: ' checked' },
      against: { command: [resolve(ctxlint)], cwd, env, shows: 'Token usage:' },
    })),
  }
}

import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { findCheckouts } from './checkouts'
import type { Pair, Skipped } from './measure'
import { CLI } from './repositories'

/** Both tools as they come, in each real checkout. Neither the checkouts nor ctxlint are ours to fetch. */
export function againstCtxlint(home: string): { cpuOf: Pair[] } | Skipped {
  const { BENCH_CHECKOUTS: folder, BENCH_CTXLINT: ctxlint } = process.env
  if (!folder || !ctxlint) {
    return {
      skipped:
        "set `BENCH_CHECKOUTS` to a folder of full clones at the commits in `scripts/bench/checkouts.ts`, and `BENCH_CTXLINT` to the path of ctxlint's executable",
    }
  }
  if (!existsSync(ctxlint)) return { skipped: `\`BENCH_CTXLINT\` names no file: ${ctxlint}` }
  const { roots, missing } = findCheckouts(folder)
  if (missing.length > 0) return { skipped: `\`BENCH_CHECKOUTS\` has no clone at ${missing.join(', ')}` }

  // With the checkout as home, its `.claude` would pass for the user's own.
  const env = { HOME: home }
  return {
    cpuOf: roots.map((cwd) => ({
      work: { command: [process.execPath, CLI, 'check'], cwd, env, shows: ' checked' },
      against: { command: [resolve(ctxlint)], cwd, env, shows: 'Token usage:' },
    })),
  }
}

import { execFileSync } from 'node:child_process'
import { execPath } from 'node:process'

export default function bundle(_, { globals }) {
  execFileSync(execPath, ['--import', 'tsx', 'scripts/bundle.ts', globals.__dirname], { stdio: 'inherit' })
}

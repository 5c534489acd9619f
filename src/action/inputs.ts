import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { getInput } from '@actions/core'
import type { Invocation } from '../facts/project'
import { execRunner } from '../git/exec-runner'
import { parseOptions, type Source } from '../settings/options'
import { SETTING_NAMES } from '../settings/schema'

const INPUTS: Source = { describe: (name) => `The input \`${name}\`` }

export function readInvocation(): Invocation {
  const values = Object.fromEntries(SETTING_NAMES.map((name) => [name, getInput(name)]))
  return { runner: execRunner, directory: workingDirectory(), now: new Date(), given: parseOptions(values, INPUTS) }
}

function workingDirectory(): string {
  const directory = resolve(process.env.GITHUB_WORKSPACE ?? '.', getInput('working-directory'))
  try {
    // Git compares `safe.directory` with the real path.
    return realpathSync.native(directory)
  } catch {
    return directory
  }
}

import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { getInput } from '@actions/core'
import type { Invocation } from '../repository/project/project'
import { RULES } from '../rules/registry'
import { stepId, toggle } from '../settings/kinds'
import { parseOptions, parseValue, type Source } from '../settings/options'
import { SETTING_NAMES } from '../settings/schema'
import { uriPath } from '../render/escape'
import { installedRuleLink, type RuleLink } from '../support/manual'
import { unlessItThrows } from '../support/failure'

export const INPUTS: Source = { describe: (name) => `The input \`${name}\`` }

/** The inputs for what the Action does besides passing or failing. */
export interface Extras {
  id?: string
  token?: string
  comment: boolean
  checkRun: boolean
  issue: boolean
  sarifFile?: string
  mapDir?: string
}

export const NO_EXTRAS: Extras = { comment: false, checkRun: false, issue: false }

export function inputText(name: string): string | undefined {
  return getInput(name) || undefined
}

export function readExtras(): Extras {
  const isOn = (name: string): boolean => parseValue(toggle, inputText(name) ?? 'false', name, INPUTS)
  const id = inputText('id')
  return {
    id: id && parseValue(stepId, id, 'id', INPUTS),
    token: inputText('token'),
    comment: isOn('comment'),
    checkRun: isOn('check-run'),
    issue: isOn('issue'),
    sarifFile: inputText('sarif-file'),
    mapDir: inputText('map-dir'),
  }
}

export function workspace(): string {
  return resolve(process.env.GITHUB_WORKSPACE ?? '.')
}

export function readInvocation(): Invocation {
  const values = Object.fromEntries(SETTING_NAMES.map((name) => [name, getInput(name)]))
  return {
    trustsCheckout: true,
    // The next job starts from a new clone, so it would never read a cache.
    env: { ...process.env, STATEFRESH_NO_CACHE: '1' },
    rules: RULES,
    directory: workingDirectory(),
    now: new Date(),
    given: parseOptions(values, INPUTS),
  }
}

function workingDirectory(): string {
  const directory = resolve(workspace(), getInput('working-directory'))
  // Git compares `safe.directory` with the real path.
  return unlessItThrows(() => realpathSync.native(directory)) ?? directory
}

export const serverUrl = (): string => process.env.GITHUB_SERVER_URL ?? 'https://github.com'

export function repositoryUrl(): string | undefined {
  const { GITHUB_REPOSITORY: repository } = process.env
  return repository ? `${serverUrl()}/${repository}` : undefined
}

/** The manual at the ref that the workflow uses. The runner names neither for an Action in a local folder. */
export const ruleLink: RuleLink = (id) => {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env
  return repository && ref
    ? `${serverUrl()}/${repository}/blob/${uriPath(ref)}/docs/rules.md#${id}`
    : installedRuleLink(id)
}

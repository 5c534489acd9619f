import { Option, type Command } from 'commander'
import { resolve } from 'node:path'
import type { Invocation } from '../facts/project'
import { spawnRunner } from '../git/spawn-runner'
import { parseInstant } from '../settings/instant'
import { parseOptions } from '../settings/options'
import { SETTING_NAMES } from '../settings/schema'
import type { CommonFlags } from './flags'

export function invocationOf(command: Command): Invocation {
  const { C: directory = '.', now } = command.opts<CommonFlags>()
  const typed = SETTING_NAMES.map((name): [string, string | undefined] => {
    const value = command.getOptionValue(new Option(`--${name}`).attributeName()) as string | boolean | undefined
    // An empty input means "not set", but an empty flag is a mistake, such as an unset shell variable.
    return [name, value === '' ? ' ' : value?.toString()]
  })
  const given = parseOptions(Object.fromEntries(typed), { describe: (name) => `The flag \`--${name}\`` })
  const operands = command.registeredArguments[0]?.name() === 'path' ? command.args : []
  return {
    runner: spawnRunner,
    directory: resolve(directory),
    now: now === undefined ? new Date() : parseInstant(now),
    given: operands.length > 0 ? { ...given, path: [...operands, ...(given.path ?? [])] } : given,
  }
}

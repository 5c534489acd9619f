import { resolve } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import type { Invocation } from '../facts/project'
import { spawnRunner } from '../git/spawn-runner'
import { inertJson, logSafe } from '../render/escape'
import { paletteFor, type Palette } from '../render/palette'
import { parseInstant } from '../settings/instant'
import { parseOptions } from '../settings/options'
import { SETTING_NAMES, SETTINGS, type Setting, type SettingName } from '../settings/schema'

export interface CommonFlags {
  C?: string
  now?: string
  format?: string
}

/** Adds a command with the flags that every command takes. */
export function addCommand(
  parent: Command,
  usage: string,
  description: string,
  formats: string[] = ['text', 'json'],
): Command {
  const command = parent
    .command(usage)
    .description(description)
    .option('-C <dir>', 'Run as if started in this folder.')
    .option('--now <instant>', 'Take this ISO instant as the present.')
  if (formats.length > 0) {
    command.addOption(new Option('--format <format>', 'How to print the result.').choices(formats).default('text'))
  }
  return command
}

export function addSettingFlags(command: Command, names: readonly SettingName[]): Command {
  for (const name of names) {
    const { kind, description, shownDefault }: Setting<unknown> = SETTINGS[name]
    const help = `${description} Default: ${shownDefault}.`
    if (kind.placeholder === undefined) {
      command.option(`--${name}`, help).addOption(new Option(`--no-${name}`).hideHelp())
    } else if (kind.placeholder === 'list') command.option(`--${name} <list>`, help, appendLine)
    else command.option(`--${name} <${kind.placeholder}>`, help)
  }
  return command
}

export function positiveNumber(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number above 0.')
}

function appendLine(value: string, earlier: string | undefined): string {
  return earlier === undefined ? value : `${earlier}\n${value}`
}

export function invocationOf(command: Command): Invocation {
  const { C: directory = '.', now } = command.opts<CommonFlags>()
  const typed = SETTING_NAMES.map((name): [string, string | undefined] => {
    const value = command.getOptionValue(new Option(`--${name}`).attributeName()) as string | boolean | undefined
    // An empty input means "not set", but an empty flag is a mistake, such as an unset shell variable.
    return [name, value === '' ? ' ' : value?.toString()]
  })
  return {
    runner: spawnRunner,
    directory: resolve(directory),
    now: now === undefined ? new Date() : parseInstant(now),
    given: parseOptions(Object.fromEntries(typed), { describe: (name) => `The flag \`--${name}\`` }),
  }
}

/** Prints a result as JSON or as text, whichever `--format` asked for. */
export function printResult<Result>(
  command: Command,
  result: Result,
  asText: (result: Result, palette: Palette) => string,
): void {
  const isJson = command.opts<CommonFlags>().format === 'json'
  print(isJson ? inertJson(result) : asText(result, paletteFor(process.stdout, process.env)))
}

export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  // With stderr closed there is nobody left to tell.
  if (stream !== process.stdout) stream.once('error', () => undefined)
  stream.write(`${logSafe(text)}\n`)
}

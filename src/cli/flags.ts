import { InvalidArgumentError, Option, type Command } from 'commander'
import { SETTINGS, type Setting, type SettingName } from '../settings/schema'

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

import { resolve } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import type { Invocation } from '../repository/project/project'
import { inertJson } from '../render/escape'
import { paletteFor, type Palette } from '../render/text'
import { EXIT, type ExitCode } from '../report/verdict'
import { RULES } from '../rules/registry'
import { parseInstant, parseOptions } from '../settings/options'
import { SETTING_NAMES, SETTINGS, type Options, type Setting, type SettingName } from '../settings/schema'
import { namedFileStream } from '../support/named-file'
import { decodeText } from '../support/encoding'
import { Failure, systemCodeOf } from '../support/failure'
import { code } from '../support/words'
import { print, type Terminal } from './terminal'

const MOST_BYTES = 8 * 1024 * 1024

/** All that a command is given. */
export interface CommandContext<Flags> {
  invocation: Invocation
  operands: string[]
  flags: Flags & { format?: string; now?: string }
  terminal: Terminal
  /** Prints a result as JSON or as text, whichever `--format` asked for. */
  show: <Result>(result: Result, asText: (result: Result, palette: Palette) => string) => void
  /** The text of a file that an argument names, or of standard input for `-`. */
  readInput: (file: string) => Promise<string>
  /** Ends the command, for a mistake that its options cannot express. */
  misuse: (cause: string) => never
}

export interface CommandDefinition<Flags> {
  /** Its name and operands, such as `map [dir]`. */
  usage: string
  description: string
  /** What its `--help` ends with. */
  moreHelp?: () => string
  /** Default: text and JSON. */
  formats?: string[]
  settings?: readonly SettingName[]
  options?: Option[]
  /** Without an exit code, it is 0. */
  run: (context: CommandContext<Flags>) => Promise<ExitCode> | Promise<void>
}

export type AddCommand = (parent: Command, terminal: Terminal, exit: (code: ExitCode) => void) => void

export function defineCommand<Flags = object>(definition: CommandDefinition<Flags>): AddCommand {
  const { usage, description, moreHelp, formats = ['text', 'json'], settings = [], options = [] } = definition
  return (parent, terminal, exit) => {
    const command = parent
      .command(usage)
      .description(description)
      .option('-C <dir>', 'Run as if started in this folder.')
      .option('--now <instant>', 'Use this ISO date and time as the current time.')
    const format = new Option('--format <format>', 'How to print the result.').choices(formats).default('text')
    for (const option of [...(formats.length > 0 ? [format] : []), ...settings.flatMap(settingOptions), ...options]) {
      command.addOption(option)
    }
    if (moreHelp) command.addHelpText('after', moreHelp)
    command.action(async () => exit((await definition.run(contextOf(command, terminal))) ?? EXIT.ok))
  }
}

/** A command that only holds verbs. */
export function defineGroup(name: string, description: string, verbs: AddCommand[]): AddCommand {
  return (parent, terminal, exit) => {
    const group = parent.command(name).description(description)
    for (const addVerb of verbs) addVerb(group, terminal, exit)
  }
}

export function positiveNumber(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number above 0.')
}

function settingOptions(name: SettingName): Option[] {
  const { kind, description, whenOff, shownDefault }: Setting<unknown> = SETTINGS[name]
  if (kind.placeholder === undefined) {
    const isOn = whenOff !== undefined
    return [new Option(`--${name}`, description).hideHelp(isOn), new Option(`--no-${name}`, whenOff).hideHelp(!isOn)]
  }
  const choices = kind.placeholder === 'name' ? ` It can be ${kind.expected}.` : ''
  const option = new Option(`--${name} <${kind.placeholder}>`, `${description}${choices} Default: ${shownDefault}.`)
  const appendLine = (value: string, earlier?: string): string =>
    earlier === undefined ? value : `${earlier}\n${value}`
  return [kind.placeholder === 'list' ? option.argParser(appendLine) : option]
}

function contextOf<Flags>(command: Command, terminal: Terminal): CommandContext<Flags> {
  const flags = command.opts<{ C?: string; now?: string; format?: string }>()
  const { env } = terminal
  const directory = resolve(terminal.cwd(), flags.C ?? '.')
  const now = flags.now === undefined ? new Date() : parseInstant(flags.now)
  return {
    invocation: { env, rules: RULES, directory, now, given: settingsGivenTo(command) },
    operands: command.args,
    flags: flags as CommandContext<Flags>['flags'],
    terminal,
    show: (result, asText) =>
      print(terminal, flags.format === 'json' ? inertJson(result) : asText(result, paletteFor(terminal.stdout, env))),
    readInput: (file) => readInputText(file, file === '-' ? terminal.stdin : namedFileStream(resolve(directory, file))),
    misuse: (cause) => command.error(cause),
  }
}

function settingsGivenTo(command: Command): Options {
  const typed = SETTING_NAMES.map((name): [string, string | undefined] => {
    const value = command.getOptionValue(new Option(`--${name}`).attributeName()) as string | boolean | undefined
    // An empty input means "not set", but an empty flag is a mistake, such as an unset shell variable.
    return [name, value === '' ? ' ' : value?.toString()]
  })
  const given = parseOptions(Object.fromEntries(typed), { describe: (name) => `The flag \`--${name}\`` })
  const paths = command.registeredArguments[0]?.name() === 'path' ? command.args : []
  return paths.length > 0 ? { ...given, path: [...paths, ...(given.path ?? [])] } : given
}

/** Stops reading at the limit, so that an endless stream is refused too. */
async function readInputText(file: string, stream: AsyncIterable<Buffer | string>): Promise<string> {
  const refuse = (cause: string, help = 'Name a JSON file, or `-` for standard input.'): Failure =>
    new Failure('unreadable-file', `${code(file)} ${cause}.`, help)
  const chunks: Buffer[] = []
  let bytes = 0
  try {
    for await (const chunk of stream) {
      chunks.push(Buffer.from(chunk))
      bytes += Buffer.byteLength(chunk)
      if (bytes > MOST_BYTES) break
    }
  } catch (error) {
    throw refuse(`cannot be read (${systemCodeOf(error) ?? 'unknown cause'})`)
  }
  if (bytes > MOST_BYTES) throw refuse('is over 8 MiB', 'Shorten it, or split it into several.')
  const text = decodeText(Buffer.concat(chunks))
  if (text === undefined) throw refuse('is not text')
  return text
}

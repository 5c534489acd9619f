import type { Needle } from '../../history/source-search'
import { ownPrograms } from '../../project/manifests'
import { code } from '../../support/words'
import { defineForm, UNCHECKED, type Outcome } from '../claim'
import { commandsSaidToWork } from './command-claims'
import { removalOfWord, removedName } from './word-removal'

const DEEPEST_SUBCOMMAND = 2
const ROOT_COMMAND = '(?:app|cli|main|program)'

/** A subcommand of the project's own CLI that the source once declared, and no longer does. */
export const goneSubcommand = defineForm({
  find: (file) =>
    commandsSaidToWork(file).flatMap((command) => {
      const end = command.args.findIndex((word) => !/^[a-z][a-z-]+$/.test(word))
      const words = command.args.slice(0, Math.min(DEEPEST_SUBCOMMAND, end === -1 ? Infinity : end))
      return words.map((name, index) => ({
        ...command,
        name,
        group: words[index - 1],
        typed: [command.program, ...words.slice(0, index + 1)].join(' '),
      }))
    }),

  async lookUp({ program, name, group, statement }, { tree, history, whenWritten }) {
    if (!(await ownPrograms(tree)).has(program)) return undefined
    const isInSource = async (needles: Needle[]): Promise<boolean> =>
      (await Promise.all(needles.map((needle) => history.source.now(needle)))).some(Boolean)
    const owner = group === undefined ? ROOT_COMMAND : `${group.replaceAll('-', '_?')}_?(?:app|cli|cmd|command|group)?`
    const [anywhere, inGroup] = [declarationsOf(name), declarationsOn(owner, name)]
    // Another group may have a command of that name. Then its own group must still be there, and lack it.
    const [hasNamesake, isUngrouped] = await Promise.all([
      isInSource(anywhere),
      isInSource([ungroupedDeclaration(name)]),
    ])
    if (isUngrouped) return undefined
    const groupStands = (): Promise<boolean> =>
      isInSource([{ word: 'command', pattern: new RegExp(String.raw`\b${owner}\.command\(`, 'i') }])
    if (hasNamesake && ((await isInSource(inGroup)) || !(await groupStands()))) return undefined

    const needles = hasNamesake ? inGroup : anywhere
    const origin = await whenWritten(statement)
    const then = origin ? await Promise.all(needles.map((needle) => history.source.at(origin.id, needle))) : []
    const [path, needle] = [then.find(Boolean), needles[then.findIndex(Boolean)]]
    if (!origin || !path || !needle) return undefined
    const [removal, isStillQuoted] = await Promise.all([
      removalOfWord(history, needle.word, { path, existedAt: origin.id }),
      !hasNamesake && isInSource([{ word: name, pattern: new RegExp(`["'\`]${name}["'\`]`) }]),
    ])
    return { removal, isStillQuoted }
  },

  judge({ typed }, facts): Outcome {
    if (!facts) return UNCHECKED
    // It may now be declared in a way that is not known here.
    const status = facts.isStillQuoted ? 'suspect' : 'false'
    return { status, ...removedName(`The command ${code(typed)}`, { ...facts.removal, successor: undefined }) }
  },
})

/** As commander, yargs, argparse, click, typer, cobra and clap declare one. */
function declarationsOf(name: string): Needle[] {
  const variant = name.replace(/(?:^|-)([a-z])/g, (_, letter: string) => letter.toUpperCase())
  const call = String.raw`(?:\b(?:[Cc]ommand|Command::new|add_parser|alias|group)\(\s*(?:name ?= ?)?|\badd_(?:typer|command)\([^)]{0,100}|\b(?:Use|command): *)`
  return [
    { word: name, pattern: new RegExp(`${call}["'\`]${name}["'\` ]`) },
    ...declarationsOn(String.raw`\w+`, name),
    { word: variant, pattern: new RegExp(String.raw`Subcommand[^]{0,200}?\benum [^]*?\n {4}${variant}\b`) },
  ]
}

/** By a call or decorator on the object that `owner` matches. */
function declarationsOn(owner: string, name: string): Needle[] {
  // Click drops such an ending from a function's name.
  const functionNames = ['', '_cmd', '_command'].map((ending) => name.replaceAll('-', '_') + ending)
  const call = String.raw`\b${owner}\.(?:command|group|add_typer|add_command)\(`
  return [
    { word: name, pattern: new RegExp(String.raw`${call}(?:[^)]{0,100}name ?= ?|\s*)["'\x60]${name}["'\x60 ]`, 'i') },
    ...functionNames.map((word) => ({
      word,
      pattern: new RegExp(String.raw`${call}(?:(?!name)\w+=[^)]*)?\)(?:(?!\bdef )[^]){0,4000}def ${word}\(`, 'i'),
    })),
  ]
}

/** An alias or a command object, which may belong to any group. */
function ungroupedDeclaration(name: string): Needle {
  return {
    word: name,
    pattern: new RegExp(
      String.raw`(?:[Aa]lias(?:es)?\b[^"'\n]{0,20}|\bCommand(?:::new)?\(\s*)(?:["'][\w-]+["'], *)*["']${name}["']`,
    ),
  }
}

import escapeRegExp from 'escape-string-regexp'
import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import { wordInSource } from '../../../repository/snapshot/source'
import { code } from '../../../support/words'
import { historicalForm, type ClaimKind } from '../claim'
import { commandsSaidToWork } from '../shared/command-claims'
import { isLossExcused } from '../shared/excuses'
import { gonePackageManager, goneSkill, goneTask } from '../shared/gone-name'
import { ownPrograms } from '../shared/manifests'
import { removedName } from '../shared/word-removal'
import { goneScript } from './gone-script'

const DEEPEST_SUBCOMMAND = 2
const quoted = (name: string): string => String.raw`["'\x60]${escapeRegExp(name)}["'\x60 ]`

/** A subcommand of the project's own program that the source once spelled out, and no longer does. */
const goneSubcommand = historicalForm({
  find: (file) =>
    commandsSaidToWork(file).flatMap(({ program, args, statement, line }) => {
      const end = args.findIndex((word) => !/^[a-z][a-z-]+$/.test(word))
      const words = args.slice(0, Math.min(DEEPEST_SUBCOMMAND, end === -1 ? Infinity : end))
      return words.map((name, index) => {
        const key = [program, ...words.slice(0, index + 1)].join(' ')
        return { statement, line, program, name, key, mark: name }
      })
    }),

  async holdsIn({ name }, snapshot): Promise<Lookup> {
    const declared = String.raw`(?:[Cc]ommand(?:::new)?|add_parser|add_typer|group|Use)[(:][^)\n]{0,100}?${quoted(name)}`
    const places = [...(await snapshot.search(wordInSource(name, declared))).found.keys()]
    return { holds: places.length > 0, places }
  },

  async holdsNow({ program, name }, { present }): Promise<Lookup | undefined> {
    if (!(await ownPrograms(present)).has(program)) return undefined
    const { found, unsearched } = await present.search(wordInSource(name, quoted(name)))
    // A library may make the command from a function's or a variant's name.
    const words = name.split('-')
    const variant = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('')
    const derived = [
      wordInSource(words.join('_'), String.raw`\b(?:def|fn|func) ${words.join('_')}(?:_cmd|_command)?\(`),
      wordInSource(variant),
    ]
    if (found.size > 0 || unsearched.length > 0) return undefined
    const others = await Promise.all(derived.map((query) => present.search(query)))
    return others.some((hits) => hits.found.size > 0) ? undefined : { holds: false }
  },

  isExcused: isLossExcused,
  describe: (claim, broken) => removedName(`The command ${code(claim.key)}`, claim, broken),
})

export const deadScript: ClaimKind = {
  id: 'dead-script',
  summary: 'A line names a script, target, subcommand or skill that was removed.',
  forms: [goneScript, goneSubcommand, goneSkill, goneTask, gonePackageManager],
}

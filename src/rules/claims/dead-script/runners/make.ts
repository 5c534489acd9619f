import { posix } from 'node:path'
import escapeRegExp from 'escape-string-regexp'
import { operands, SCRIPT_NAME, withIncludes, type Runner, type ScriptCall } from './runner'

const INCLUDE = /^ *[-s]?include[ \t]+([^#\n]+)/gm
const RULE = /^([^\t\n:=#][^\n:=#]*?)[ \t]*&?::?(?![:=])/gm
const EXPANSION = /\$(?:\((?:[^()]|\([^()]*\))*\)|\{[^{}]*\}|\w)|%/g
/** Signs of targets that no line spells out: `$(eval …)`, `.DEFAULT`, or a `$(call …)` on a line of its own. */
const COMPUTES_RULES = /^(?!\t).*\$[({]eval\b|^\.DEFAULT[ \t]*:|^\$[({](?:call|foreach)\b[^:\n]*$/m
// Make's built-in rules build `x` from `x.c` and the like, with no target in the makefile.
const IMPLICIT_SOURCES = ['', '.c', '.cc', '.cpp', '.o', '.sh']

export const make: Runner = {
  noun: 'make target',
  manifests: ['GNUmakefile', 'makefile', 'Makefile', 'Makefile.am', 'Makefile.in'],

  callsOf({ program, args }): ScriptCall[] {
    if (program !== 'make' || args.some((arg) => /^(?:-f|--(?:make)?file)/.test(arg))) return []
    const { words, place } = operands(args, /^(?:-C|--directory)$/)
    return words.filter((name) => SCRIPT_NAME.test(name)).map((name) => ({ name, place }))
  },

  async lookUp({ name }, manifest, snapshot) {
    const folder = posix.dirname(manifest)
    const texts = await withIncludes(manifest, snapshot, (text) =>
      [...text.matchAll(INCLUDE)]
        .flatMap(([, paths = '']) => paths.trim().split(/\s+/))
        // These hold settings and what a compiler wrote, and no targets for people.
        .filter((path) => !/(?:^|\/)\.env\b|\.d\)?$/.test(path))
        .map((path) => posix.join(folder, path)),
    )
    const targets = [...texts].flatMap(([path, text = '']) =>
      [...text.matchAll(RULE)].flatMap(([, list = '']) =>
        list
          .replace(EXPANSION, (part) => (part === '%' ? part : part.replace(/\s/g, '_')))
          .split(/\s+/)
          .map((target) => ({ path, target })),
      ),
    )
    const exact = targets.find(({ target }) => target === name)
    if (exact) return exact.path

    const all = [...texts.values()].join('\n')
    const mayRun =
      // A makefile that is generated from `Makefile.am` or `Makefile.in` has more targets than its template.
      posix.extname(manifest) !== '' ||
      [...texts.values()].includes(undefined) ||
      COMPUTES_RULES.test(all) ||
      targets.some(({ target }) => mayExpandTo(target, name, all)) ||
      IMPLICIT_SOURCES.some((ending) => snapshot.has(posix.join(folder, name + ending)))
    return mayRun ? undefined : false
  },
}

/** Whether a target with variables or `%` could be the name. A variable that the makefile does not set could be anything. */
function mayExpandTo(target: string, name: string, makefile: string): boolean {
  const literals = target.split(EXPANSION).map(escapeRegExp)
  const expansions = (target.match(EXPANSION) ?? []).map((part) => {
    const variable = /^\$[({](\w+)[)}]$/.exec(part)?.[1]
    const values = variable && makefile.match(new RegExp(String.raw`(?<=^${variable}[ \t]*[:?+]*=).*`, 'gm'))?.join(' ')
    if (!values) return '.*'
    const words = values.replace(EXPANSION, '\0').trim().split(/\s+/)
    return `(?:${words.map((word) => escapeRegExp(word).replaceAll('\0', '.*')).join('|')})`
  })
  const pattern = literals.map((literal, index) => literal + (expansions[index] ?? '')).join('')
  return expansions.length > 0 && (expansions.length > 4 || new RegExp(`^${pattern}$`).test(name))
}

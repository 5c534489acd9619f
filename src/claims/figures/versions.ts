import { posix } from 'node:path'
import type { Statement } from '../../markdown/statements'
import { isLogHeading } from '../../markdown/tense'
import { readManifests } from '../../project/manifests'
import { isPinning, OWN_VERSION, pinsIn, toolKey, type Pin } from '../../project/pins'
import { localDay } from '../../support/calendar'
import { groupBy, remember } from '../../support/collections'
import { isAtOrUnder } from '../../support/paths'
import { code } from '../../support/words'
import { defineForm, HOLDS, UNCHECKED, type Claim, type Outcome } from '../claim'
import { isSaidToExist, wordsAround } from '../references/stance'
import { correctionAdvice, removalOfWord, type WordRemoval } from '../references/word-removal'

const OWN =
  /^\W*(?:(?:the )?(?:current|latest|last|newest|app|package|project)[ _](?:stable |published |released )?(?:version|release|tag|shipped)|version)(?: is)?\W{1,8}v?(\d+\.\d+(?:\.\d+)*)(?![\w.-]*[a-z]|\.\d)/i
const OWN_HEADING = /^\W*(?:current|latest) (?:version|release)\W*$/i
const TOOL =
  /(?<![\w/.-])([A-Za-z@][\w./-]*[A-Za-z])(?: CSS)?[*`]{0,2}(?:@|:?\** \(?)[`*]{0,2}(?:v|>= ?|\^)?(\d+(?:\.\d+){0,2})(?![\w%]|\.\d)/g
const NOT_THE_PIN = /\b(?:from|since|before|until|to|than|not|no|was|upgrad\w+|migrat\w+|bug|in|on|and|or)\W*$/i

const LOOSE_AFTER = /^(?:\.x)?\+|^\W*(?:or|and|is|does|has|was|can)\b|^[,/–-] ?v?\d/i
const LOOSE_CLAUSE = />=|\b(?:at least|minimum|production|staging|branch|customers?|compatib\w+|supports?|against)\b/i

interface VersionClaim extends Claim {
  tool: string
  name: string
  version: string
  /** It is a lower bound, one of several, or a remark on that version, and may hold whatever the project uses. */
  isLoose?: boolean
}

interface Repinned {
  then: Pin
  now: Pin
  removal: WordRemoval
}

const pinsByManifests = new WeakMap<object, Map<string, Pin[]>>()

/** The project's own version, or a tool's, that a manifest had when the line was written and has moved on from. */
export const pinnedVersion = defineForm({
  find: ({ statements }): VersionClaim[] =>
    statements.flatMap((statement) => [...ownVersionIn(statement), ...toolVersionsIn(statement)]),

  async lookUp(
    { tool, version, statement },
    { tree, history, whenWritten },
    file,
  ): Promise<Repinned | 'holds' | undefined> {
    const manifests = await readManifests(tree, isPinning)
    const byTool = remember(pinsByManifests, manifests, () =>
      groupBy(
        [...manifests].flatMap(([path, text]) => pinsIn(path, text)),
        (pin) => pin.tool,
      ),
    )
    const all = byTool.get(tool) ?? []
    // The project's own version is that of its topmost manifests, or of the package that the file lies in.
    const depthOf = ({ path }: Pin): number => path.split('/').length
    const top = all.reduce((least, pin) => Math.min(least, depthOf(pin)), Infinity)
    const isOwn = (pin: Pin): boolean => depthOf(pin) === top || isAtOrUnder(file.realPath, posix.dirname(pin.path))
    const pins = tool === OWN_VERSION ? all.filter(isOwn) : all
    const agrees = (pin: Pin): boolean =>
      pin.tool === tool && (`${pin.version}.`.startsWith(`${version}.`) || version.startsWith(`${pin.version}.`))
    if (pins.some(agrees)) return 'holds'
    // A manifest moves on to the next version before its release, so only a tag can show that release.
    const isOfRelease = tool === OWN_VERSION && /release|tag|published/i.test(statement.text.split(version, 1).join(''))
    if (isOfRelease && pins.some((pin) => successorsOf(version).includes(pin.version))) {
      if ((await history.tags()).some(({ name }) => name.replace(/^v/, '') === version)) return undefined
    }
    const origin = pins.length > 0 ? await whenWritten(statement) : undefined
    if (!origin) return undefined
    const paths = [...new Set(pins.map(({ path }) => path))]
    const earlier = await Promise.all(
      paths.map(async (path) => pinsIn(path, (await history.textAt(origin.id, path)) ?? '')),
    )
    const then = earlier.flat().find(agrees)
    const now = pins.find(({ path }) => path === then?.path)
    return (
      then &&
      now && {
        then,
        now,
        removal: await removalOfWord(history, then.version, { path: then.path, existedAt: origin.id }),
      }
    )
  },

  judge({ name, tool, version, isLoose }, facts): Outcome {
    if (!facts || facts === 'holds') return facts ? HOLDS : UNCHECKED
    const { now, removal } = facts
    const isOnlyAPatch = tool !== OWN_VERSION && now.version.split('.', 2).join() === version.split('.', 2).join()
    return {
      status: isOnlyAPatch || isLoose ? 'suspect' : 'false',
      message: `${name} is given as ${version}, but ${code(now.path)} now has ${now.version}.`,
      // "React 18" outlasts more upgrades than "React 18.2.0" does.
      help: correctionAdvice(now.version.split('.', version.split('.').length).join('.')),
      evidence: [
        { note: `changed to ${now.version}`, commit: removal.commit, path: now.path },
        { note: `had ${facts.then.version} when this was written`, commit: removal.existedAt, path: now.path },
      ],
      restsOn: [now.path],
    }
  },
})

/** The current or last release, where a higher one has been tagged since. */
export const taggedVersion = defineForm({
  find: ({ statements }) =>
    statements.flatMap(ownVersionIn).filter(({ statement }) => !/^\W*version\b/i.test(statement.text)),

  async lookUp({ version, statement }, { history, whenWritten }) {
    const releases = (await history.tags()).filter(({ name }) => /^v?\d+(?:\.\d+)+$/.test(name))
    const own = releases.find(({ name }) => name.replace(/^v/, '') === version)
    const newest = releases.find(({ name }) => name.startsWith('v') === own?.name.startsWith('v'))
    if (!own || newest === own) return own && 'holds'
    const origin = await whenWritten(statement)
    return origin && newest && Date.parse(newest.date) >= Date.parse(origin.authoredAt) ? newest : undefined
  },

  judge({ version }, newest): Outcome {
    if (typeof newest !== 'object') return newest ? HOLDS : UNCHECKED
    return {
      status: 'false',
      message: `The latest release is given as ${version}, but ${code(newest.name)} was tagged on ${localDay(newest.date)}.`,
      help: correctionAdvice(newest.name),
      evidence: [{ note: `tagged ${newest.name}`, commit: newest.commit }],
    }
  },
})

/** For 1.2.3, they are 2.0.0, 1.3.0 and 1.2.4. */
function successorsOf(version: string): string[] {
  const numbers = version.split('.').map(Number)
  return numbers.map((_, raised) =>
    numbers.map((number, index) => (index < raised ? number : index === raised ? number + 1 : 0)).join('.'),
  )
}

function ownVersionIn(statement: Statement): VersionClaim[] {
  const { text, headings, kind } = statement
  // A line that calls itself current does so whatever date follows.
  if (kind === 'code' || kind === 'heading' || !/\d\.\d/.test(text) || headings.some(isLogHeading)) return []
  const version = (OWN.exec(text) ??
    (OWN_HEADING.test(headings.at(-1) ?? '') ? OWN.exec(`version ${text}`) : null))?.[1]
  return version === undefined ? [] : [{ statement, tool: OWN_VERSION, name: 'The version', version }]
}

function toolVersionsIn(statement: Statement): VersionClaim[] {
  if (statement.tense !== 'present') return []
  return [...statement.text.matchAll(TOOL)].flatMap(({ 0: whole, 1: name = '', 2: version = '', index }) => {
    const span = { start: statement.start + index, end: statement.start + index + whole.length }
    const isClaim =
      toolKey(name) !== OWN_VERSION &&
      isSaidToExist(statement, span) &&
      !NOT_THE_PIN.test(wordsAround(statement, span).before)
    const { before, after } = wordsAround(statement, span)
    const isLoose = LOOSE_AFTER.test(after) || LOOSE_CLAUSE.test(before + whole + after)
    return isClaim ? [{ statement, tool: toolKey(name), name: code(name), version, isLoose }] : []
  })
}

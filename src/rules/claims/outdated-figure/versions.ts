import { posix } from 'node:path'
import { byNumbers } from '../../../document/gsd/phase-id'
import { saysOf } from '../../../document/language/says'
import { isReliedOn } from '../../../document/language/stance'
import { isLogHeading, type Statement } from '../../../document/language/statements'
import { localDay } from '../../../support/calendar'
import { isAtOrUnder } from '../../../support/paths'
import { code } from '../../../support/words'
import { directForm, historicalForm, HOLDS, UNCHECKED, type Claim, type Outcome } from '../claim'
import { isExcused } from '../shared/excuses'
import { correctionAdvice, evidenceOf } from '../shared/word-removal'
import { OWN_VERSION, pinsByTool, toolKey, type Pin } from './pins'

/** A line that gives the project's own version. */
const OWN =
  /^\W*(?:(?:the )?(?:current|latest|last|newest|app|package|project)[ _](?:stable |published |released )?(?:version|release|tag|shipped)|version)(?: is)?\W{1,8}v?(\d+\.\d+(?:\.\d+)*)(?![\w.-]*[a-z]|\.\d)/i
const OWN_HEADING = /^\W*(?:current|latest) (?:version|release)\W*$/i
const TOOL =
  /(?<![\w/.-])([A-Za-z@][\w./-]*[A-Za-z])(?: CSS| [Vv]ersion)?[*`]{0,2}(?:@|:?\** \(?)[`*]{0,2}(?:v|>= ?|\^)?(\d+(?:\.\d+){0,2})(?![\w%]|\.\d)/g

const LONGEST_WITH_A_VERSION = 400

interface VersionClaim extends Claim {
  tool: string
  name: string
  version: string
  isFloor?: boolean
}

/** The project's own version, or a tool's, where a manifest had that version and now has another. */
export const pinnedVersion = historicalForm({
  find: ({ statements }): VersionClaim[] =>
    statements.flatMap((statement) => [...ownVersionIn(statement), ...toolVersionsIn(statement)]),

  async holdsIn({ tool, version, statement }, snapshot, { file, mainLine, present }) {
    const all = (await pinsByTool(snapshot, present)).get(tool) ?? []
    // The project's own version is that of its topmost manifests, or of the package that the file lies in.
    const depthOf = ({ path }: Pin): number => path.split('/').length
    const top = all.reduce((least, pin) => Math.min(least, depthOf(pin)), Infinity)
    const isOwn = (pin: Pin): boolean => depthOf(pin) === top || isAtOrUnder(file.realPath, posix.dirname(pin.path))
    const pins = tool === OWN_VERSION ? all.filter(isOwn) : all
    const agreeing = pins.filter(
      (pin) => `${pin.version}.`.startsWith(`${version}.`) || version.startsWith(`${pin.version}.`),
    )
    if (pins.length === 0) return undefined

    // A manifest moves on to the next version before its release, so only a tag can show that release.
    const isOfRelease = tool === OWN_VERSION && /release|tag|published/i.test(statement.text.split(version, 1).join(''))
    if (agreeing.length === 0 && isOfRelease && pins.some((pin) => successorsOf(version).includes(pin.version))) {
      if ((await mainLine.tags()).some(({ name }) => name.replace(/^v/, '') === version)) return undefined
    }
    return { holds: agreeing.length > 0, pins, places: (agreeing.length > 0 ? agreeing : pins).map(({ path }) => path) }
  },

  isExcused,

  describe({ name, tool, version, isFloor }, broken): Outcome {
    const now = broken.now.pins.find(({ path }) => broken.last.places.includes(path))
    if (!now || (isFloor && byNumbers(now.version, version) < 0)) return UNCHECKED
    const isOnlyAPatch = tool !== OWN_VERSION && now.version.split('.', 2).join() === version.split('.', 2).join()
    // The lowest version that works is false once the manifest rules it out.
    if (isOnlyAPatch || (isFloor && !now.isFloor)) return UNCHECKED
    return {
      confidence: 'proved',
      message: `${name} is given as ${version}, but ${code(now.path)} now has ${now.version}.`,
      // "React 18" outlasts more upgrades than "React 18.2.0" does.
      help: correctionAdvice(now.version.split('.', version.split('.').length).join('.')),
      evidence: evidenceOf(broken, { note: `moved on from ${version}`, path: now.path }, `had ${version}`),
    }
  },
})

/** The current or last release, where a higher one has been tagged since. */
export const taggedVersion = directForm({
  find: ({ statements }) =>
    statements.flatMap(ownVersionIn).filter(({ statement }) => !/^\W*version\b/i.test(statement.text)),

  async judge(claim, { mainLine, since }): Promise<Outcome> {
    const releases = (await mainLine.tags()).filter(({ name }) => /^v?\d+(?:\.\d+)+$/.test(name))
    const own = releases.find(({ name }) => name.replace(/^v/, '') === claim.version)
    const newest = releases.find(({ name }) => name.startsWith('v') === own?.name.startsWith('v'))
    if (!own || !newest || newest === own) return own ? HOLDS : UNCHECKED
    const { written } = (await since(claim)) ?? {}
    if (!written || Date.parse(newest.date) < Date.parse(written.authoredAt)) return UNCHECKED
    return {
      confidence: 'proved',
      message: `The latest release is given as ${claim.version}, but ${code(newest.name)} was tagged on ${localDay(newest.date)}.`,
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
  // The tense is not asked: a date after "Current version" does not make the line a log entry.
  if (kind === 'code' || kind === 'heading' || !/\d\.\d/.test(text) || headings.some(isLogHeading)) return []
  const version = (OWN.exec(text) ??
    (OWN_HEADING.test(headings.at(-1) ?? '') ? OWN.exec(`version ${text}`) : null))?.[1]
  if (version === undefined) return []
  const mark = text.includes(`v${version}`) ? `v${version}` : version
  return [{ statement, tool: OWN_VERSION, name: 'The version', version, key: version, mark }]
}

function toolVersionsIn(statement: Statement): VersionClaim[] {
  // In a long passage, a version more often tells what happened than what is in use.
  if (statement.tense !== 'present' || statement.text.length > LONGEST_WITH_A_VERSION) return []
  return [...statement.text.matchAll(TOOL)].flatMap(({ 0: whole, 1: name = '', 2: version = '', index }) => {
    const span = { start: statement.start + index, end: statement.start + index + whole.length }
    const tool = toolKey(name)
    if (tool === OWN_VERSION || !isReliedOn(statement, span) || saysOf('other-version', statement, span)) return []
    const isFloor = whole.includes('>=') || saysOf('at-least', statement, span)
    if (!isFloor && saysOf('one-of-several', statement, span)) return []
    return [{ statement, key: `${tool} ${version}`, mark: whole, tool, name: code(name), version, isFloor }]
  })
}

import { FRONT_MATTER_KEYS, homeOf } from '../../document/gsd/position'
import { bodyFields, fieldKey, findBodyFields, type BodyField } from '../../document/markdown/fields'
import { findSections, ownBody } from '../../document/markdown/sections'
import { countBefore, slice, within, type TextEdit } from '../../document/markdown/spans'
import { escapeCell, tableRow } from '../../document/markdown/tables'
import { wholeLabel } from '../../document/state/date/labels'
import { ownDates } from '../../document/state/date/ownership'
import { code, unicodeEscape } from '../../support/words'
import { readsAs, type Draft, type Handler, type WriteContext } from '../draft'
import { cannot, requireOneLine, requireSection } from '../refusals'
import type { AssertionOf } from '../intent'
import { appendBlock, insertAfterLine, insertBeforeLine, lineStart } from '../line-edits'
import { insertUnderTitle } from '../new-places'
import { parse } from 'yaml'
import type { FrontMatterField } from '../../document/markdown/front-matter'
import { unlessItThrows } from '../../support/failure'

export const field: Handler<AssertionOf<'field'>> = {
  holds(draft, assertion, context) {
    const inBody = bodyField(draft, assertion, context)
    const found = [
      ...(assertion.in === 'body' ? [] : frontMatterFields(draft, assertion.name)),
      ...(inBody ? [inBody] : []),
    ]
    const isPlaced = inBody !== undefined || assertion.section === undefined || assertion.in === 'front-matter'
    return found.length > 0 && isPlaced && found.every(({ value }) => readsAs(value, assertion.value))
  },

  edits(draft, assertion, context) {
    const inFrontMatter = assertion.in === 'body' ? [] : frontMatterFields(draft, assertion.name)
    const inBody = bodyField(draft, assertion, context)
    const edits = inFrontMatter.map((found) => setFrontMatterField(draft, found, assertion.value))
    if (inBody) return [...edits, setBodyField(draft, inBody, assertion.value)]
    if (assertion.section !== undefined && assertion.in !== 'front-matter') {
      return [...edits, insertBodyField(draft, assertion.section, assertion.name, assertion.value)]
    }
    return edits.length > 0 ? edits : [insertByProfile(draft, assertion, context)]
  },
}

/** A label such as `Status` may occur many times, so the one in the section where it belongs is preferred. */
function bodyField(
  draft: Draft,
  { name, section, in: place }: AssertionOf<'field'>,
  { isGsd }: WriteContext,
): BodyField | undefined {
  if (place === 'front-matter') return undefined
  const { document, path } = draft
  // Unless a section is named, `Last updated` means the file's own date.
  const dates = section === undefined && wholeLabel(name) === 'updated' ? ownDates(document, isGsd) : undefined
  const all = findBodyFields(document, name).filter(({ line }) => dates?.some((date) => date.line === line) ?? true)
  const home = section ?? (isGsd ? homeOf(document, name)?.section : undefined)
  const atHome = home === undefined ? [] : findSections(document, home).flatMap((span) => within(all, span))
  if (atHome.length > 0 && isGsd) return atHome[0]
  const [first, second] = section === undefined ? all : atHome
  if (!first || !second) return first
  throw cannot(
    `${code(path)} has several fields ${code(name)}, on lines ${first.line} and ${second.line}.`,
    'Choose one with `--section`.',
  )
}

function setBodyField({ source }: Draft, { valueSpan, inTable, value: old }: BodyField, value: string): TextEdit {
  requireOneLine(value)
  const gap = old === '' && source[valueSpan.start - 1] !== ' ' ? ' ' : ''
  return { ...valueSpan, text: gap + (inTable ? escapeCell(value) : value) }
}

function insertByProfile(
  draft: Draft,
  { name, value, in: place }: AssertionOf<'field'>,
  { isGsd }: WriteContext,
): TextEdit {
  const { document, path } = draft
  const key = FRONT_MATTER_KEYS.find((candidate) => fieldKey(candidate) === fieldKey(name))
  const home = isGsd && place !== 'front-matter' ? homeOf(document, name) : undefined
  const takesKey =
    place !== 'body' &&
    isGsd &&
    document.frontMatter !== undefined &&
    (key !== undefined || name.startsWith('progress.'))
  if (place === 'front-matter') return insertFrontMatterField(draft, name, value)
  if (takesKey && (!home || name.includes('_'))) return insertFrontMatterField(draft, key ?? name, value)
  if (home) return insertBodyField(draft, home.section, home.label, value)
  requireOneLine(value)
  if (wholeLabel(name) === 'updated') return insertUnderTitle(draft, `> ${name}: ${value}`)
  throw cannot(`${code(path)} has no field ${code(name)}.`, 'Check the name, or say where it goes with `--section`.')
}

/** One new line, formatted like the fields around it. */
function insertBodyField(draft: Draft, sectionName: string, label: string, value: string): TextEdit {
  const { source, document } = draft
  const section = requireSection(draft, sectionName)
  requireOneLine(label, value)
  const body = ownBody(document, section)
  const model = within(bodyFields(document), body).findLast((other) => other.value !== '')
  if (!model) return appendBlock(source, body, [`${label}: ${value}`])

  const margin = source.slice(lineStart(source, model.start), model.start)
  const isBold = source.slice(model.start, model.valueSpan.start).includes('**')
  const line =
    margin + (model.inTable ? tableRow([label, value]) : isBold ? `**${label}:** ${value}` : `${label}: ${value}`)
  const isWrapped = !model.inTable && document.lines[countBefore(document.lines, model.end)]?.line === model.line + 1
  return isWrapped ? insertBeforeLine(source, model.start, [line]) : insertAfterLine(source, model.end, [line])
}

/** `percent` also finds `progress.percent`, where nothing else has that name. */
export function frontMatterFields({ document }: Draft, name: string): FrontMatterField[] {
  const fields = document.frontMatter?.fields ?? []
  const exact = fields.filter(({ key }) => fieldKey(key) === fieldKey(name))
  return exact.length > 0 ? exact : fields.filter(({ key }) => fieldKey(key) === fieldKey(`progress.${name}`))
}

function setFrontMatterField({ source, document }: Draft, field: FrontMatterField, value: string): TextEdit {
  const written = slice(source, field.valueSpan)
  const hasChildren = document.frontMatter?.fields.some(({ key }) => key.startsWith(`${field.key}.`)) === true
  if (hasChildren || /^\s*(?:[[{]|-\s)/.test(written)) {
    throw cannot(
      `${code(field.key)} holds a list or a mapping, not one value.`,
      'Name one of its keys, such as `progress.percent`.',
    )
  }
  return { ...field.valueSpan, text: (source[field.valueSpan.start - 1] === ':' ? ' ' : '') + scalar(value, written) }
}

function insertFrontMatterField({ source, document: { frontMatter } }: Draft, key: string, value: string): TextEdit {
  const [, parentKey, name] = /^(?:([\w-]+)\.)?([\w-]+)$/.exec(key) ?? []
  if (name === undefined) {
    throw cannot(`${code(key)} cannot be a front matter key.`, 'Use letters, digits, `_` and `-`.')
  }
  const entry = `${name}: ${scalar(value, '')}`
  const parent = frontMatter?.fields.find((field) => field.key === parentKey)
  if (parent) {
    if (parent.value !== '') {
      throw cannot(`${code(parent.key)} is not an indented mapping.`, 'Put each of its keys on a line of its own.')
    }
    const indent = frontMatter?.fields.find((field) => field.key.startsWith(`${parent.key}.`))?.indent ?? 2
    return insertAfterLine(source, parent.end, [' '.repeat(indent) + entry])
  }
  const lines = parentKey === undefined ? [entry] : [`${parentKey}:`, `  ${entry}`]
  return frontMatter
    ? insertBeforeLine(source, frontMatter.contentEnd, lines)
    : insertBeforeLine(source, 0, ['---', ...lines, '---'])
}

/** The value as YAML, in the quotes that the old one had, or in double quotes if YAML would misread it. */
function scalar(value: string, old: string): string {
  const isSimple = /^[^\p{C}\u2028\u2029]*$/u.test(value)
  if (isSimple && old.startsWith("'")) return `'${value.replaceAll("'", "''")}'`
  if (isSimple && !old.startsWith('"') && readsBackPlain(value)) return value
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029]/g, unicodeEscape)
}

function readsBackPlain(value: string): boolean {
  const key = unlessItThrows(() => (parse(`key: ${value}`, { logLevel: 'error' }) as { key: unknown }).key)
  return (typeof key === 'string' || typeof key === 'number' || typeof key === 'boolean') && String(key) === value
}

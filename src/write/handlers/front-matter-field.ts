import { parse } from 'yaml'
import { fieldKey } from '../../document/markdown/fields'
import type { FrontMatterField } from '../../document/markdown/front-matter'
import { slice, type TextEdit } from '../../document/markdown/spans'
import { code, unicodeEscape } from '../../support/words'
import { cannot, type Draft } from '../draft'
import { insertAfterLine, insertBeforeLine } from '../line-edits'
import { unlessItThrows } from '../../support/failure'

/** `percent` also finds `progress.percent`, where nothing else has that name. */
export function frontMatterFields({ document }: Draft, name: string): FrontMatterField[] {
  const fields = document.frontMatter?.fields ?? []
  const exact = fields.filter(({ key }) => fieldKey(key) === fieldKey(name))
  return exact.length > 0 ? exact : fields.filter(({ key }) => fieldKey(key) === fieldKey(`progress.${name}`))
}

export function setFrontMatterField({ source, document }: Draft, field: FrontMatterField, value: string): TextEdit {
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

export function insertFrontMatterField(
  { source, document: { frontMatter } }: Draft,
  key: string,
  value: string,
): TextEdit {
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

import { RULES } from '../../src/rules/registry'
import { WATCHES } from '../../src/settings/config'
import { list } from '../../src/settings/kinds'
import {
  PER_FILE_SETTING_NAMES,
  RULE_LEVEL,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
} from '../../src/settings/schema'

const REVIEWS = {
  description: 'Documents, and the files that they are reviewed against.',
  type: ['array', 'null'],
  items: {
    type: 'object',
    properties: {
      documents: list.jsonSchema,
      against: list.jsonSchema,
      watches: { type: ['string', 'array'], items: { enum: WATCHES } },
    },
    required: ['documents', 'against'],
    additionalProperties: false,
  },
}

function closedMapping(properties: [string, object][]): object {
  return { type: ['object', 'null'], properties: Object.fromEntries(properties), additionalProperties: false }
}

function layer(names: SettingName[], extra: [string, object][] = []): object {
  const settings = names.map((name): [string, object] => [
    name,
    { description: SETTINGS[name].description, ...SETTINGS[name].kind.jsonSchema },
  ])
  return closedMapping([...settings, ['rules', { $ref: '#/definitions/rules' }], ...extra])
}

/** For editors. It describes the usual spelling of each value; the reader also takes quoted numbers and any case. */
export function configSchema(): object {
  const levels = RULES.map(({ id, isFixed }): [string, object] => [
    id,
    isFixed ? { const: 'error' } : RULE_LEVEL.jsonSchema,
  ])
  const overrides = {
    description: 'Settings for the files that a glob matches.',
    type: ['object', 'null'],
    additionalProperties: layer(PER_FILE_SETTING_NAMES),
  }
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: '.statefresh.yml',
    ...layer(SETTING_NAMES, [
      ['overrides', overrides],
      ['reviews', REVIEWS],
    ]),
    definitions: { rules: closedMapping(levels) },
  }
}

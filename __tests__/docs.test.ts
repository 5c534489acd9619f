import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { RULES } from '../src/rules'
import { RULE_IDS } from '../src/settings/rule-ids'

test('every rule id has one rule, and a section in the docs', () => {
  const documented = readFileSync('docs/rules.md', 'utf8').match(/(?<=^### `).*(?=`)/gm)
  expect(RULES.map(({ id }) => id).sort()).toEqual([...RULE_IDS].sort())
  expect(documented?.sort()).toEqual([...RULE_IDS].sort())
})

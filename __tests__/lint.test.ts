import { resolve } from 'node:path'
import { expect, test } from '@jest/globals'
import { Linter } from 'eslint'
import typescript from 'typescript-eslint'
import { importFlow } from '../scripts/lint/import-flow.js'

function problems(rule: object, file: string, source: string) {
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: typescript.parser },
    plugins: { own: { rules: { rule } } },
    rules: { 'own/rule': 2 },
  }
  return new Linter().verify(source, config as Linter.Config, resolve(file)).map(({ ruleId }) => ruleId)
}

test.each([
  ['src/facts/x.ts', "import { RULES } from '../rules'", 1],
  ['src/render/x.ts', "export const later = import('../cli/session')", 1],
  ['src/action/x.ts', "export * from '../cli/session'", 1],
  ['src/rules/x.ts', "import { Git } from '../git/git'", 1],
  ['src/rules/x.ts', "import type { FileFacts } from '../facts/facts'", 0],
  ['src/check/x.ts', "import { RULES } from '../rules'", 0],
])('import flow: in %s, `%s` has %i problems', (file, source, count) => {
  expect(problems(importFlow, file, source)).toEqual(Array(count).fill('own/rule'))
})

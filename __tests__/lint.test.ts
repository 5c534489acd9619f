import { expect, test } from '@jest/globals'
import { Linter } from 'eslint'
import { resolve } from 'node:path'
import typescript from 'typescript-eslint'
import { importFlow } from '../scripts/lint/import-flow.js'
import { noRawReads } from '../scripts/lint/no-raw-reads.js'
import { noRawWrites } from '../scripts/lint/no-raw-writes.js'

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
  ['src/repository/history/x.ts', "import { RULES } from '../../rules/registry'", 1],
  ['src/document/markdown/x.ts', "import { headerDate } from '../state/date/header'", 1],
  ['src/repository/git/x.ts', "import { saysTheSame } from '../../document/change'", 1],
  ['src/rules/claims/x.ts', "import { readLog } from '../../repository/git/commits'", 1],
  ['src/check/x.ts', "import { renderText } from '../render/text'", 1],
  ['src/render/x.ts', "export const later = import('../cli/session')", 1],
  ['src/action/x.ts', "export * from '../cli/session'", 1],
  ['src/rules/x.ts', "import { Git } from '../repository/git/git'", 1],
  ['src/rules/x.ts', "import type { History } from '../repository/history/age/age'", 0],
  ['src/check/x.ts', "import { RULES } from '../rules'", 0],
])('import flow: in %s, `%s` has %i problems', (file, source, count) => {
  expect(problems(importFlow, file, source)).toEqual(Array(count).fill('own/rule'))
})

test.each([
  ['src/cli/x.ts', "import { writeFileSync as save } from 'node:fs'", 1],
  ['src/cli/x.ts', "import fs from 'fs'", 1],
  ['src/cli/x.ts', "import { promises } from 'node:fs'", 1],
  ['src/cli/x.ts', "await import('node:fs/promises')", 1],
  ['src/cli/x.ts', "require('fs')", 1],
  ['src/cli/x.ts', "import { commitToDisk } from '../write/disk'", 1],
  ['src/cli/x.ts', "import { readFileSync } from 'node:fs'", 0],
  ['src/write/x.ts', "import { writeFileSync } from 'node:fs'", 0],
])('raw writes: in %s, `%s` has %i problems', (file, source, count) => {
  expect(problems(noRawWrites, file, source)).toEqual(Array(count).fill('own/rule'))
})

test.each([
  ['src/rules/x.ts', "import { readFileSync as load } from 'node:fs'", 1],
  ['src/write/verbs/x.ts', "import { readdir } from 'fs/promises'", 1],
  ['src/check/x.ts', "import { readIfPresent } from '../write/target'", 1],
  ['src/cli/x.ts', "import { existsSync } from 'node:fs'", 0],
  ['src/repository/project/work-tree.ts', "import { readFileSync } from 'node:fs'", 0],
])('raw reads: in %s, `%s` has %i problems', (file, source, count) => {
  expect(problems(noRawReads, file, source)).toEqual(Array(count).fill('own/rule'))
})

import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import typescript from 'typescript-eslint'
import { importFlow } from './scripts/lint/import-flow.js'
import { noRawReads } from './scripts/lint/no-raw-reads.js'
import { noRawWrites } from './scripts/lint/no-raw-writes.js'

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  { files: ['**/*.cjs'], languageOptions: { sourceType: 'commonjs' } },
  { files: ['__tests__/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: {
      statefresh: { rules: { 'import-flow': importFlow, 'no-raw-reads': noRawReads, 'no-raw-writes': noRawWrites } },
    },
    rules: {
      'statefresh/import-flow': 'error',
      'statefresh/no-raw-reads': 'error',
      'statefresh/no-raw-writes': 'error',
    },
  },
)

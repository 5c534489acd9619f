import { resolve } from 'node:path'

export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', experimental: { keepImportAttributes: true } } }] },
  // Every run bundles the source as it stands, for the tests that start a process.
  globalSetup: './__tests__/helpers/bundle.js',
  // Where the source looks for the parser's worker, which cannot run from TypeScript.
  globals: { __dirname: resolve('node_modules/.cache/statefresh/dist') },
  collectCoverageFrom: ['src/**/*.ts'],
  testTimeout: 120_000,
  // The tests mostly wait for child processes, so no core needs to be kept for jest itself.
  maxWorkers: '100%',
  // The larger a worker grows, the longer it takes to start git. This limit gives each file a new one.
  workerIdleMemoryLimit: '50MB',
}

// Builds dist/ from nothing. The output depends on the source and the lockfile alone.
import { build, type Metafile, type Plugin } from 'esbuild'
import { createHash } from 'node:crypto'
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { unicodeEscape } from '../src/support/words'

const ENTRY_POINTS = {
  index: 'src/action/main.ts',
  cli: 'src/bin.ts',
  main: 'src/main.ts',
  'outline-worker': 'src/document/outline-worker.ts',
}

// Node scans every byte of a file that it loads, so what only some runs need gets a file of its own.
// A chunk has its own copy of whatever it imports, so no instance of a class may cross its boundary.
const CHUNKS: { name: string; source: string; importedAs: RegExp }[] = [
  { name: 'check', source: 'src/cli/check-main.ts', importedAs: /^\.\/cli\/check-main$/ },
  { name: 'commands', source: 'src/cli/commands-main.ts', importedAs: /^\.\/cli\/commands-main$/ },
  { name: 'statusline', source: 'src/cli/statusline-main.ts', importedAs: /^\.\/cli\/statusline-main$/ },
  { name: 'mcp', source: 'src/mcp/server.ts', importedAs: /^\.\/mcp\/server$/ },
  { name: 'save-code-cache', source: 'src/cli/save-code-cache.ts', importedAs: /^\.\/save-code-cache$/ },
  { name: 'markdown', source: 'src/document/markdown.ts', importedAs: /^\.\/markdown$/ },
  { name: 'yaml', source: 'yaml', importedAs: /^yaml$/ },
  { name: 'github', source: '@actions/github', importedAs: /^@actions\/github$/ },
  { name: 'diff', source: 'diff', importedAs: /^diff$/ },
  { name: 'picomatch', source: 'picomatch', importedAs: /^picomatch$/ },
]

const separateChunks: Plugin = {
  name: 'separate-chunks',
  setup(bundler) {
    for (const { name, importedAs } of CHUNKS) {
      bundler.onResolve({ filter: importedAs }, ({ kind }) =>
        kind === 'entry-point' ? undefined : { path: `./${name}.js`, external: true },
      )
    }
  },
}

// @actions/core imports an HTTP client for OIDC. The Action never calls it, and it takes longer to load than all the rest.
const withoutOidc: Plugin = {
  name: 'without-oidc',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/oidc-utils\.js$/ }, ({ resolveDir, path }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }))
  },
}

// Bundling all of package.json would make dist/ change with every development dependency.
const versionOnly: Plugin = {
  name: 'version-only',
  setup(bundler) {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string }
    bundler.onResolve({ filter: /^\.\.\/\.\.\/package\.json$/ }, () => ({ path: 'version', namespace: 'manifest' }))
    bundler.onLoad({ filter: /./, namespace: 'manifest' }, () => ({
      contents: JSON.stringify({ version }),
      loader: 'json',
    }))
  },
}

/** esbuild escapes all but regular expressions. One wide character makes Node hold the whole file at two bytes each. */
function inAscii(source: string): string {
  return source.replace(/[^\0-\x7f]/g, unicodeEscape)
}

function licences({ outputs }: Metafile): string {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs))
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []))
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as Record<
      string,
      string
    >
    const file = readdirSync(folder)
      .sort()
      .find((entry) => /^licen[cs]e/i.test(entry))
    const text = file ? readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r', '').trim() : ''
    return `${name ?? basename(folder)} ${version ?? ''} (${license ?? 'see below'})\n\n${text}`.trim()
  })
  return `${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`
}

rmSync('dist', { recursive: true, force: true })
const { metafile } = await build({
  entryPoints: { ...ENTRY_POINTS, ...Object.fromEntries(CHUNKS.map(({ name, source }) => [name, source])) },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // CommonJS starts measurably faster than ES modules.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  // Comments are most of some libraries' bytes. Names stay, so that a stack trace can be read.
  minifyWhitespace: true,
  lineLimit: 160,
  legalComments: 'none',
  metafile: true,
  plugins: [separateChunks, withoutOidc, versionOnly],
  logLevel: 'warning',
})
for (const file of Object.keys(metafile.outputs)) {
  const source = inAscii(readFileSync(file, 'utf8'))
  // The code cache tells one build from another by this last line.
  writeFileSync(file, `${source}// ${createHash('sha256').update(source).digest('hex').slice(0, 16)}\n`)
}
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n')
writeFileSync('dist/licenses.txt', licences(metafile))
writeFileSync('dist/cli.js', `#!/usr/bin/env node\n${readFileSync('dist/cli.js', 'utf8')}`)
chmodSync('dist/cli.js', 0o755)

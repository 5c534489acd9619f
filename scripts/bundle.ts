// Builds dist/, or the folder given, from nothing. The output depends on the source and the lockfile alone.
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild'
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { hashOf } from '../src/support/hash'
import { PLUGIN_MANUAL } from '../src/support/manual'
import { unicodeEscape } from '../src/support/words'

const OUT = process.argv[2] ?? 'dist'

const ENTRY_POINTS = {
  index: 'src/action/main.ts',
  cli: 'src/cli/main.ts',
  'outline-worker': 'src/document/markdown/outline-worker.ts',
}

// Node scans every byte of a file that it loads, so what only some runs need gets a file of its own.
// A chunk has its own copy of whatever it imports, so no instance of a class may cross its boundary.
const CHUNKS: { name: string; source: string; importedAs: RegExp }[] = [
  { name: 'commands', source: 'src/cli/program.ts', importedAs: /^\.\/program$/ },
  { name: 'statusline', source: 'src/cli/commands/statusline.ts', importedAs: /^\.\/commands\/statusline$/ },
  { name: 'statusline-facts', source: 'src/agents/statusline-facts.ts', importedAs: /^\.\/statusline-facts$/ },
  { name: 'mcp', source: 'src/agents/mcp/sdk.ts', importedAs: /^\.\/sdk$/ },
  { name: 'markdown', source: 'src/document/markdown/parser.ts', importedAs: /^\.\/parser$/ },
  { name: 'yaml', source: 'yaml', importedAs: /^yaml$/ },
  { name: 'toml', source: 'smol-toml', importedAs: /^smol-toml$/ },
  { name: 'github', source: '@actions/github', importedAs: /^@actions\/github$/ },
  { name: 're2', source: 're2js', importedAs: /^re2js$/ },
  { name: 'diff', source: 'diff', importedAs: /^diff$/ },
  { name: 'picomatch', source: 'picomatch', importedAs: /^picomatch$/ },
]

const separateChunks: Plugin = {
  name: 'separate-chunks',
  setup(bundler) {
    for (const { name, importedAs } of CHUNKS) {
      bundler.onResolve({ filter: importedAs }, ({ kind, path, importer }) => {
        // A library may have a `./parser` of its own.
        const isAnother = path.startsWith('.') && importer.includes('node_modules')
        return kind === 'entry-point' || isAnother ? undefined : { path: `./${name}.js`, external: true }
      })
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

const OPTIONS: BuildOptions = {
  entryPoints: { ...ENTRY_POINTS, ...Object.fromEntries(CHUNKS.map(({ name, source }) => [name, source])) },
  outdir: OUT,
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Its main build hides its imports from bundlers.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  // CommonJS starts measurably faster than ES modules.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  // Comments are most of some libraries' bytes. Names stay, so that a stack trace can be read.
  minifyWhitespace: true,
  lineLimit: 160,
  legalComments: 'none',
  plugins: [separateChunks, withoutOidc, versionOnly],
  logLevel: 'warning',
}

// The cache tells builds apart by a hash of their code, which takes a first pass to find.
const { outputFiles } = await build({ ...OPTIONS, write: false, define: { BUILD_HASH: '""' } })
const code = outputFiles.map(({ text }) => text).sort()
const buildHash = hashOf(code.join('\0'), 32)

rmSync(OUT, { recursive: true, force: true })
const { metafile } = await build({ ...OPTIONS, metafile: true, define: { BUILD_HASH: JSON.stringify(buildHash) } })
for (const file of Object.keys(metafile.outputs)) writeFileSync(file, inAscii(readFileSync(file, 'utf8')))
writeFileSync(join(OUT, 'package.json'), '{ "type": "commonjs" }\n')
writeFileSync(join(OUT, 'licenses.txt'), licences(metafile))
// With these, the folder is also the Claude Code plugin.
cpSync('plugin', OUT, { recursive: true })
for (const pages of ['README.md', 'docs']) cpSync(pages, join(OUT, PLUGIN_MANUAL, pages), { recursive: true })
const cli = join(OUT, 'cli.js')
writeFileSync(cli, `#!/usr/bin/env node\n${readFileSync(cli, 'utf8')}`)
chmodSync(cli, 0o755)

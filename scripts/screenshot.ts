// Draws the README's picture: the real output of `fix --agent` in a small repository, with a script in the agent's place.
// Usage: npm run bundle && npm run screenshot
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { FIRST_REPLY, SECOND_REPLY, shopRepository } from './examples/shop'

const ARGS = ['fix', '--agent', 'claude']
const [CHARACTER_WIDTH, LINE_HEIGHT, MARGIN] = [8.5, 20, 20]
const WRAPPED_LINE = /.{1,96}(?: |$)|^$/g
const COLOURS: Record<string, string> = { $: '#d2a8ff', '+': '#7ee787', '-': '#ff7b72', '@': '#79c0ff' }

/** Returns the folder that holds the program. Only the second run's prompt asks which edits to keep. */
function installStandIn(folder: string): string {
  const script = `#!/bin/sh
case "$(cat)" in *'{"keep":'*) cat "$0.second" ;; *) cat "$0.first" ;; esac
`
  mkdirSync(folder)
  writeFileSync(join(folder, 'claude'), script, { mode: 0o755 })
  writeFileSync(join(folder, 'claude.first'), JSON.stringify(FIRST_REPLY))
  writeFileSync(join(folder, 'claude.second'), JSON.stringify(SECOND_REPLY))
  return folder
}

function terminalPicture(session: string): string {
  const lines = session.split('\n').flatMap((line) => line.match(WRAPPED_LINE) ?? line)
  const width = Math.ceil(Math.max(...lines.map(({ length }) => length)) * CHARACTER_WIDTH) + 2 * MARGIN
  const height = lines.length * LINE_HEIGHT + 2 * MARGIN
  const rows = lines.map((line, index) => {
    const text = line.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
    const colour = COLOURS[line.charAt(0)] ?? '#e6edf3'
    return `<text x="${MARGIN}" y="${MARGIN + (index + 0.75) * LINE_HEIGHT}" fill="${colour}" xml:space="preserve">${text}</text>`
  })
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Menlo, Consolas, monospace" font-size="14">
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
${rows.join('\n')}
</svg>
`
}

const scratch = mkdtempSync(join(tmpdir(), 'statefresh-screenshot-'))
try {
  const output = execFileSync(process.execPath, [resolve('dist/cli.js'), ...ARGS], {
    cwd: shopRepository(join(scratch, 'shop')),
    env: { HOME: scratch, PATH: [installStandIn(join(scratch, 'bin')), process.env.PATH].join(delimiter) },
    encoding: 'utf8',
  })
  writeFileSync('docs/fix.svg', terminalPicture(`$ statefresh ${ARGS.join(' ')}\n${output.trimEnd()}`))
} finally {
  rmSync(scratch, { recursive: true })
}

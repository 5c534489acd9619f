// Renders example job summaries as GitHub would, and saves the README's picture.
// Usage: npm run screenshot [folder for all the pictures]. Needs Chromium on PATH, or in CHROMIUM.
import { Marked } from 'marked'
import markedAlert from 'marked-alert'
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { chromium } from 'playwright-core'
import { exampleRepositories } from './examples/summary-repositories'

const scratch = mkdtempSync(join(tmpdir(), 'statefresh-screenshot-'))
const folder = process.argv[2] ?? scratch

/** Mermaid is large and only this script needs it, so it is not a dependency of the project. */
function installMermaid(): string {
  execFileSync('npm', ['install', '--silent', '--no-save', '--prefix', scratch, 'mermaid@11'])
  return join(scratch, 'node_modules/mermaid/dist/mermaid.min.js')
}

function summaryOf(root: string): string {
  const file = `${root}.md`
  writeFileSync(file, '')
  const env = {
    PATH: process.env.PATH,
    GITHUB_WORKSPACE: root,
    // Nothing here needs the API, and nothing must reach it.
    GITHUB_API_URL: 'http://127.0.0.1:9',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_STEP_SUMMARY: file,
  }
  try {
    execFileSync(process.execPath, [resolve('dist/index.js')], { env })
  } catch {
    // Most of the examples fail the gate, which is their point.
  }
  return readFileSync(file, 'utf8')
}

function pageOf(markdown: string): string {
  const style = readFileSync('node_modules/github-markdown-css/github-markdown-light.css', 'utf8')
  const body = new Marked().use(markedAlert()).parse(markdown, { async: false })
  const diagrams = body.replace(
    /<pre><code class="language-mermaid">([^]*?)<\/code><\/pre>/g,
    '<div class="mermaid">$1</div>',
  )
  return `<meta charset="utf-8"><style>${style}</style><body class="markdown-body" style="padding: 24px">${diagrams}</body>`
}

const mermaid = installMermaid()
const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim()
const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] })
for (const [name, root] of Object.entries(exampleRepositories(scratch))) {
  const page = await browser.newPage({ viewport: { width: 980, height: 300 } })
  await page.setContent(pageOf(summaryOf(root)))
  await page.addScriptTag({ path: mermaid })
  await page.evaluate('mermaid.initialize({}); mermaid.run()')
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true })
}
await browser.close()
copyFileSync(join(folder, 'false.png'), 'docs/summary.png')
rmSync(scratch, { recursive: true })

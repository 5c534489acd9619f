// Runs the `console` blocks of each page in order. `UPDATE_DOCS=1 npm test -- examples` rewrites their output.
import { expect, test } from '@jest/globals'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { cli, wordsOfCommand } from './helpers/cli'
import { gsdShop, shop } from './helpers/shop'

const SESSION = /^```console\n\$ statefresh (.*)\n[^]*?^```$/gm
const pages = readdirSync('docs')
  .map((name) => `docs/${name}`)
  .filter((page) => readFileSync(page, 'utf8').includes('```console'))

test.each(pages)('%s shows what its commands print', async (page) => {
  const repo = page === 'docs/gsd.md' ? gsdShop() : shop()
  const shown = readFileSync(page, 'utf8')
  let real = shown
  for (const [block, command] of shown.matchAll(SESSION)) {
    const { stdout, stderr } = await cli(repo, wordsOfCommand(command))
    expect(stderr).toBe('')
    real = real.replace(block, () => `\`\`\`console\n$ statefresh ${command}\n${stdout.replace(/ +$/gm, '')}\`\`\``)
  }
  if (process.env.UPDATE_DOCS === '1') writeFileSync(page, real)
  else expect(real).toBe(shown)
})

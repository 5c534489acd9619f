// Reads the examples of docs/rules.md. In each, the `text` block is the output, the blocks before it are the failing
// files, and those after it are the mend. A file's name is the last code span in the paragraph above its block.
import type { Code, RootContent } from 'mdast'
import { readFileSync, writeFileSync } from 'node:fs'
import remarkParse from 'remark-parse'
import { unified } from 'unified'

const PAGE = 'docs/rules.md'

export interface Block {
  language: string
  path: string
  text: string
  node: Code
}

const page = readFileSync(PAGE, 'utf8')
const nodes = unified().use(remarkParse).parse(page).children

const sourceOf = ({ position }: RootContent) => page.slice(position!.start.offset, position!.end.offset)

/** The fenced blocks between a heading, given as it is written, and the next one. */
export function blocksUnder(heading: string): Block[] {
  const blocks: Block[] = []
  let [isWithin, path] = [false, '']
  for (const node of nodes) {
    if (node.type === 'heading') isWithin = sourceOf(node) === heading
    if (node.type === 'paragraph') path = node.children.filter((part) => part.type === 'inlineCode').at(-1)?.value ?? ''
    if (node.type === 'code' && isWithin)
      blocks.push({ language: node.lang ?? '', path, text: `${node.value}\n`, node })
  }
  return blocks
}

export function exampleUnder(heading: string) {
  const blocks = blocksUnder(heading)
  const at = blocks.findIndex(({ language }) => language === 'text')
  if (at === -1 || at === blocks.length - 1) {
    throw new Error(`${PAGE} needs a \`text\` block and then a mend under "${heading}".`)
  }
  return { files: filesOf(blocks.slice(0, at)), output: blocks[at], mend: blocks.slice(at + 1) }
}

export function filesOf(blocks: Block[]) {
  return Object.fromEntries(blocks.map(({ path, text }) => [path, text]))
}

/** Writes the page with a new text in each of these blocks. */
export function rewriteBlocks(texts: Map<Block, string>) {
  const lines = page.split('\n')
  const lastFirst = [...texts].sort(([a], [b]) => b.node.position!.start.line - a.node.position!.start.line)
  for (const [{ node }, text] of lastFirst) {
    const { start, end } = node.position!
    lines.splice(start.line, end.line - start.line - 1, text.trimEnd())
  }
  writeFileSync(PAGE, lines.join('\n'))
}

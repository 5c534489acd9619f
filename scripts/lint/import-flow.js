import { posix } from 'node:path'

const READERS = ['support', 'settings', 'document', 'git', 'gsd']

/** What each folder of src/ may import. `type:` allows types only. Nothing lists `action`, `cli` or `mcp`. */
const MAY_IMPORT = {
  support: [],
  settings: ['support'],
  document: ['support'],
  git: ['support'],
  gsd: ['support', 'document'],
  claims: ['support', 'document'],
  facts: [...READERS, 'claims', 'type:report'],
  review: [...READERS, 'facts', 'report', 'write'],
  rules: ['support', 'settings', 'document', 'gsd', 'type:git', 'type:facts'],
  report: ['support', 'settings'],
  check: [...READERS, 'facts', 'review', 'rules', 'report'],
  write: ['support', 'document', 'gsd'],
  setup: [...READERS, 'facts', 'report', 'check', 'write'],
  repair: [...READERS, 'facts', 'report', 'write'],
  glance: [...READERS, 'facts', 'report'],
  map: [...READERS, 'facts', 'report'],
  render: ['support', 'settings', 'report'],
}
const ENTRY_FOLDERS = ['action', 'cli', 'mcp']

const folderOf = (path) => /.*\/src\/([^/]+)/.exec(path)?.[1]

export const importFlow = {
  meta: {
    type: 'problem',
    messages: { backwards: '{{from}}/ may not import {{to}}/. Data flows settings → facts → rules → report → output.' },
  },
  create(context) {
    const file = context.filename.replaceAll('\\', '/')
    const from = folderOf(file)
    // The binary's entry points belong to no folder: they choose between them.
    if (/\/src\/(?:bin|main)\.ts$/.test(file)) return {}
    const allowed = ENTRY_FOLDERS.includes(from) ? Object.keys(MAY_IMPORT) : (MAY_IMPORT[from] ?? [])

    function check(node) {
      const specifier = node.source?.value
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return
      const to = folderOf(posix.join(posix.dirname(file), specifier))
      const isTypeOnly = (node.importKind ?? node.exportKind) === 'type'
      if (!to || to === from || allowed.includes(to) || (isTypeOnly && allowed.includes(`type:${to}`))) return
      context.report({ node, messageId: 'backwards', data: { from, to } })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    }
  },
}

import { posix } from 'node:path'

/** What each folder of src/ may import, besides `support`. `type:` allows types only. Nothing lists `action` or `cli`. */
const READERS = ['settings', 'git', 'markdown', 'language', 'state', 'gsd', 'project', 'snapshot']
const MAY_IMPORT = {
  support: [],
  settings: [],
  git: [],
  markdown: [],
  language: ['markdown'],
  snapshot: ['git', 'type:project'],
  state: ['markdown', 'language', 'gsd', 'type:settings'],
  gsd: ['markdown', 'type:project', 'type:snapshot'],
  project: READERS,
  history: READERS,
  claims: [
    'markdown',
    'language',
    'state',
    'gsd',
    'project',
    'snapshot',
    'settings',
    'type:git',
    'type:history',
    'type:audit',
  ],
  audit: [...READERS, 'history', 'write', 'type:report'],
  rules: ['settings', 'markdown', 'state', 'claims', 'type:git', 'type:history', 'type:report'],
  report: ['rules'],
  render: ['settings', 'rules', 'report'],
  write: ['markdown', 'language', 'state', 'gsd'],
  edit: [...READERS, 'history', 'report', 'write'],
  map: [...READERS, 'history', 'report'],
  review: [...READERS, 'report', 'write'],
  check: [...READERS, 'history', 'audit', 'claims', 'rules', 'report', 'render', 'review', 'write'],
  agents: [
    ...READERS,
    'history',
    'audit',
    'report',
    'render',
    'check',
    'map',
    'review',
    'write',
    'edit',
    'type:claims',
  ],
  setup: [...READERS, 'history', 'report', 'check', 'write', 'agents'],
}
const ENTRY_FOLDERS = ['action', 'cli']

const folderOf = (path) => /.*\/src\/([^/]+)/.exec(path)?.[1]

export const importFlow = {
  meta: {
    type: 'problem',
    messages: { backwards: '{{from}}/ may not import {{to}}/. CONTRIBUTING.md has the layers.' },
  },
  create(context) {
    const file = context.filename.replaceAll('\\', '/')
    const from = folderOf(file)

    const allowed = ENTRY_FOLDERS.includes(from) ? Object.keys(MAY_IMPORT) : (MAY_IMPORT[from] ?? [])

    function check(node) {
      const specifier = node.source?.value
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return
      const to = folderOf(posix.join(posix.dirname(file), specifier))
      const isTypeOnly = (node.importKind ?? node.exportKind) === 'type'
      if (
        !to ||
        to === from ||
        to === 'support' ||
        allowed.includes(to) ||
        (isTypeOnly && allowed.includes(`type:${to}`))
      )
        return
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

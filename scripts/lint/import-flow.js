import { posix } from 'node:path'

/** What each part of src/ may import, besides `support`. A folder stands for all its parts, and `type:` allows types only. */
const READERS = ['settings', 'document', 'repository']
const MAY_IMPORT = {
  support: [],
  settings: [],
  'document/markdown': [],
  'document/language': ['document/markdown'],
  'document/gsd': ['document/markdown', 'type:repository/snapshot'],
  'document/state': ['document', 'type:settings'],
  document: ['document'],
  'repository/cache': [],
  'repository/git': ['repository/cache'],
  'repository/snapshot': ['repository/cache', 'repository/git', 'type:repository/project'],
  'repository/project': ['settings', 'document', 'repository/cache', 'repository/git'],
  'repository/discovery': ['settings', 'document', 'repository/git', 'repository/project', 'repository/snapshot'],
  'repository/history': READERS,
  rules: [
    ...['settings', 'document', 'repository/snapshot', 'repository/discovery'],
    ...['type:repository', 'type:audit', 'type:report'],
  ],
  report: ['rules'],
  render: ['settings', 'rules', 'report'],
  write: ['document'],
  'write/verbs': [...READERS, 'write', 'check', 'rules', 'report'],
  audit: [...READERS, 'write', 'type:report'],
  map: [...READERS, 'type:report'],
  review: [...READERS, 'write', 'type:report'],
  check: [...READERS, 'audit', 'review', 'rules', 'report'],
  fix: [...READERS, 'audit', 'check', 'rules', 'report', 'render', 'write'],
  explain: [...READERS, 'check', 'fix', 'review', 'rules', 'report', 'render'],
  agents: [...READERS, 'audit', 'check', 'explain', 'fix', 'map', 'review', 'write', 'report', 'render', 'rules'],
  setup: [...READERS, 'check', 'write', 'agents', 'type:audit', 'type:report'],
}
const ENTRY_FOLDERS = ['action', 'cli']

/** The part of src/ that has the path, and then the folder around that part. */
function partsOf(path) {
  const [, folder, inner] = /.*\/src\/([^/]+)(?:\/([^/]+)\/)?/.exec(path) ?? []
  return `${folder}/${inner}` in MAY_IMPORT ? [`${folder}/${inner}`, folder] : [folder]
}

export const importFlow = {
  meta: {
    type: 'problem',
    messages: { backwards: '{{from}}/ may not import {{to}}/. scripts/lint/import-flow.js lists what it may.' },
  },
  create(context) {
    const file = context.filename.replaceAll('\\', '/')
    const from = partsOf(file)[0]

    const allowed = ENTRY_FOLDERS.includes(from) ? Object.keys(MAY_IMPORT) : (MAY_IMPORT[from] ?? [])

    function check(node) {
      const specifier = node.source?.value
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return
      const parts = partsOf(posix.join(posix.dirname(file), specifier))
      const [to] = parts
      const isTypeOnly = (node.importKind ?? node.exportKind) === 'type'
      const isAllowed = (part) => allowed.includes(part) || (isTypeOnly && allowed.includes(`type:${part}`))
      if (!to || to === from || to === 'support' || parts.some(isAllowed)) return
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

const READS = new Set([
  ...['existsSync', 'lstatSync', 'readdirSync', 'readFileSync', 'readlinkSync', 'readSync', 'realpathSync', 'statSync'],
  ...['lstat', 'readdir', 'readFile', 'realpath', 'stat', 'which', 'createReadStream'],
])
const FILE_SYSTEM = /^(?:node:)?fs(?:\/promises)?$|^(?:graceful-fs|fs-extra|@actions\/io)$/

/** Outside src/write/ and the cache's own files, the file system can be imported only by naming functions that read. */
export const noRawWrites = {
  meta: {
    type: 'problem',
    messages: { raw: 'Only the executor in src/write/ may write files. Declare an intent instead.' },
  },
  create(context) {
    const file = context.filename.replaceAll('\\', '/')
    if (/\/src\/(?:write\/(?!verbs\/)|repository\/cache\/table-file\.ts$)/.test(file)) return {}
    const isForbidden = (source) => FILE_SYSTEM.test(source) || /(?:\/write|^\.\.)\/(?:disk|lock)$/.test(source)
    // The gate for reads opens a file itself, so as to read only its start.
    const reads = file.endsWith('/src/repository/project/work-tree.ts')
      ? new Set([...READS, 'openSync', 'closeSync'])
      : READS
    const onlyReads = ({ imported, importKind }) => importKind === 'type' || reads.has(imported?.name)
    const report = (node) => context.report({ node, messageId: 'raw' })
    const forbidWhole = (node, source) => isForbidden(source?.value ?? '') && report(node)
    return {
      ImportDeclaration: (node) =>
        isForbidden(node.source.value) &&
        node.importKind !== 'type' &&
        !node.specifiers.every(onlyReads) &&
        report(node),
      ImportExpression: (node) => forbidWhole(node, node.source),
      ExportNamedDeclaration: (node) => forbidWhole(node, node.source),
      ExportAllDeclaration: (node) => forbidWhole(node, node.source),
      CallExpression: (node) =>
        /^(?:require|getBuiltinModule)$/.test(node.callee.name ?? node.callee.property?.name ?? '') &&
        forbidWhole(node, node.arguments[0]),
    }
  },
}

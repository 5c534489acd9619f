const READS = /^(?:read(?!link)|createReadStream$|open(?:dir)?(?:Sync)?$|glob)/
const READERS = /^(?:node:)?fs(?:\/promises)?$|\/write\/target$/
const MAY_READ =
  /\/src\/(?:write\/(?!verbs\/)|repository\/project\/work-tree\.ts$|repository\/cache\/table-file\.ts$|support\/named-file\.ts$)/

/** Content and listings come through `WorkTree`. `no-raw-writes` forbids every import that does not name its functions. */
export const noRawReads = {
  meta: {
    type: 'problem',
    messages: { raw: 'Only `WorkTree` may read files, so that nothing ignored or outside the repository gets out.' },
  },
  create(context) {
    if (MAY_READ.test(context.filename.replaceAll('\\', '/'))) return {}
    return {
      ImportSpecifier(node) {
        if (READERS.test(node.parent.source.value) && READS.test(node.imported.name)) {
          context.report({ node, messageId: 'raw' })
        }
      },
    }
  },
}

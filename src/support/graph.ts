/** The starts, and everything that their edges lead to. */
export function reachable<Node>(edges: ReadonlyMap<Node, readonly Node[]>, starts: Node[]): Set<Node> {
  const seen = new Set(starts)
  for (const node of seen) for (const next of edges.get(node) ?? []) seen.add(next)
  return seen
}

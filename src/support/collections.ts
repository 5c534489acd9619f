type Store<Key, Value> = Pick<Map<Key, Value>, 'has' | 'get'> & { set: (key: Key, value: Value) => unknown }

/** The value stored under the key, which is made on first use. */
export function remember<Key, Value>(store: Store<Key, Value>, key: Key, make: () => Value): Value {
  if (!store.has(key)) store.set(key, make())
  return store.get(key) as Value
}

/**
 * Caches a function by its first argument: a file, a snapshot or another object of one run. The result is freed with that
 * object, so a server that makes many runs keeps nothing. Any further argument must follow from the first.
 */
export function oncePer<Key extends object, Rest extends unknown[], Value>(
  make: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const values = new WeakMap<Key, Value>()
  return (key, ...rest) => remember(values, key, () => make(key, ...rest))
}

/** The starts, and everything that their edges lead to. */
export function reachable<Node>(edges: ReadonlyMap<Node, readonly Node[]>, starts: Node[]): Set<Node> {
  const seen = new Set(starts)
  for (const node of seen) for (const next of edges.get(node) ?? []) seen.add(next)
  return seen
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  return indexBy(items, (item) => [keyOf(item)])
}

/** Lists each item under every one of its keys. */
export function indexBy<Item, Key>(items: Iterable<Item>, keysOf: (item: Item) => Iterable<Key>): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) for (const key of keysOf(item)) remember(groups, key, () => []).push(item)
  return groups
}

export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0)
}

/** The first item for each key. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return [...groupBy(items, keyOf).values()].flatMap((alike) => alike.slice(0, 1))
}

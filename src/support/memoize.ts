type Store<Key, Value> = Pick<Map<Key, Value>, 'has' | 'get'> & { set: (key: Key, value: Value) => unknown }

/** The value stored under the key, which is made on first use. */
export function remember<Key, Value>(store: Store<Key, Value>, key: Key, make: () => Value): Value {
  if (!store.has(key)) store.set(key, make())
  return store.get(key) as Value
}

/** The value stored under the key, which is made on first use. */
export function remember<Key, Value>(store: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!store.has(key)) store.set(key, make())
  return store.get(key) as Value
}

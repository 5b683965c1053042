/** The value under a key of a `Map` or a `WeakMap`, which is made the first time. */
export function once<Key, T>(
  table: { get(key: Key): T | undefined; set(key: Key, value: T): unknown },
  key: Key,
  make: () => T,
): T {
  const value = table.get(key) ?? make()
  table.set(key, value)
  return value
}

/** Calls `compute` once for each key. A result is kept for as long as its key lives. */
export function memoize<Key extends object, Value extends object>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => results.get(key) ?? results.set(key, compute(key)).get(key)!;
}

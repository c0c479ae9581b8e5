/** The value under a key, which is computed and stored on first use. An undefined value is computed again. */
export function getOrCompute<Key, Value>(
  cache: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  compute: (key: Key) => NoInfer<Value>,
): Value {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = compute(key)));
  return value;
}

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

/** Caches a function by the identity of its first argument, which must determine the result. */
export function memoize<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key, ...rest) => cache.get(key) ?? getOrCompute(cache, key, () => compute(key, ...rest));
}

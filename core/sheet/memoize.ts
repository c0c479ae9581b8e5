const MAX_CACHED_LABELS = 5000;

/** Caches a function of a label. The same labels recur in every section, and whenever their block is edited. */
export function memoizeByLabel<Context, Meaning>(
  read: (label: string, context: Context) => Meaning,
): (label: string, context: Context) => Meaning {
  const cache = new Map<string, { readonly context: Context; readonly meaning: Meaning }>();
  return (label, context) => {
    const last = cache.get(label);
    if (last?.context === context) return last.meaning;
    if (cache.size >= MAX_CACHED_LABELS) cache.clear();
    const labelCopy = copyString(label);
    const meaning = read(labelCopy, context);
    cache.set(labelCopy, { context, meaning });
    return meaning;
  };
}

/** Copies a string. In V8 a slice keeps its whole parent alive, so text that outlives its sheet must be copied. */
export function copyString(text: string): string {
  return text.split("").join("");
}

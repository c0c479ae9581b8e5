// Small values that outlast a visit, such as a page's choices. Solves and files are kept in IndexedDB instead.

const PREFIX = "algsmith.";

/** Undefined if it is missing or damaged, or if the browser refuses storage. It may be from another version. */
export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/** Undefined removes the value. Returns false if the store is full or refused. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The keys that start with a prefix. None if the browser refuses storage. */
export function storedKeys(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

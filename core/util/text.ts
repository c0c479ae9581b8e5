/** Quotes the user's text for a message, truncating it if it is long. */
export function quoted(text: string): string {
  return `“${truncate(text, 40)}”`;
}

export function truncate(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `3,184`. */
export function withCommas(count: number): string {
  // The first `toLocaleString` of a process loads locale data, which takes longer than most commands.
  return Number.isInteger(count)
    ? String(count).replace(/\B(?=(?:\d{3})+$)/g, ",")
    : count.toLocaleString("en");
}

/** The candidate that differs from `word` only in letter case, or else the only one that is one typo away. */
export function closestTo(word: string, candidates: Iterable<string>): string | undefined {
  const near = [...candidates].filter((candidate) =>
    isOneTypoApart(word.toLowerCase(), candidate.toLowerCase()),
  );
  return (
    near.find((candidate) => candidate.toLowerCase() === word.toLowerCase()) ??
    (near.length === 1 ? near[0] : undefined)
  );
}

/** One letter added, dropped or changed, or two neighbours swapped. */
function isOneTypoApart(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restA, restB] = [a.slice(same), b.slice(same)];
  const swapped = restA.charAt(1) + restA.charAt(0) + restA.slice(2);
  return (
    restA.slice(1) === restB.slice(1) ||
    restA.slice(1) === restB ||
    restA === restB.slice(1) ||
    swapped === restB
  );
}

const ORDINAL_SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** `1st`, `12th`, `23rd`. */
export function ordinal(number: number): string {
  return `${number}${ORDINAL_SUFFIXES[new Intl.PluralRules("en", { type: "ordinal" }).select(number)] ?? "th"}`;
}

/** `UF, UR and 3 more`. */
export function listInWords(names: readonly string[], max = 8): string {
  const shown = names.length > max ? [...names.slice(0, max - 1), `${names.length - max + 1} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)!}` : shown.join("");
}

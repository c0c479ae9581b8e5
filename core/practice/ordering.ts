/** Compares by the first place in which two keys differ. Text goes by code units, so that every device agrees. */
export function compareKeys(a: readonly (number | string)[], b: readonly (number | string)[]): number {
  const place = a.findIndex((part, index) => part !== b[index]);
  if (place < 0) return 0;
  return a[place]! < b[place]! ? -1 : 1;
}

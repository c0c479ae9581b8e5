import { counted } from "../../util/index.js";
import type { Insertion } from "./skeleton.js";
import { SLICE_NAMES } from "./slices.js";

/** Formats a solution by insertions as lines of an FMC sheet. Markers are numbered from `firstMarker`. */
export function insertionLines(
  insertions: readonly Insertion[],
  solution: string,
  firstMarker = 1,
): string[] {
  const markers = insertions.map((_, index) => `[${firstMarker + index}]`);
  const lines = areSlices(insertions)
    ? sliceLines(insertions, markers)
    : insertions.flatMap((each, index) => algLines(each, markers[index]!));
  return [...lines, `Solution: ${solution} (${insertions.at(-1)!.length})`];
}

/** `2 insertions, 3 cancelled`. */
export function describeInsertions(insertions: readonly Insertion[]): string {
  const { replaces } = insertions[0]!;
  if (replaces) return `${counted(replaces.old.split(" ").length, "move")} replaced`;
  const cancelled = insertions.reduce((sum, each) => sum + each.cancelled, 0);
  return `${counted(insertions.length, areSlices(insertions) ? "slice insertion" : "insertion")}, ${cancelled} cancelled`;
}

function areSlices(insertions: readonly Insertion[]): boolean {
  return SLICE_NAMES.includes(insertions[0]!.moves.charAt(0));
}

function algLines(
  { before, after, moves, cancelled, length, replaces }: Insertion,
  marker: string,
): string[] {
  const count = `${moves.split(" ").length}${cancelled > 0 ? `-${cancelled}` : ""}/${length}`;
  const comment = replaces ? ` // turns ${replaces.old} into ${replaces.new || "nothing"}` : "";
  return [
    `Skeleton: ${[before, marker, after].filter(Boolean).join(" ")}`,
    `${marker} = ${moves} (${count})${comment}`,
  ];
}

/** The slices work only together, so they share one skeleton and have no counts. */
function sliceLines(insertions: readonly Insertion[], markers: readonly string[]): string[] {
  const { before, moves, after } = insertions.at(-1)!;
  const skeleton = `${before} ${moves} ${after}`.trim().split(" ");
  for (const [index, { position }] of insertions.entries()) skeleton[position] = markers[index]!;
  return [
    `Skeleton: ${skeleton.join(" ")}`,
    ...insertions.map((each, index) => `${markers[index]!} = ${each.moves}`),
  ];
}

// Words for memos, solves and coverage.
import { counted } from "../util/index.js";
import type { StepCoverage } from "./coverage.js";
import { GROUP_TITLES, PIECE_GROUPS, type AlgPlace, type PieceGroup } from "./data.js";
import type { GroupReport, MemoReport, SolveStepReport } from "./solve.js";

/** A line for each kind of piece, such as `Corners (UFR): VN LH OF, UBL twisted`, and one that sums them up. */
export function memoLines(memo: MemoReport): string[] {
  const lines = groupsIn(memo).flatMap(([name, { buffer, pairs, twists, flips }]) => {
    const letters = pairs.map((pair) => (pair.buffer ? `(${pair.buffer}) ` : "") + pair.letters).join(" ");
    const turned = turnedText(twists, flips);
    const words = pairs.some(({ word }) => word)
      ? [`  ${pairs.map((pair) => pair.word ?? pair.letters).join(", ")}`]
      : [];
    return [
      `${GROUP_TITLES[name]} (${buffer}): ${[letters, turned].filter(Boolean).join(", ") || "solved"}`,
      ...words,
    ];
  });
  return [...lines, memoSummary(memo)];
}

/** In the order of memorising, which is the reverse of solving. */
export function groupsIn(memo: MemoReport): [PieceGroup, GroupReport][] {
  return PIECE_GROUPS.toReversed().flatMap((name) =>
    memo[name] ? [[name, memo[name]] as [PieceGroup, GroupReport]] : [],
  );
}

/** `UBL and DFR twisted`, or nothing. */
export function turnedText(twists: readonly string[] = [], flips: readonly string[] = []): string {
  const names = new Intl.ListFormat("en-GB").format([...twists, ...flips]);
  return names && `${names} ${twists.length > 0 ? "twisted" : "flipped"}`;
}

/** `10 algs, 2 breaks, no parity. Hold white on top and green in front: x y.` */
export function memoSummary(memo: MemoReport): string {
  const breaks = groupsIn(memo).flatMap(([, group]) => group.breaks).length;
  const [top, front] = memo.hold.split(" ");
  const hold = `Hold ${top!} on top and ${front!} in front${memo.rotation ? `: ${memo.rotation}` : ""}.`;
  return `${counted(memo.algs, "alg")}, ${counted(breaks, "break")}, ${memo.parity ? "parity" : "no parity"}. ${hold}`;
}

/** `UFR!D16`, `inverse of line 12` or `generated, since line 9 is wrong`. */
export function sourceText({ source, place, replaces }: SolveStepReport, namesFiles: boolean): string {
  const at = ({ file, name }: AlgPlace): string => (namesFiles ? `${file} ${name}` : name);
  const from = !place ? "generated" : source === "inverse" ? `inverse of ${at(place)}` : at(place);
  return replaces ? `${from}, since ${at(replaces)} is wrong` : from;
}

const MAX_LISTED_MISSING = 6;

/** `19 of 21 parity targets; missing LUB, RDF`. */
export function coverageText({ title, count, total, missing }: StepCoverage): string {
  const isListed = missing.length > 0 && missing.length <= MAX_LISTED_MISSING;
  return `${count} of ${total} ${title}${isListed ? `; missing ${missing.join(", ")}` : ""}`;
}

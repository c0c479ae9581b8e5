// Infers that a stretch is for a puzzle other than a cube, and in which notation.

import { findAll, isError } from "../../notation/index.js";
import { PUZZLE_DEFINITIONS, puzzleNamed } from "../../puzzle/index.js";
import { isLabelledScramble, type Block, type SheetAlg } from "../layout/block.js";
import type { Stretch } from "../read/outline.js";
import type { Settings } from "../settings.js";

/** How much of a line is searched for a puzzle's signature. */
const MAX_SEARCHED = 400;

/** The settings to parse a stretch with, given those that it would have as a cube's. */
export function inferPuzzle(
  stretch: Stretch,
  asCube: Settings,
  parse: (settings: Settings) => readonly Block[],
): Settings {
  const { settings: written } = stretch;
  const otherPuzzle = written.otherPuzzle ?? findBetterPuzzle(stretch, asCube, parse);
  if (!otherPuzzle) return asCube;
  const settings = { ...written, otherPuzzle };
  const notations =
    otherPuzzle === "custom" || written.notation ? undefined : puzzleNamed(otherPuzzle).notations;
  if (!notations) return settings;
  const shown = algsOf(parse(settings))
    .filter((alg) => !alg.stepBefore && !isLabelledScramble(alg))
    .map(({ entry }) => notations.candidatesFor(findAll(entry.tree, "move")));
  const [notation, rival] = new Set(shown.filter(({ length }) => length === 1).flat());
  return notation && !rival ? { ...settings, notation } : settings;
}

/** A puzzle that a heading names must read a fifth as many moves as a cube does, and one that none names twice as many. */
function findBetterPuzzle(
  { settings, hints, chunks }: Stretch,
  asCube: Settings,
  parse: (settings: Settings) => readonly Block[],
): string | undefined {
  if (settings.size !== undefined) return undefined;
  const start = chunks[0]!.lines.map(({ text }) => text.slice(0, MAX_SEARCHED)).join("\n");
  const isSigned = ({ signature }: { signature?: RegExp }): boolean => signature?.test(start) ?? false;
  const candidates = PUZZLE_DEFINITIONS.filter((each) => each.name === hints.otherPuzzle || isSigned(each));
  return candidates.find(({ name, kinds = [] }) => {
    const { kind = "none" } = settings;
    if (kind !== "none" && !kinds.some((own) => own.name === kind)) return false;
    const [own, cube] = [{ ...settings, otherPuzzle: name }, asCube].map((each) =>
      countReadMoves(parse(each)),
    );
    return name === hints.otherPuzzle && hints.isOtherPuzzle ? 5 * own! >= cube! : own! > 2 * cube!;
  })?.name;
}

function algsOf(blocks: readonly Block[]): SheetAlg[] {
  return blocks.flatMap(({ algs }) => algs);
}

function countReadMoves(blocks: readonly Block[]): number {
  return algsOf(blocks).reduce(
    (sum, { entry }) => sum + (entry.problems.some(isError) ? 0 : findAll(entry.tree, "move").length),
    0,
  );
}

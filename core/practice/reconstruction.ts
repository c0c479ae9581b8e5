import type { Hands } from "../analysis/index.js";
import type { Move } from "../notation/index.js";
import { CubePuzzle, STANDARD_CUBE, type Hold } from "../puzzle/index.js";
import { Speller, untimedText, withSlices } from "../smartcube/index.js";
import { isRotation, renameMove, sideOf, mergeSameLayers } from "../transform/index.js";
import type { SolveRecord } from "./records.js";
import { splitIntoPhases, type Split, type VerifiedSolve } from "./splits.js";
import { dayOf, performanceText, resultText } from "./times.js";

export interface CuberStyle {
  readonly hold: Hold;
  readonly hands: Hands;
}

/** Writes a solve as a commented sheet. `needed` has the solver's move count for each phase. */
export function writeReconstruction(
  solve: SolveRecord,
  verified: VerifiedSolve,
  needed: readonly (number | null)[],
  solver: CuberStyle,
): string {
  const { cube } = verified.start;
  const puzzle = CubePuzzle.of(cube.size);
  const splitting = splitIntoPhases(verified);
  const inspection = verified.moves.findIndex((move) => !isRotation(move, puzzle));
  const parts = (splitting?.splits ?? [{ from: 0, to: Infinity }]).map(({ from, to }) =>
    verified.moves.slice(Math.max(from, inspection), to),
  );

  const isGuessed = solve.input === "smart";
  const held =
    !splitting || splitting.frame.faceAt.D === solver.hold.faceAt.D ? solver.hold : splitting.frame;
  const steps = isGuessed
    ? guessMovesTurned(parts, held, solver.hands)
    : parts.map((moves) => mergeSameLayers(moves, puzzle));
  const opening = isGuessed ? held.rotations : mergeSameLayers(verified.moves.slice(0, inspection), puzzle);
  return [
    `# ${performanceText(solve)} on ${dayOf(solve.at)}`,
    `@puzzle ${cube.name}`,
    "@kind solve",
    ...(solve.comment ? [`// ${solve.comment.replace(/\s+/g, " ")}`] : []),
    ...(isGuessed ? ["// A smart cube reports no wide turns or rotations, so those are guesses."] : []),
    "",
    `Scramble: ${solve.scramble.replace(/\s+/g, " ")}`,
    ...(opening.length > 0 ? [`${untimedText(opening)} // inspection`] : []),
    ...steps.map((moves, index) =>
      splitting
        ? `${untimedText(moves)} // ${describePhase(splitting.splits, index, needed[index])}`.trim()
        : untimedText(moves),
    ),
    "",
  ].join("\n");
}

function guessMovesTurned(parts: readonly (readonly Move[])[], held: Hold, hands: Hands): Move[][] {
  // The speller preserves each move's time, so that field carries the index of the move's part.
  const reported = parts.flatMap((moves, part) =>
    mergeSameLayers(
      withSlices(moves.map((move) => renameMove(move, (face) => sideOf(face, held)))),
      STANDARD_CUBE,
    ).map((move): Move => ({ ...move, time: { ms: part, unit: "" } })),
  );
  const spelt = new Speller(hands).guess(reported);
  return parts.map((_, part) => spelt.filter(({ time }) => time?.ms === part));
}

function describePhase(splits: readonly Split[], index: number, needed: number | null | undefined): string {
  const [name, endMs, recognitionMs, moves, caseName] = splits[index]!.phase;
  if (moves === 0) return `${name} skip`;
  const ms = endMs - (splits[index - 1]?.phase[1] ?? 0);
  return [
    `${caseName?.startsWith(name) ? caseName : name}: ${resultText(ms)} s`,
    ...(recognitionMs > 0 ? [`${resultText(recognitionMs)} s of it looking`] : []),
    ...(needed ? [`the solver needs ${needed}`] : []),
  ].join("; ");
}

// The memo and the solve of a scramble, as every front end shows them.
import { isSolved } from "../cases/index.js";
import { makeMove, movesText, type Move } from "../notation/index.js";
import {
  CubePuzzle,
  followedBy,
  holdName,
  movesOf,
  pieceName,
  readAlg,
  stateAfter,
  stickerName,
  type CubeState,
} from "../puzzle/index.js";
import type { AlgPlace, PieceGroup } from "./data.js";
import type { AlgLibrary } from "./library.js";
import { lettersOf, memoOf, pairsIn, type GroupMemo } from "./memo.js";
import type { BlindMethod } from "./method.js";
import { planSolve, type StepKind } from "./plan.js";

export interface GroupReport {
  readonly buffer: string;
  readonly targets: readonly string[];
  /** `VN LH OF` */
  readonly letters: string;
  /** The indexes of the targets that are cycle breaks. */
  readonly breaks: readonly number[];
  readonly pairs: readonly PairReport[];
  readonly twists?: readonly string[];
  readonly flips?: readonly string[];
}

export interface PairReport {
  /** With `*` after a break. */
  readonly letters: string;
  readonly word?: string | undefined;
  /** Given where the memo floats to another buffer. */
  readonly buffer?: string | undefined;
}

export interface MemoReport extends Readonly<Partial<Record<PieceGroup, GroupReport>>> {
  readonly hold: string;
  /** The rotation from the end of the scramble to the hold. */
  readonly rotation: string;
  readonly parity: boolean;
  readonly algs: number;
}

export interface SolveStepReport {
  readonly kind: StepKind;
  readonly pieces: PieceGroup;
  readonly buffer: string;
  readonly targets: readonly string[];
  readonly name: string;
  readonly word: string | undefined;
  /** As the sheet has it. */
  readonly alg: string;
  readonly moves: string;
  /** `inverse` is the user's alg for the opposite cycle, turned backwards. */
  readonly source: "sheet" | "inverse" | "generated";
  readonly place: AlgPlace | undefined;
  /** The cell whose wrong alg this one stands in for. */
  readonly replaces: AlgPlace | undefined;
}

export interface SolveReport {
  readonly rotation: string;
  readonly steps: readonly SolveStepReport[];
  /** Plain moves, from the end of the scramble. */
  readonly solution: string;
}

/** Gives the commutator finder's best alg for each request, in order. */
export type AlgGenerator = (requests: readonly string[]) => Promise<readonly string[]>;

export function reportMemo(scrambled: CubeState, method: BlindMethod, library: AlgLibrary): MemoReport {
  const memo = memoOf(scrambled, method);
  const groups = memo.groups
    .toReversed()
    .map((traced) => [traced.group.name, reportGroup(traced, method)] as const);
  return {
    ...Object.fromEntries(groups),
    parity: memo.hasParity,
    algs: planSolve(memo, method, library).length,
    hold: holdName(method.hold),
    rotation: movesText(memo.rotation.rotations),
  };
}

/** The solve is replayed before it is returned. */
export async function solveBlindfolded(
  scrambled: CubeState,
  method: BlindMethod,
  library: AlgLibrary,
  generate: AlgGenerator,
): Promise<SolveReport> {
  const { cube, words } = method;
  const puzzle = CubePuzzle.of(cube.size);
  const memo = memoOf(scrambled, method);
  const planned = planSolve(memo, method, library).map((step) => ({ step, own: library.find(step.effect) }));
  const requests = planned.flatMap(({ step: { fallback }, own }) =>
    !own && "request" in fallback ? fallback.request : [],
  );
  const generated = requests.length > 0 ? await generate(requests) : [];

  const solution: Move[] = [...memo.rotation.rotations];
  const steps = planned.map(
    ({ step: { kind, group, buffer, targets, name, effect, fallback }, own }): SolveStepReport => {
      const alg =
        own?.text ?? ("alg" in fallback ? fallback.alg : generated[requests.indexOf(fallback.request)]!);
      const moves =
        own?.moves ?? movesOf(readAlg(alg, puzzle).alg).map((move) => makeMove(move.name, move.amount));
      solution.push(...moves);
      return {
        kind,
        pieces: group,
        buffer: stickerName(cube, buffer),
        targets: targets.map((sticker) => stickerName(cube, sticker)),
        name,
        word: words.get(name),
        alg,
        moves: movesText(moves),
        source: !own ? "generated" : own.isInverse ? "inverse" : "sheet",
        place: own?.place,
        replaces: library.mistakeAt(effect),
      };
    },
  );
  if (!isSolved(followedBy(scrambled, stateAfter(solution, puzzle))))
    throw new Error("The blindfold solve does not solve the cube.");
  return { rotation: movesText(memo.rotation.rotations), steps, solution: movesText(solution) };
}

function reportGroup({ group, targets, turned }: GroupMemo, { cube, words }: BlindMethod): GroupReport {
  const pairs = pairsIn(targets);
  const plain = pairs.map((pair) =>
    lettersOf(
      pair.map(({ sticker }) => sticker),
      group,
    ),
  );
  const names = turned.map((sticker) => pieceName(cube, sticker));
  return {
    targets: targets.map(({ sticker }) => stickerName(cube, sticker)),
    letters: plain.join(" "),
    ...(group.kind === "corner" && { twists: names }),
    ...(group.kind === "edge" && { flips: names }),
    buffer: stickerName(cube, group.buffers[0]!),
    breaks: targets.flatMap(({ isBreak }, index) => (isBreak ? index : [])),
    pairs: pairs.map((pair, index) => {
      const { buffer } = pair[0]!;
      const marked = pair.map(({ sticker, isBreak }) => lettersOf([sticker], group) + (isBreak ? "*" : ""));
      return {
        letters: marked.join(plain[index]!.includes("-") ? "-" : ""),
        word: words.get(plain[index]!),
        buffer:
          buffer === (pairs[index - 1]?.[0]!.buffer ?? group.buffers[0])
            ? undefined
            : stickerName(cube, buffer),
      };
    }),
  };
}

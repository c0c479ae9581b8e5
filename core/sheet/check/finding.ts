import type { Move, Problem, Span } from "../../notation/index.js";
import type { CubeState } from "../../puzzle/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import type { SheetAlg } from "../layout/block.js";
import { firstIndex } from "../../util/index.js";
import type { PlacedText } from "../position.js";
import type { SolveStep } from "../solves/step.js";
import type { Expectation } from "./expectation.js";

/** A problem at its place in a sheet. `fixesFor` gives its fixes. */
export interface Finding {
  readonly problem: Problem;
  readonly place: PlacedText;
  readonly alg?: SheetAlg;
  /** A quiet finding only counts towards an `unread` warning, and is never reported itself. */
  readonly isQuiet?: boolean;
  /** What a fix must achieve, if that can be tested on the cube. */
  readonly target?: AlgTarget | SolveTarget | PuzzleTarget | undefined;
}

export interface AlgTarget {
  readonly analysis: BlockAnalysis;
  readonly index: number;
  readonly expectation: Expectation;
}

/** The goal of a fix in a solve: an edit to `step` must make the branch ending at `last` pass `isFinished`. */
export interface SolveTarget {
  readonly step: SolveStep;
  readonly last: SolveStep;
  readonly isFinished: (state: CubeState) => boolean;
}

/** For an alg of a puzzle's own case set. */
export interface PuzzleTarget {
  /** The moves that would mend it, each in place of the written move at its span. */
  readonly slips: () => Generator<Move>;
}

export function findingAt(alg: SheetAlg, problem: Problem, target?: Finding["target"]): Finding {
  return { problem, place: alg.place, alg, target };
}

/** The span of an alg without the notes at its ends. */
export function activeSpan({ entry }: SheetAlg): Span {
  const active = entry.tree.items.filter(({ kind }) => kind !== "note");
  return { start: (active[0] ?? entry).start, end: (active.at(-1) ?? entry).end };
}

export function byPlace(a: Finding, b: Finding): number {
  return a.place.line - b.place.line || a.problem.start - b.problem.start;
}

/** Merges two lists that are in file order. It runs on every keystroke, so it uses binary search on `many`. */
export function mergeFindings(many: readonly Finding[], few: readonly Finding[]): readonly Finding[] {
  if (few.length === 0) return many;
  const all: Finding[] = [];
  let next = 0;
  for (const finding of few) {
    const end = firstIndex(many, (other) => byPlace(other, finding) > 0, next);
    while (next < end) all.push(many[next++]!);
    all.push(finding);
  }
  return all.concat(many.slice(next));
}

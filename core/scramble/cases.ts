import {
  caseOf,
  casesNamedBy,
  casesOf,
  CASE_KINDS,
  definitionOf,
  examine,
  isFinalStep,
  stepOfCase,
  type CaseKey,
  isNothingToSolve,
  KIND_TITLES,
  recognise,
  resizeState,
  yTurn,
  type CaseKind,
  type NamedCase,
} from "../cases/index.js";
import { compose, inverse } from "../group/index.js";
import { isError } from "../notation/index.js";
import { AlgsmithError, quoted } from "../util/index.js";
import {
  caseSolvedBy,
  movesOf,
  CubePuzzle,
  readAlg,
  stateOf,
  SOLVING_STEPS,
  wrongStickers,
  type CubeState,
} from "../puzzle/index.js";
import { randomAuf, randomStateIn } from "./randomStates.js";
import type { ScrambleRequest } from "./kinds.js";
import { randomBelow, randomItem, type Random } from "./random.js";

/** Samples uniformly from the states that show the requested case. Throws if there are none. */
export function caseStates(request: ScrambleRequest): (random: Random) => CubeState {
  const cases = readCases(request);
  return (random) => randomStateOf(randomItem(cases, random), random);
}

interface Case {
  /** Without a kind, the case is exactly `state`. */
  readonly kind?: CaseKind;
  readonly state: CubeState;
  /** Defined only for a named case. */
  readonly key?: CaseKey;
  /** Quarter turns of y from the usual slot or blocks. */
  readonly spin?: number;
}

/** A state shows a case if an AUF and the case's alg complete the step. So start from a completed step and undo both. */
function randomStateOf({ kind, state, key, spin = 0 }: Case, random: Random): CubeState {
  if (!kind) return state;
  const { cube } = state;
  const { to, symmetry = [] } = definitionOf(kind);
  const step = key === undefined ? to.at(-1)! : stepOfCase(kind, key);
  const done = resizeState(
    randomStateIn(isFinalStep(step) ? SOLVING_STEPS.pll : step, random),
    cube,
  ).stickers;
  const spun = yTurn(cube, spin);
  const steps = [inverse(spun), done, spun, state.stickers, randomAuf(cube, random)];
  // Where the layers may be turned against each other, the case can be seen from any side.
  if (symmetry.some(([before, after]) => before !== after)) steps.push(yTurn(cube, randomBelow(4, random)));
  return { cube, stickers: steps.reduce(compose) };
}

/** The kinds in which to look up a name, in order. An ambiguous name, such as Sune, belongs to the first. */
function kindsToName(size: number): CaseKind[] {
  const common: CaseKind[] =
    size === 2 ? ["pll", "oll"] : ["pll", "oll", "f2l", "coll", "cmll", "lse", "zbll", "wv", "ollcp"];
  const all = CASE_KINDS.filter(
    (kind) => definitionOf(kind).cases && (definitionOf(kind).size ?? 3) === size,
  );
  return [...new Set([...common, ...all])];
}

/** Short text is tried as a name first, since names such as `Ub` and `F2L 1` also parse as moves. */
const MAX_MOVES_IN_NAME = 2;

function readCases({ size, case: text = "", caseKind }: ScrambleRequest): readonly Case[] {
  if (text.trim() === "")
    throw new AlgsmithError("Name a case, such as “PLL Ua” or “OLL 27”, or give an alg that solves it.");
  const { alg, problems } = readAlg(text, CubePuzzle.of(size));
  const error = problems.find(isError);
  if (caseKind !== "exact" && (error || movesOf(alg).length <= MAX_MOVES_IN_NAME)) {
    for (const kind of caseKind ? [caseKind] : kindsToName(size)) {
      const named = findNamedCases(text, kind, size);
      if (named) return named;
    }
  }
  if (error)
    throw new AlgsmithError(
      `${quoted(text)} names no case, such as “PLL Ua”, and is not an alg: ${error.message}`,
    );
  const after = stateOf(alg);
  const kind = caseKind === "exact" ? undefined : (caseKind ?? recognise(after)?.named.kind);
  return kind ? caseOfKind(kind, after) : exactCase(after);
}

function findNamedCases(text: string, kind: CaseKind, size: number): readonly NamedCase[] | undefined {
  const exactMatch = casesOf(kind, size).find(
    ({ title }) => title.toLowerCase() === text.trim().toLowerCase(),
  );
  return exactMatch ? [exactMatch] : casesNamedBy(text, kind, size)?.cases;
}

function caseOfKind(kind: CaseKind, after: CubeState): Case[] {
  const { isValid, broken, key, caseState, spin } = examine(kind, after);
  if (!isValid)
    throw new AlgsmithError(
      `That alg solves no case of ${KIND_TITLES[kind]}: it disturbs ${broken.join(", ")}.`,
    );
  if (isNothingToSolve(key))
    throw new AlgsmithError(`That alg leaves nothing to solve in ${KIND_TITLES[kind]}.`);
  return [{ ...caseOf(kind, after.cube.size, key), kind, state: caseState, spin }];
}

function exactCase(after: CubeState): Case[] {
  const state = caseSolvedBy(after);
  if (wrongStickers(state).length === 0)
    throw new AlgsmithError("That alg leaves the cube solved, so it has no case.");
  return [{ state }];
}

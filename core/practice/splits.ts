// Splits a 3x3x3 solve into the phases of CFOP or Roux, and names the case of each phase.
import {
  casesOf,
  CFOP,
  CMLL,
  F2L,
  isSolved,
  OLL,
  QUARTER_TURNS_BY_SIZE,
  recognise,
  ROUX,
  SECOND_BLOCK,
  uTurn,
  viewOf,
  yTurn,
  type CaseKind,
  type NamedCase,
} from "../cases/index.js";
import { compose, type Permutation } from "../group/index.js";
import type { Move } from "../notation/index.js";
import {
  applyTurns,
  areSameState,
  asHeld,
  inverseState,
  ORIENTATIONS,
  STANDARD_CUBE,
  stickerNamed,
  upright,
  type CubeState,
  type Orientation,
} from "../puzzle/index.js";
import { stateAsSeen } from "../smartcube/index.js";
import type { SolvePhase } from "./records.js";

/** Timed moves that solve a position. */
export interface VerifiedSolve {
  readonly start: CubeState;
  readonly moves: readonly Move[];
}

export interface Split {
  readonly phase: SolvePhase;
  /** The phase's range of moves: `from` is inclusive, `to` exclusive. */
  readonly from: number;
  readonly to: number;
  /** The position at the start of the phase, with the cross on D, or Roux's first block on L. */
  readonly view: CubeState;
}

export interface Splitting {
  /** The orientation whose colours the cuber built on. */
  readonly frame: Orientation;
  readonly splits: readonly Split[];
}

interface Milestone {
  readonly name: string;
  /** The method's stage that ends this phase. The last phase has none, and ends with the solved cube. */
  readonly stage?: number;
  readonly kind?: CaseKind;
}

/** A solve read as one method, built in one orientation. */
interface Candidate {
  readonly milestones: readonly Milestone[];
  readonly frame: Orientation;
  readonly viewAt: (index: number) => CubeState;
  /** For each milestone, the number of moves after which it is first reached. */
  readonly ends: readonly number[];
}

const CFOP_MILESTONES: readonly Milestone[] = [
  { name: "Cross", stage: 1 },
  ...[1, 2, 3, 4].map((pair): Milestone => ({ name: `Pair ${pair}`, stage: F2L - 4 + pair, kind: "f2l" })),
  { name: "OLL", stage: OLL, kind: "oll" },
  { name: "PLL", kind: "pll" },
];
const ROUX_MILESTONES: readonly Milestone[] = [
  { name: "First block", stage: 1 },
  { name: "Second block", stage: SECOND_BLOCK },
  { name: "CMLL", stage: CMLL, kind: "cmll" },
  { name: "LSE" },
];
export const PHASE_NAMES = [...CFOP_MILESTONES, ...ROUX_MILESTONES].map(({ name }) => name);

/** Indexes of milestones: the first two in CFOP, the others in Roux. */
const [THIRD_PAIR, LAST_PAIR, BLOCKS, CORNERS] = [3, 4, 1, 2];
/** If the first milestone takes more than this fraction of the moves, the solve used another method. */
const MAX_FIRST_PHASE_SHARE = 0.7;

const PAIR = ["DFR", "FR"].map((name) => stickerNamed(STANDARD_CUBE.cube, name)!.index);
let casesByPlaces: Map<string, NamedCase> | undefined;

/** Undefined unless the solve is of a 3x3x3, by CFOP or Roux. */
export function splitIntoPhases({ start, moves }: VerifiedSolve): Splitting | undefined {
  if (start.cube !== STANDARD_CUBE.cube) return undefined;
  const states = [start];
  for (const move of moves) states.push(applyTurns(states.at(-1)!, [STANDARD_CUBE.turnOf(move)]));
  const { milestones, frame, viewAt, ends } = likeliestCandidate(states);
  if (ends[0]! > MAX_FIRST_PHASE_SHARE * moves.length) return undefined;

  const timeAfter = (count: number): number => moves[count - 1]?.time?.ms ?? 0;
  const splits = milestones.flatMap(({ name, kind }, index): Split | [] => {
    const [from, to] = [ends[index - 1] ?? 0, ends[index]!];
    // A milestone that the scramble had already reached is not a phase.
    if (to === 0) return [];
    // With nothing built yet, only the centres say how the cube is held.
    const view = index === 0 ? orientByCentres(start, frame) : viewAt(from);
    let begun = from + 1;
    while (from > 0 && begun < to && isAdjustment(viewAt(begun - 1), viewAt(begun))) begun++;
    const recognitionMs = from === 0 || from === to ? 0 : timeAfter(begun) - timeAfter(from);
    const turns = moves
      .slice(from, to)
      .filter((move) => STANDARD_CUBE.kindOf(move.name) !== "rotation").length;
    const named =
      from < to &&
      (kind === "f2l" ? pairCaseOf(view, viewAt(to)) : kind && recognise(inverseState(view), kind)?.named);
    const figures = [name, timeAfter(to), recognitionMs, turns] as const;
    return { phase: named ? [...figures, named.title] : figures, from, to, view };
  });
  return { frame, splits };
}

/** The phase that a solve has got to with this state, given the phase before it. The first thing built tells the method. */
export function phaseUnderWay(state: CubeState, before: string | undefined): string | undefined {
  const indexBefore = (milestones: readonly Milestone[]): number =>
    milestones.findIndex(({ name }) => name === before);
  const indexNow = (method: typeof CFOP, milestones: readonly Milestone[]): number => {
    const stages = method.frames.map((frame) => method.stageOf(viewOf(state, frame, method.anchor)));
    return milestones.findIndex(({ stage = Infinity }) => stage > Math.max(...stages));
  };
  // An alg breaks what is built for a few moves, so the phase never goes back.
  const [wasCfop, wasRoux] = [indexBefore(CFOP_MILESTONES), indexBefore(ROUX_MILESTONES)];
  const cfop = Math.max(wasCfop, indexNow(CFOP, CFOP_MILESTONES));
  // Three edges of a cross may form a first block by chance. Two pairs then show that the method is CFOP.
  const isCfop = wasRoux < 0 ? cfop > 0 : wasRoux === BLOCKS && cfop >= THIRD_PAIR;
  if (isCfop) return CFOP_MILESTONES[cfop]!.name;
  const roux = Math.max(wasRoux, indexNow(ROUX, ROUX_MILESTONES));
  return roux > 0 ? ROUX_MILESTONES[roux]!.name : undefined;
}

/** CFOP also builds both Roux blocks, but it finishes the first two layers before the last corners. */
function likeliestCandidate(states: readonly CubeState[]): Candidate {
  const earliest = (method: typeof CFOP, frames: readonly Orientation[], key: number): Candidate =>
    frames
      .map((frame) => candidateOf(method, frame))
      .sort((a, b) => a.ends[key]! - b.ends[key]! || a.ends[0]! - b.ends[0]!)[0]!;
  const candidateOf = (method: typeof CFOP, frame: Orientation): Candidate => {
    const milestones = method === CFOP ? CFOP_MILESTONES : ROUX_MILESTONES;
    const viewAt = (index: number): CubeState => viewOf(states[index]!, frame, method.anchor);
    let index = 0;
    const isReached = ({ stage }: Milestone): boolean =>
      stage === undefined ? isSolved(states[index]!) : method.stageOf(viewAt(index)) >= stage;
    const ends = milestones.map((milestone) => {
      while (index < states.length - 1 && !isReached(milestone)) index++;
      return index;
    });
    const viewByCentres = (at: number): CubeState => orientByCentres(states[at]!, frame);
    return { milestones, frame, ends, viewAt: method === CFOP ? viewByCentres : viewAt };
  };
  const cfop = earliest(CFOP, CFOP.frames, LAST_PAIR);
  const roux = earliest(ROUX, ORIENTATIONS, BLOCKS);
  const layers = cfop.ends[LAST_PAIR]!;
  return roux.ends[BLOCKS]! < layers - 2 && roux.ends[CORNERS]! <= layers ? roux : cfop;
}

function orientByCentres(state: CubeState, frame: Orientation): CubeState {
  return asHeld(stateAsSeen(upright(state), frame));
}

/** Whether a move was an AUF or a rotation, which counts as recognition time. */
function isAdjustment(before: CubeState, after: CubeState): boolean {
  return [0, 1, 2, 3].some((amount) =>
    areSameState({ ...before, stickers: compose(before.stickers, uTurn(before.cube, amount)) }, after),
  );
}

/** The F2L case of the pair solved between two positions, ignoring other slots. Undefined if it started in another slot. */
function pairCaseOf(before: CubeState, after: CubeState): NamedCase | undefined {
  const { cube } = STANDARD_CUBE;
  casesByPlaces ??= new Map(
    casesOf("f2l", 3).flatMap((named) =>
      QUARTER_TURNS_BY_SIZE.map((auf) => [
        placesOfPair(compose(named.state.stickers, uTurn(cube, auf))),
        named,
      ]),
    ),
  );
  const fromSide = ({ stickers }: CubeState, spin: number): string =>
    placesOfPair([yTurn(cube, -spin), stickers, yTurn(cube, spin)].reduce(compose));
  const spin = QUARTER_TURNS_BY_SIZE.find(
    (each) => fromSide(after, each) === PAIR.join() && fromSide(before, each) !== PAIR.join(),
  );
  return spin === undefined ? undefined : casesByPlaces.get(fromSide(before, spin));
}

function placesOfPair(stickers: Permutation): string {
  return PAIR.map((home) => stickers.indexOf(home)).join();
}

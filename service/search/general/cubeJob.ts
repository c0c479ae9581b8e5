import { goalOfCase } from "../../../core/cases/index.js";
import { areEqual, compose, isIdentity, type Permutation } from "../../../core/group/index.js";
import { isError, makeMove, movesText, type Move } from "../../../core/notation/index.js";
import {
  applyTurns,
  CubePuzzle,
  IGNORED,
  matchesPattern,
  movesOf,
  patternsFor,
  pieceKindOf,
  pieceName,
  readAlg,
  readMoveSet,
  stateAfter,
  turnsOf,
  usualMovesFor,
  whyUnsolvable,
  type CubeState,
  type GoalPatterns,
  type StepPattern,
} from "../../../core/puzzle/index.js";
import { AlgsmithError, unwrap } from "../../../core/util/index.js";
import type { GeneralJob, Solution } from "../../../protocol/search.js";
import { stateOfData } from "../../../protocol/values.js";
import { MAX_DEPTH } from "../limits.js";
import { MAX_MOVES, type SearchProblem, type SolutionPath } from "./problem.js";
import type { Stranded } from "./searcher.js";
import { commute, SequenceAutomaton, type Guard } from "./sequenceAutomaton.js";

const ADJUSTMENTS = [1, -1, 2].map((amount) => [makeMove("U", amount)]);

/** The cube's front end to the general search: it turns a job into problems, and their paths back into solutions. */
export class CubeJob {
  readonly moves: readonly Move[];
  /** The moves that every solution must start with. */
  readonly opening: readonly Move[];
  /** Alternatives: a solution of any of them meets the goal. */
  readonly problems: readonly SearchProblem[];
  readonly automaton: SequenceAutomaton;
  private readonly puzzle: CubePuzzle;
  private readonly goal: GoalPatterns;
  private readonly effects: readonly Permutation[];
  /** The AUFs that are free before and after a solution. The first is empty. */
  private readonly adjustments: readonly (readonly Move[])[];
  /** The state after each adjustment and the opening. */
  private readonly starts: readonly CubeState[];

  /** `goal` replaces the patterns of the job's own goal. */
  constructor(job: GeneralJob, goal?: GoalPatterns) {
    const state = stateOfData(job.start);
    const impossible = whyUnsolvable(state);
    if (impossible) throw new AlgsmithError(impossible.message);

    this.goal = goal ?? patternsOf(job, state);
    this.puzzle = CubePuzzle.of(state.cube.size, job.lowercase);
    this.moves = allowedMoves(job, this.puzzle);
    this.effects = this.moves.map((move) => this.effectOf([move]));
    this.opening = openingOf(job, this.puzzle);
    this.adjustments = job.adjusts ? [[], ...ADJUSTMENTS] : [[]];
    this.starts = this.adjustments.map((before) =>
      this.applyMoves(this.goal.held, [...before, ...this.opening]),
    );
    this.automaton = new SequenceAutomaton(this.effects, [
      ...this.adjustmentGuards(),
      ...this.openingGuards(),
    ]);
    this.problems = this.goal.patterns.map((pattern) => ({
      moves: this.effects,
      starts: this.starts.map((start) => compose(pattern.colours, start.stickers)),
      targets: this.adjustments.flatMap((after) => {
        const effect = this.effectOf(after);
        return this.patternAfter(after, pattern).targets.map((target) => compose(target, effect));
      }),
    }));
  }

  /**
   * Checks a path on core's cube. Drops it if it meets the goal early, or has a needless move among its last commuting
   * moves.
   */
  solutionOf({ start, moves: numbers }: SolutionPath): Solution | undefined {
    const own = numbers.map((number) => this.moves[number]!);
    const states = [this.starts[start]!];
    for (const move of own) states.push(this.applyMoves(states.at(-1)!, [move]));
    const after = this.adjustmentAfter(states.at(-1)!);
    if (!after)
      throw new AlgsmithError(
        "The search gave moves that miss the goal, so they were thrown away.",
        "system",
      );

    // The search of one problem cannot see the targets of another.
    const earlier = this.problems.length > 1 ? states.slice(0, -1) : [];
    if (earlier.some((state) => this.adjustmentAfter(state))) return undefined;
    for (let index = own.length - 2; index >= 0; index--) {
      const effect = this.effects[numbers[index]!]!;
      if (!numbers.slice(index + 1).every((later) => commute(effect, this.effects[later]!))) break;
      if (this.adjustmentAfter(this.applyMoves(states[index]!, own.slice(index + 1)))) return undefined;
    }

    const before = this.adjustments[start]!;
    return {
      moves: movesText([...this.opening, ...own]),
      length: this.opening.length + own.length,
      ...(before.length > 0 && { before: movesText(before) }),
      ...(after.length > 0 && { after: movesText(after) }),
    };
  }

  /** Explains why there is no solution. If every problem has a stranded piece, `stranded` is the first problem's. */
  whyUnreachable(stranded: Stranded | undefined): string {
    const generators = this.moves.filter(({ name }, index) => name !== this.moves[index - 1]?.name);
    const moves = `⟨${generators.map((move) => movesText([move])).join(", ")}⟩`;
    const when = this.opening.length > 0 ? ` after ${movesText(this.opening)}` : "";
    if (!stranded) return `No sequence of moves in ${moves} reaches the goal${when}, however long.`;
    const { cube } = this.goal.held;
    const colours = this.problems[0]!.starts[stranded.start]!;
    const sticker = cube.stickers[stranded.places.find((place) => colours[place] !== IGNORED)!]!;
    const piece = `${pieceKindOf(cube, sticker)} at ${pieceName(cube, sticker)}`;
    return `The ${piece}${when} cannot be placed and oriented as the goal needs by moves in ${moves}.`;
  }

  private adjustmentAfter(state: CubeState): readonly Move[] | undefined {
    return this.adjustments.find((after) => {
      const adjusted = after.length > 0 ? this.applyMoves(state, after) : state;
      return this.goal.patterns.some((pattern) =>
        matchesPattern(this.patternAfter(after, pattern), adjusted),
      );
    });
  }

  private patternAfter(adjustment: readonly Move[], pattern: StepPattern): StepPattern {
    return adjustment.length > 0 ? (this.goal.afterAuf ?? pattern) : pattern;
  }

  /** No adjustment may stand first, or be able to get there past moves that it commutes with. */
  private adjustmentGuards(): Guard[] {
    const effects = this.adjustments.slice(1).map((adjustment) => this.effectOf(adjustment));
    const isAdjustment = (effect: Permutation): boolean => effects.some((each) => areEqual(each, effect));
    if (this.opening.length > 0 && isAdjustment(this.effectOf(this.opening.slice(0, 1)))) {
      throw new AlgsmithError("A solution cannot be made to start with a turn of U while those are free.");
    }
    const [effect] = effects;
    if (!effect || !this.commutesWithAll(effect, this.opening)) return [];
    return [{ effect, barred: this.numbersWhere(isAdjustment) }];
  }

  /** No move may cancel or merge with the end of the opening. */
  private openingGuards(): Guard[] {
    return this.opening.flatMap((move, index) => {
      const effect = this.effectOf([move]);
      if (!this.commutesWithAll(effect, this.opening.slice(index + 1))) return [];
      const merges = (next: Permutation): boolean => {
        const both = compose(effect, next);
        return isIdentity(both) || this.effects.some((single) => areEqual(single, both));
      };
      return { effect, barred: this.numbersWhere(merges) };
    });
  }

  private numbersWhere(test: (effect: Permutation) => boolean): number[] {
    return this.effects.flatMap((effect, number) => (test(effect) ? number : []));
  }

  private commutesWithAll(effect: Permutation, moves: readonly Move[]): boolean {
    return moves.every((move) => commute(effect, this.effectOf([move])));
  }

  private effectOf(moves: readonly Move[]): Permutation {
    return stateAfter(moves, this.puzzle).stickers;
  }

  private applyMoves(state: CubeState, moves: readonly Move[]): CubeState {
    return applyTurns(state, turnsOf(moves, this.puzzle));
  }
}

function patternsOf({ goal }: GeneralJob, state: CubeState): GoalPatterns {
  if (typeof goal === "object" && "caseOf" in goal) return unwrap(goalOfCase(goal.caseOf, state));
  return unwrap(patternsFor(goal, state));
}

function allowedMoves({ moves: text = "", goal }: GeneralJob, puzzle: CubePuzzle): readonly Move[] {
  // On a 2x2x2, turning D, L or B equals turning U, R or F plus a rotation.
  const needsThreeFaces = puzzle.cube.size === 2 && goal === "solved";
  const usual = needsThreeFaces ? "U R F" : typeof goal === "string" ? usualMovesFor(goal) : "";
  const { moves, problem } = readMoveSet(text.trim() || usual, puzzle);
  if (problem) throw new AlgsmithError(problem);
  if (moves.length > MAX_MOVES)
    throw new AlgsmithError(`A search takes at most ${MAX_MOVES} turns, not ${moves.length}.`);
  return moves;
}

function openingOf({ startsWith = "" }: GeneralJob, puzzle: CubePuzzle): Move[] {
  const { alg, problems } = readAlg(startsWith, puzzle);
  const error = problems.find(isError);
  if (error) throw new AlgsmithError(`The required start cannot be read. ${error.message}`);
  const moves = movesOf(alg);
  if (moves.length > MAX_DEPTH)
    throw new AlgsmithError(`The required start has more than ${MAX_DEPTH} moves.`);
  return moves.map(({ name, amount }) => makeMove(name, amount));
}

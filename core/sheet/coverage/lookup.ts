// Looks up the algs of a sheet: by their turns, by the position that they solve, or for their names.
import {
  aufText,
  examine,
  isNothingToSolve,
  isSolved,
  keyOfPosition,
  QUARTER_TURNS_BY_SIZE,
  recognise,
  uTurn,
  yTurn,
  type CaseKey,
  type CaseKind,
} from "../../cases/index.js";
import type { KnownAlg } from "../../finders/index.js";
import { compose } from "../../group/index.js";
import { amountText, isError, makeMove, movesText, type Move } from "../../notation/index.js";
import {
  inverseState,
  movesOf,
  reducedAmount,
  rotateOrientation,
  STANDARD_CUBE,
  stateOf,
  UPRIGHT,
  type CubeState,
  type Orientation,
} from "../../puzzle/index.js";
import { faceTurnsOf } from "../../smartcube/index.js";
import { mergeSameLayers } from "../../transform/index.js";
import type { SheetAlg } from "../layout/block.js";
import { labelOf } from "../layout/layouts.js";
import { isSetup } from "../layout/roles.js";
import { isCaseKind, isSolveKind } from "../settings.js";
import type { Sheet } from "../sheet.js";

export interface AlgMatch {
  readonly alg: SheetAlg;
  /** The moves to do before the alg: `U'`, `y U2`, or none. */
  readonly adjustment: string;
}

/** The 3x3x3 algs that make the same turns with the centres fixed, from any side and apart from AUFs. */
export function algsTurnedLike(sheet: Sheet, moves: readonly Move[]): SheetAlg[] {
  const orientations = QUARTER_TURNS_BY_SIZE.map((amount) => rotateOrientation(UPRIGHT, { axis: 1, amount }));
  const keys = new Set(orientations.map((held) => turnsKey(moves, held)));
  if (keys.has("")) return [];
  return sheet.algs.filter((each) => {
    const alg = sheet.validAlg(each);
    return alg?.puzzle === STANDARD_CUBE && keys.has(turnsKey(movesOf(alg), UPRIGHT));
  });
}

/** The algs that solve a position, or complete their step (such as OLL) on it. The state is taken as it is held. */
export function algsSolving(sheet: Sheet, state: CubeState): AlgMatch[] {
  const adjusted = adjustmentsOf(state);
  const keys = new Map<CaseKind, CaseKey | undefined>();
  const keyFor = (kind: CaseKind): CaseKey | undefined => {
    if (!keys.has(kind)) keys.set(kind, caseKeyOf(kind, inverseState(state)));
    return keys.get(kind);
  };

  return sheet.scopes.flatMap((scope) => {
    const { kind: written } = scope.settings;
    if (isSolveKind(written)) return [];
    return sheet.analysesOf(scope).flatMap(({ block, effects }) =>
      block.algs.flatMap((alg, index): AlgMatch | [] => {
        const after = effects[index]?.after;
        if (after?.cube !== state.cube) return [];
        const kind = isCaseKind(written) ? written : recognise(after)?.named.kind;
        const isSameCase = kind && keyFor(kind) && keyFor(kind) === caseKeyOf(kind, after);
        const found = (isSameCase ? adjusted : adjusted.slice(0, 1)).find(({ stickers }) => {
          const result = { cube: state.cube, stickers: compose(stickers, after.stickers) };
          return isSameCase ? isDone(kind, result) : isSolved(result);
        });
        return found ? { alg, adjustment: found.text } : [];
      }),
    );
  });
}

function turnsKey(moves: readonly Move[], held: Orientation): string {
  const turns = mergeSameLayers(faceTurnsOf(moves, held), STANDARD_CUBE).map((move) =>
    STANDARD_CUBE.turnOf(move),
  );
  // Opposite faces go in one order, with U last, so that an AUF is always at an end of the first or last pair.
  for (let index = 1; index < turns.length; index++) {
    const [earlier, later] = [turns[index - 1]!, turns[index]!];
    if (earlier.axis === later.axis && earlier.first < later.first)
      turns.splice(index - 1, 2, later, earlier);
  }
  const isAuf = ({ axis, first }: (typeof turns)[number], index: number): boolean =>
    axis === 1 &&
    first === 0 &&
    (index === turns.length - 1 || turns.slice(0, index).every((each) => each.axis === 1));
  return turns
    .filter((turn, index) => !isAuf(turn, index))
    .map(({ axis, first, amount }) => `${axis}${first}${amount & 3}`)
    .join();
}

function adjustmentsOf({ cube, stickers }: CubeState): { text: string; stickers: number[] }[] {
  return QUARTER_TURNS_BY_SIZE.flatMap((yAmount) =>
    QUARTER_TURNS_BY_SIZE.map((auf) => ({
      text: `${yAmount ? `y${amountText(reducedAmount(yAmount))}` : ""} ${aufText(auf)}`.trim(),
      stickers: compose(compose(stickers, yTurn(cube, yAmount)), uTurn(cube, auf)),
    })),
  );
}

function caseKeyOf(kind: CaseKind, after: CubeState): CaseKey | undefined {
  const { isValid, key } = examine(kind, after);
  return isValid ? key : undefined;
}

function isDone(kind: CaseKind, state: CubeState): boolean {
  const key = keyOfPosition(kind, state);
  return key !== undefined && isNothingToSolve(key);
}

/** The 3x3x3 algs that have a label or solve a named case, except setups, steps of solves and wrong algs. */
export function knownAlgsIn(sheet: Sheet, uri: string): KnownAlg[] {
  const wrong = new Set(sheet.findings.flatMap(({ problem, alg }) => (isError(problem) ? alg : [])));
  return sheet.algs.flatMap((each) => {
    const { scope, line } = each.place;
    const isCase = !isSetup(each) && !isSolveKind(scope.settings.kind);
    const alg = isCase && sheet.validAlg(each);
    if (!alg || alg.puzzle.cube.size !== 3) return [];
    const title = (): string | undefined => recognise(stateOf(alg))?.named.title;
    // A flagged alg is kept if the kind was only inferred and it solves a named case, which a typo seldom does.
    if (wrong.has(each) && !(scope.inferred.kind && title())) return [];
    const name = labelOf(each) ?? title();
    const moves = movesText(movesOf(alg).map((move) => makeMove(move.name, move.amount)));
    return name === undefined ? [] : { name, moves, uri, line };
  });
}

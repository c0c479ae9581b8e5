// Names one alg of a recorded solve by its targets, and says whether it was a right next step.
import { compose, inverse, type Permutation } from "../group/index.js";
import { pieceName, samePoint, STANDARD_CUBE, type Sticker } from "../puzzle/index.js";
import { kindAt } from "../sheet/index.js";
import { lettersOf, traceHeld } from "./memo.js";
import { groupNamed, type BlindMethod, type GroupMethod } from "./method.js";
import type { Change } from "./runs.js";
import { edgeSwapOf, swapPieces, withHomesSwapped } from "./swaps.js";

const { cube } = STANDARD_CUBE;

/** One reading of how the user solves. */
export interface Style {
  readonly method: BlindMethod;
  /** Old Pochmann: each alg shoots one target, and swaps two pieces of the other kind on the way. */
  readonly shootsSingles: boolean;
}

export interface Verdict {
  readonly group: GroupMethod;
  readonly targets: readonly Sticker[];
  readonly name: string;
  readonly isRight: boolean;
  /** Whether it is next in the memo, with the breaks that the method prefers. */
  readonly isPreferred: boolean;
  /** Whether its targets follow one another somewhere later in the memo. */
  readonly isEarly: boolean;
}

/** Returns a judge of the algs that may follow a state. Any cycle break is right. */
export function createJudge(
  state: Permutation,
  { method, shootsSingles }: Style,
): (change: Change) => Verdict {
  const [corners, edges] = [groupNamed(method, "corners"), groupNamed(method, "edges")];
  const memo = traceHeld(state, method);
  const seen = memo.hasParity && !shootsSingles ? withHomesSwapped(state, method) : state;
  const isSolved = (stickers: Permutation, { index }: Sticker): boolean => stickers[index] === index;

  /** Anyone may float to a buffer that their method does not list, once their own holds its piece. */
  const mayFloat = ({ buffers: [buffer] }: GroupMethod): boolean =>
    isSolved(seen, buffer!) || isSolved(state, buffer!);

  /** The targets of the pieces that move, from the first buffer among them. */
  function shoot({ effect }: Change, group: GroupMethod, moved: readonly Sticker[]): Verdict {
    const destinations = inverse(effect);
    const buffer = group.buffers.find(({ piece }) => moved.some((each) => samePoint(each.piece, piece)));
    const verdicts = (buffer ? [buffer] : moved).map((start): Verdict => {
      const first = cube.stickers[destinations[start.index]!]!;
      const targets = moved.length === 2 ? [first] : [first, cube.stickers[destinations[first.index]!]!];
      const stickers = [...seen];
      const areRight = targets.map((target) => {
        const home = cube.stickers[stickers[start.index]!]!;
        const isBreak =
          buffer !== undefined && samePoint(home.piece, start.piece) && !isSolved(stickers, target);
        swapPieces(stickers, cube, start, target);
        return home === target || isBreak;
      });
      const later = memo.groups.find((each) => each.group === group)!.targets.map(({ sticker }) => sticker);
      const isEarly = areRight[0] ? later[2] === targets[1] : (areRight[1] ?? later.slice(1).includes(first));
      const isPreferred = targets.every((target, index) => target === later[index]);
      const name =
        (start === group.buffers[0] ? "" : `(${pieceName(cube, start)}) `) + lettersOf(targets, group);
      return {
        group,
        targets,
        name,
        isRight: areRight.every(Boolean) && (buffer !== undefined || mayFloat(group)),
        isPreferred,
        isEarly,
      };
    });
    return verdicts.find(({ isRight }) => isRight) ?? verdicts[0]!;
  }

  /** Every piece that it turns must end solved, but for one buffer. */
  function untwists({ effect, turned }: Change, group: GroupMethod): boolean {
    const after = compose(seen, effect);
    const unsolved = turned.filter((piece) => !isSolved(after, piece));
    return (
      unsolved.length <= 1 &&
      unsolved.every(({ piece }) => group.buffers.some((buffer) => samePoint(buffer.piece, piece)))
    );
  }

  function judgeTurning(change: Change): Verdict {
    const group = kindAt(cube, change.turned[0]!) === "corner" ? corners : edges;
    const targets = change.turned.filter(({ piece }) => !samePoint(piece, group.buffers[0]!.piece));
    const isPreferred = memo.groups.some((each) => each.group === group && each.targets.length === 0);
    const name = `${group === corners ? "twist" : "flip"} ${targets.map((each) => pieceName(cube, each)).join(" ")}`;
    return { group, targets, name, isRight: untwists(change, group), isPreferred, isEarly: false };
  }

  function judgeSwaps(change: Change): Verdict {
    const [corner, edge] = [shoot(change, corners, change.corners), shoot(change, edges, change.edges)];
    if (shootsSingles) {
      const shot = [edge, corner].filter(
        ({ group }) => change.effect[group.buffers[0]!.index] !== group.buffers[0]!.index,
      );
      // Between edges and corners, one alg that moves neither buffer mends the pieces that were swapped on the way.
      const isBetween = [corners, edges].some(({ breaks }) =>
        breaks.every((piece) => isSolved(state, piece)),
      );
      return (
        shot.find(({ isRight }) => isRight) ??
        shot[0] ?? { ...corner, targets: [], name: "parity", isRight: isBetween }
      );
    }
    const swap = edgeSwapOf(method);
    const swapsEdges = method.swap
      ? change.edges.every(({ index }) => change.effect[index] === swap[index])
      : edge.isRight;
    const twist = change.turned.map((piece) => `, twist ${pieceName(cube, piece)}`).join("");
    const isRight = corner.isRight && swapsEdges && untwists(change, corners);
    return { ...corner, name: `parity ${corner.name}${twist}`, isRight };
  }

  return (change) => {
    if (change.corners.length === 3) return shoot(change, corners, change.corners);
    if (change.edges.length === 3) return shoot(change, edges, change.edges);
    return change.corners.length === 2 ? judgeSwaps(change) : judgeTurning(change);
  };
}

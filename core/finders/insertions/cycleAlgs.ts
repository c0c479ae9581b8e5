import { AXES, type Axis } from "../../puzzle/geometry.js";
import type { Word } from "../alphabet.js";
import { PLACES, type Motion, type Orbit, type Task } from "../orbit.js";
import { CORNERS, FACE_TURNS, hashOf, PIECES, SOLVED, visitSequels, type Position } from "../position.js";

/** Every alg of up to twice this many face turns is found, as two halves that meet. */
const HALF = 5;

const known = new Map<Orbit, CycleAlgs>();

/** The algs in face turns for each 3-cycle of corners, or of edges. */
export class CycleAlgs {
  static of(orbit: Orbit): CycleAlgs {
    if (!known.has(orbit)) known.set(orbit, new CycleAlgs(orbit));
    return known.get(orbit)!;
  }

  /** For each face turn. */
  readonly motions: readonly Motion[];
  private readonly short = new Map<number, Word[]>();
  private readonly setUp = new Map<number, Word[]>();

  private constructor(private readonly orbit: Orbit) {
    this.motions = FACE_TURNS.turns.map((turn) => orbit.motionOfTurn(turn));
    const seen = new Set<string>();
    const symmetries = faceSymmetries();
    for (const found of algsStartingWithU(orbit)) {
      const task = this.taskOf(found);
      if (task?.length !== 3 || seen.has(FACE_TURNS.keyOf(found))) continue;
      for (const symmetry of symmetries) {
        const word = found.map((letter) => symmetry[letter]!);
        if (seen.size === seen.add(FACE_TURNS.keyOf(word)).size) continue;
        const key = orbit.keyOf(this.taskOf(word)!);
        if (!this.short.has(key)) this.short.set(key, []);
        this.short.get(key)!.push(word);
      }
    }
  }

  /** All of up to ten moves. A few corner cycles have none, and get the longer ones. */
  shortAlgs(cycle: Task): readonly Word[] {
    return this.short.get(this.orbit.keyOf(cycle)) ?? this.algs(cycle);
  }

  /** All of up to ten moves, and those that are one setup move from such an alg. The shortest come first. */
  algs(cycle: Task): readonly Word[] {
    const { orbit, short, setUp, motions } = this;
    const key = orbit.keyOf(cycle);
    if (!setUp.has(key)) {
      const conjugates = motions.flatMap((motion, setup) =>
        (short.get(orbit.keyOf(cycle.map((place) => motion[place]!))) ?? []).map((word) =>
          FACE_TURNS.joined([setup], word, FACE_TURNS.inverse([setup])),
        ),
      );
      const all = [...(short.get(key) ?? []), ...conjugates.filter(({ length }) => length > 2 * HALF)];
      setUp.set(
        key,
        all.sort((a, b) => a.length - b.length),
      );
    }
    return setUp.get(key)!;
  }

  private taskOf(word: Word): Task | undefined {
    const motion = new Uint8Array(PLACES);
    for (let start = 0; start < PLACES; start++) {
      let place = start;
      for (const letter of word) place = this.motions[letter]![place]!;
      motion[start] = place;
    }
    return this.orbit.taskOf(motion);
  }
}

/** Those that move three pieces of the orbit and nothing else. By symmetry, the first move need only be U or U2. */
function algsStartingWithU(orbit: Orbit): Word[] {
  const corners = CORNERS.pieces.length;
  const [first, end] = orbit === CORNERS ? [corners, PIECES] : [0, corners];
  const openings = FACE_TURNS.letters.filter((letter) => /^U2?$/.test(nameOf(letter)));
  const halves = new Map<number, { position: Position; word: Word }[]>();
  for (let length = 1; length <= HALF; length++) {
    for (const opening of openings) {
      visitSequels(SOLVED, [opening], length - 1, (position, word) => {
        const hash = hashOf(position, first, end);
        const half = { position: position.slice(), word: word.slice() };
        if (!halves.get(hash)?.push(half)) halves.set(hash, [half]);
        return false;
      });
    }
  }
  const found: Word[] = [];
  for (let length = 1; length <= HALF; length++) {
    visitSequels(SOLVED, [], length, (position, word) => {
      for (const half of halves.get(hashOf(position, first, end)) ?? NONE) {
        const isEven = half.word.length === length || half.word.length === length + 1;
        if (isEven && differsInThree(position, half.position, first, end))
          found.push(FACE_TURNS.joined(half.word, FACE_TURNS.inverse(word)));
      }
      return false;
    });
  }
  return found;
}

const NONE: readonly never[] = [];

/** None of the three may be among the pieces from `first` up to `end`. */
function differsInThree(a: Position, b: Position, first: number, end: number): boolean {
  let count = 0;
  for (let piece = 0; piece < PIECES; piece++)
    if (a[piece] !== b[piece] && (++count > 3 || (piece >= first && piece < end))) return false;
  return count === 3;
}

function nameOf(letter: number): string {
  const { name, suffix } = FACE_TURNS.moves[letter]!;
  return name + suffix;
}

/** What each of the 48 rotations and reflections makes of each face turn. */
function faceSymmetries(): Word[] {
  const { turns } = FACE_TURNS;
  const orders = [1, 2].flatMap((step) =>
    AXES.map((start) => ({
      axes: AXES.map((axis) => ((start + step * axis) % 3) as Axis),
      sign: 3 - 2 * step,
    })),
  );
  return orders.flatMap(({ axes, sign }) =>
    Array.from({ length: 8 }, (_, flips) => {
      const signs = AXES.map((axis) => ((flips >> axis) & 1 ? -1 : 1));
      const handedness = signs.reduce((product: number, each) => product * each, sign);
      return turns.map(({ axis, first, amount }) => {
        const layer = signs[axis]! > 0 ? first : 2 - first;
        return FACE_TURNS.letterOf({
          axis: axes[axis]!,
          first: layer,
          last: layer,
          amount: amount * signs[axis]! * handedness,
        });
      });
    }),
  );
}

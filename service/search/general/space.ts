import { concatBytes, utf8ToBytes } from "@noble/hashes/utils";
import type { Permutation } from "../../../core/group/index.js";
import { shortHash } from "../../hash.js";
import { wordsOf, type MemoryBlock } from "../engine/arena.js";
import type { JobRun } from "../engine/run.js";
import { restrictToPlaces, type Orbits, type SearchProblem } from "./problem.js";
import type { Automaton, Choice, SequenceAutomaton } from "./sequenceAutomaton.js";

const LANES = 16;
/** A shuffle gives zero for this lane. */
const NO_LANE = 0x80;

/**
 * A problem as the kernels see it. Only the orbits in which colours differ are kept, and colours are numbered afresh in
 * each, so problems that differ in nothing else share their tables.
 */
export class StateSpace<Rules extends Automaton = SequenceAutomaton> {
  /** Of the `Space` in native-wasm/general/space.ts. */
  readonly address: number;
  readonly stateBytes: number;
  readonly nodeBytes: number;
  readonly targets: readonly Uint8Array[];
  readonly startCount: number;
  /** The address of the first start. */
  readonly starts: number;
  /** A hash of the moves and the targets, which names the space's tables. */
  readonly name: string;

  /** Each start must have, orbit by orbit, the colours of some target. */
  constructor(
    run: JobRun,
    { moves, starts, targets }: SearchProblem,
    orbits: Orbits,
    readonly automaton: Rules,
  ) {
    const kept = orbits
      .map((places) => ({
        places,
        palette: [...new Set(targets.flatMap((each) => places.map((at) => each[at]!)))],
      }))
      .filter(({ palette }) => palette.length > 1);
    const keptPlaces = kept.flatMap(({ places }) => places);
    const vectors = Math.max(1, Math.ceil(keptPlaces.length / LANES));
    const pack = (colours: readonly number[]): Uint8Array => {
      const state = new Uint8Array(vectors * LANES);
      state.set(kept.flatMap(({ places, palette }) => places.map((at) => palette.indexOf(colours[at]!))));
      return state;
    };
    this.stateBytes = vectors * LANES;
    this.nodeBytes = run.engine.constant("NODE_HEADER_BYTES") + this.stateBytes;
    this.targets = [...new Map(targets.map(pack).map((state) => [state.join(), state])).values()];
    this.startCount = starts.length;
    this.starts = placeData(run, joinStates(starts.map(pack)));

    const { span, windows } = windowsFor(
      kept.map(({ places }) => places.length),
      vectors,
      run.engine.constant("DENSE_VECTORS"),
    );
    const shuffles = shufflesFor(restrictToPlaces(keptPlaces, moves), windows, span);
    const packedTargets = joinStates(this.targets);
    const shape = utf8ToBytes(`${moves.length} ${windows.join()} ${span}\n`);
    this.name = shortHash(concatBytes(shape, shuffles, packedTargets));
    this.address = placeData(run, [
      this.stateBytes,
      span,
      windows.map((vector) => vector * LANES),
      shuffles,
      placeRules(run, automaton),
      packedTargets,
      this.targets.length,
    ]);
  }
}

/** What a kernel reads: a 32-bit word, an array, or a struct. Within a struct, all but a word is held by its address. */
type KernelData = number | Uint8Array | Int32Array | readonly KernelData[];

/** Copies data into the kernels' memory, and returns its address. A word stands for itself. */
export function placeData(run: JobRun, data: KernelData): number {
  if (typeof data === "number") return data;
  if (!(data instanceof Uint8Array)) return placeWords(run, data).address;
  const block = run.allocate(data.length);
  block.bytes.set(data);
  return block.address;
}

/** Like `placeData`, for a struct that is read back after the kernel has written to it. */
export function placeWords(run: JobRun, fields: Int32Array | readonly KernelData[]): MemoryBlock {
  const block = run.allocate(4 * fields.length);
  wordsOf(block).set(fields instanceof Int32Array ? fields : fields.map((field) => placeData(run, field)));
  return block;
}

export function wordOfChoice({ move, rule }: Choice): number {
  return (rule << 8) | move;
}

function placeRules(run: JobRun, { choices }: Automaton): number {
  let address = placeData(run, choices.flat().map(wordOfChoice));
  return placeData(run, [address, ...choices.map(({ length }) => (address += 4 * length))]);
}

/** For each vector, the first of the `span` vectors that hold the orbits that it has a part of. */
function windowsFor(
  orbitSizes: readonly number[],
  vectors: number,
  denseVectors: number,
): { span: number; windows: number[] } {
  if (vectors <= denseVectors) return { span: vectors, windows: new Array<number>(vectors).fill(0) };
  const firsts: number[] = [];
  let [place, span] = [0, 0];
  for (const size of orbitSizes) {
    const [first, last] = [Math.floor(place / LANES), Math.floor((place + size - 1) / LANES)];
    span = Math.max(span, last - (firsts[first] ?? first) + 1);
    while (firsts.length <= last) firsts.push(first);
    place += size;
  }
  return { span, windows: firsts.map((first) => Math.min(first, vectors - span)) };
}

function shufflesFor(moves: readonly Permutation[], windows: readonly number[], span: number): Uint8Array {
  const shuffles = new Uint8Array(moves.length * windows.length * span * LANES).fill(NO_LANE);
  moves.forEach((move, number) => {
    move.forEach((source, place) => {
      const vector = Math.floor(place / LANES);
      const feeding = Math.floor(source / LANES) - windows[vector]!;
      shuffles[((number * windows.length + vector) * span + feeding) * LANES + (place % LANES)] =
        source % LANES;
    });
  });
  return shuffles;
}

/** Concatenates states of equal length. There may be too many to spread as arguments. */
function joinStates(states: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(states.length * (states[0]?.length ?? 0));
  states.forEach((state, index) => joined.set(state, index * state.length));
  return joined;
}

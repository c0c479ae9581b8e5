import {
  AXIS_IDS,
  axisOfStep,
  createRenamer,
  FMC_STEP_NAMES,
  FMC_STEPS,
  isDone,
  nameAfter,
  NISS_RULES,
  positionOf,
  sidesText,
  type Attempt,
  type FmcStepName,
  type Frame,
  type NissRule,
} from "../../../core/fmc/index.js";
import { movesText } from "../../../core/notation/index.js";
import { applyTurns, followedBy, solved, STANDARD_CUBE, type CubeState } from "../../../core/puzzle/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import type { FmcDetails, FoundStep } from "../../../protocol/fmc.js";
import { dataOfState } from "../../../protocol/values.js";
import { CUBE_BYTES, CubeProblem, symmetryOf } from "../cubeProblem.js";
import type { MemoryBlock } from "../engine/arena.js";
import type { JobRun } from "../engine/run.js";
import { smallTwoPhaseTable } from "../twoPhase/tables.js";
import {
  freeHalfTurns,
  joinWords,
  LETTERS,
  NO_WORDS,
  solutionWord,
  wordsOfSides,
  type Chain,
  type Link,
  type Words,
} from "./chain.js";
import { finishTable, masksFor, stepTable } from "./tables.js";

/** A step to search for. */
export interface StepQuery {
  readonly after: Chain;
  readonly step: FmcStepName;
  readonly frame: Frame;
  readonly niss: NissRule;
  /** Half turns that start the step, and are not counted because they cancel. */
  readonly lead?: Words;
}

/** The lengths are those of the whole chain. */
interface Bounds {
  readonly min: number;
  readonly max: number;
  /** The most steps to find for each query. */
  readonly count: number;
}

const MAX_BYTE = 255;

/** Searches for the steps that follow one attempt. */
export class StepFinder {
  readonly position: CubeState;
  /** The attempt's own moves, after cancelling. */
  readonly words: Words;
  /** The attempt with nothing added. */
  readonly start: Chain;
  private readonly positionBlock: MemoryBlock;
  private readonly asTurned: ReturnType<typeof createRenamer>;

  /** `run` keeps the position in the engine's memory. Throws unless it is a 3x3x3 that can be solved. */
  constructor(
    private readonly run: JobRun,
    attempt: Attempt,
  ) {
    const { cube } = attempt.scrambled;
    if (cube !== STANDARD_CUBE.cube)
      throw new AlgsmithError(`FMC steps are for the 3x3x3, and this is a ${cube.name}.`);
    this.position = positionOf(attempt);
    this.positionBlock = run.allocate(CUBE_BYTES);
    this.positionBlock.bytes.set(new CubeProblem({ solver: "FMC", start: dataOfState(this.position) }).bytes);
    this.words = wordsOfSides(attempt);
    this.start = { links: [], length: this.words.normal.length + this.words.inverse.length };
    this.asTurned = createRenamer(attempt);
  }

  /** For each query, the steps of the least length within the bounds that has any. They come in the queries' order. */
  find(queries: readonly StepQuery[], bounds: Bounds): Promise<Chain[]> {
    const wanted = queries.filter(({ after }) => after.length <= bounds.max);
    return this.run.part(async (part) => {
      const { engine } = part;
      const small = await part.table(smallTwoPhaseTable(engine));
      const steps = await part.table(stepTable(engine));
      const endsDr = wanted.some(({ step }) => step === "slice" || step === "finish");
      const finish = endsDr ? await part.table(finishTable(engine)) : undefined;
      const size = engine.constant("STEP_PROBLEM_BYTES");
      const { address, bytes } = part.allocate(wanted.length * size);
      const view = new DataView(bytes.buffer, address);
      for (const [index, query] of wanted.entries()) writeProblem(view, index * size, query, bounds);
      const found = wanted.map((): Chain[] => []);
      await part.spread({
        kernel: "searchSteps",
        args: [small.address, steps.address, finish?.address ?? 0, this.positionBlock.address, address],
        count: wanted.length,
        onOutputs(outputs) {
          for (const output of outputs) {
            const index = new DataView(output.buffer, output.byteOffset).getInt32(0, true);
            found[index]!.push(readStep(output.subarray(4), wanted[index]!));
          }
        },
      });
      return found.flat();
    });
  }

  /** Yields the steps of each length in turn, from the least that any query has, up to a chain of `max` moves. */
  async *findByLength(queries: readonly StepQuery[], max: number, count: number): AsyncGenerator<Chain[]> {
    const shortest = await this.find(queries, { min: 0, max, count });
    const least = shortest.reduce((sofar, { length }) => Math.min(sofar, length), Infinity);
    if (least <= max) yield shortest.filter(({ length }) => length === least);
    for (let length = least + 1; length <= max; length++) {
      this.run.report({ type: "depth", depth: length - this.start.length, fraction: 0 });
      yield await this.find(queries, { min: length, max: length, count });
    }
  }

  /** The query once for each way to end the moves before it, such as `F` and `F'`. */
  withFreeEndings(query: StepQuery): StepQuery[] {
    return freeHalfTurns(joinWords(this.words, ...query.after.links)).map((lead) => ({ ...query, lead }));
  }

  /** The length of the solution that a finished chain makes. */
  finalLength({ links }: Chain): number {
    return solutionWord(joinWords(this.words, ...links)).length;
  }

  positionAfter(links: readonly Link[]): CubeState {
    const { normal, inverse } = joinWords(...links);
    const turn = (state: CubeState, word: Words["normal"]): CubeState =>
      applyTurns(
        state,
        word.map((letter) => LETTERS.turns[letter]!),
      );
    return turn(
      followedBy(turn(solved(this.position.cube), LETTERS.inverse(inverse)), this.position),
      normal,
    );
  }

  /** Replays the links on core's cube, and throws unless each does its step. */
  verify(links: readonly Link[]): Required<Pick<FmcDetails, "steps">> & Pick<FmcDetails, "final"> {
    const steps: FoundStep[] = [];
    let final: string | undefined;
    for (const [index, link] of links.entries()) {
      const { step, frame } = link;
      const sofar = links.slice(0, index + 1);
      const state = this.positionAfter(sofar);
      const { needs, title } = FMC_STEPS[step];
      if (!isDone(step, frame, state) || (needs && !isDone(needs, frame, state)))
        throw new AlgsmithError(
          `The solver gave moves that are no ${title}, so they were thrown away.`,
          "system",
        );
      const words = joinWords(this.words, ...sofar);
      const solution = isDone("finish", frame, state) ? solutionWord(words) : undefined;
      const total = solution?.length ?? words.normal.length + words.inverse.length;
      final = solution && movesText(LETTERS.movesOf(solution));
      steps.push({
        step,
        moves: sidesText(
          this.asTurned({ normal: LETTERS.movesOf(link.normal), inverse: LETTERS.movesOf(link.inverse) }),
        ),
        length: link.normal.length + link.inverse.length,
        axis: AXIS_IDS[axisOfStep(step, frame)],
        name: nameAfter(step, frame, state),
        added: total - (steps.at(-1)?.total ?? this.start.length),
        total,
      });
    }
    return { steps, final };
  }
}

/** In the layout of native-wasm/fmc/search.ts. */
function writeProblem(view: DataView, offset: number, query: StepQuery, { min, max, count }: Bounds): void {
  const { after, step, frame, niss, lead = NO_WORDS } = query;
  const { usable, endings } = masksFor(step, frame);
  const { normal, inverse } = joinWords(...after.links, lead);
  const bytes = [
    FMC_STEP_NAMES.indexOf(step),
    symmetryOf(frame),
    NISS_RULES.indexOf(FMC_STEPS[step].gainsByNiss ? niss : "never"),
    Math.max(0, min - after.length),
    Math.min(MAX_BYTE, max - after.length),
    normal.length,
    inverse.length,
    ...normal,
    ...inverse,
  ];
  for (const [index, word] of [usable, endings, count].entries())
    view.setInt32(offset + 4 * index, word, true);
  for (const [index, byte] of bytes.entries()) view.setUint8(offset + 12 + index, byte);
}

function readStep(output: Uint8Array, { after, step, frame, lead = NO_WORDS }: StepQuery): Chain {
  const [normalCount, ...moves] = output;
  const found = { normal: moves.slice(0, normalCount), inverse: moves.slice(normalCount) };
  return {
    links: [...after.links, { step, frame, ...joinWords(lead, found) }],
    length: after.length + moves.length,
  };
}

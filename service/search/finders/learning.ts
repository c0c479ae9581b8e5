import {
  DEFAULT_LEARNING_MEGABYTES,
  describeRoute,
  findAlgRoute,
  listAlgUses,
  positionOf,
  runLessons,
  textOfWord,
  type CompactCube,
  type KnownAlg,
  type LearningStatistics,
  type Lesson,
  type ReachOptions,
  type TrainingCourse,
} from "../../../core/finders/index.js";
import { asHeld } from "../../../core/puzzle/index.js";
import { randomBelow, seededRandom } from "../../../core/scramble/index.js";
import { AlgsmithError, counted } from "../../../core/util/index.js";
import type { LearningJob, LearningTask } from "../../../protocol/finders.js";
import type { DetailedSolution } from "../../../protocol/search.js";
import { stateOfData, type StateData } from "../../../protocol/values.js";
import type { Engine } from "../engine/engine.js";
import type { JobRun } from "../engine/run.js";
import { LearntStore } from "./learntStore.js";

/** The heap that a megabyte of the file takes once it is read, with room to grow. */
const HEAP_BYTES_PER_MEGABYTE = 6e6;

/** Kept between jobs, so that each job reads only what was appended to the file since the last. */
const stores = new WeakMap<Engine, LearntStore>();

/** A crash in training loses no more than this. */
const SAVE_EVERY_MS = 1000;
const MAX_UNSAVED = 2000;

export async function useLearningSolver(run: JobRun, { task, megabytes }: LearningJob): Promise<void> {
  const store = stores.get(run.engine) ?? new LearntStore(run.engine.host);
  stores.set(run.engine, store);
  const { file } = store;
  try {
    await (task.type === "forget" ? file.remove() : file.catchUp());
    const { length } = await file.saveDamagedLines();
    if (length > 0) {
      const message = `Left out ${counted(length, "damaged line")} of the learning solver's memory, and kept a copy in ${file.damagedLog.location}.`;
      run.report({ type: "notice", message });
    }
    const cap = Math.min(
      megabytes ?? DEFAULT_LEARNING_MEGABYTES,
      Math.floor(run.engine.host.memoryBudget / HEAP_BYTES_PER_MEGABYTE),
    );
    await new Learner(run, store, cap).perform(task);
  } catch (error) {
    if (!(error instanceof AlgsmithError && error.code === "system")) throw error;
    stores.delete(run.engine);
    throw new AlgsmithError(`The learning solver cannot use ${error.message}`, "system");
  }
}

function positionFor(data: StateData): CompactCube {
  const { cube, stickers } = asHeld(stateOfData(data));
  if (cube.size !== 3)
    throw new AlgsmithError(`The learning solver knows only the 3x3x3, and this is a ${cube.name}.`);
  return positionOf(stickers);
}

/** The learning solver during one job. */
class Learner {
  constructor(
    private readonly run: JobRun,
    private readonly store: LearntStore,
    private readonly megabytes: number,
  ) {}

  async perform(task: LearningTask): Promise<void> {
    if (task.type === "solve" || task.type === "named") {
      const start = positionFor(task.start);
      const solution = await (task.type === "solve"
        ? this.solve(start, task)
        : this.solveByName(start, task.algs, task.wantsBest));
      this.run.report({ type: "solutions", solutions: solution ? [solution] : [] });
      return;
    }
    const before = this.store.memory.size;
    try {
      if (task.type === "train") await this.train(task.course, task.reach, task.seed ?? crypto.randomUUID());
      if (task.type === "teach" && !(await this.store.teach(task.uri, task.algs, this.maxBytes)))
        throw new AlgsmithError(this.memoryFullMessage, "limit");
    } finally {
      const { statistics } = this;
      this.run.report({ type: "statistics", statistics, newStates: Math.max(0, statistics.states - before) });
    }
  }

  private get statistics(): LearningStatistics {
    const { memory, tally, sheets, file } = this.store;
    return {
      states: memory.size,
      lengths: memory.counts.flatMap((states, length) => (states > 0 ? { length, states } : [])),
      ...tally,
      sheets: [...sheets].map(([uri, algs]) => ({ uri, algs: algs.length })),
      file: file.log.location,
      bytes: file.log.bytes,
    };
  }

  /**
   * Solves with named algs. `own` is tried before the taught algs, and replaces those that came from the same sheet.
   */
  private async solveByName(
    start: CompactCube,
    own: readonly KnownAlg[],
    wantsBest: boolean,
  ): Promise<DetailedSolution | undefined> {
    const given = new Set(own.map(({ uri }) => uri));
    const taught = [...this.store.sheets].flatMap(([uri, algs]) => (given.has(uri) ? [] : algs));
    const route = await this.run.paced(findAlgRoute(start, listAlgUses([...own, ...taught]), wantsBest));
    const named = route && describeRoute(route);
    return named && { moves: named.moves, length: named.length, named };
  }

  /** Solves with named algs, unless the learnt states give a shorter solution. Only the latter kind is remembered. */
  private async solve(start: CompactCube, trial: ReachOptions): Promise<DetailedSolution | undefined> {
    const { memory, sheets } = this.store;
    const byName = sheets.size > 0 ? await this.solveByName(start, [], trial.wantsBest === true) : undefined;
    const word = await this.run.paced(memory.solve(start, trial));
    const isNew = word !== undefined && word.length < (memory.recall(start)?.length ?? Infinity);
    const tally = { tried: 1, solved: Number(Boolean(byName ?? word)) };
    if (!(await this.store.remember(isNew ? [word] : [], tally, this.maxBytes)) && isNew)
      this.run.report({
        type: "notice",
        message: `${this.memoryFullMessage} This solution is not remembered.`,
      });
    const isShorter = word && word.length < (byName?.length ?? Infinity);
    return isShorter ? { moves: textOfWord(word), length: word.length } : byName;
  }

  /** Saves what was learnt even after a cancel or an error. */
  private async train(course: TrainingCourse, reach: number, seed: string): Promise<void> {
    const random = seededRandom(seed);
    const lessons = runLessons(this.store.memory, course, reach, (count) => randomBelow(count, random));
    const unsaved: Lesson[] = [];
    let savedAt = performance.now();
    try {
      await this.run.paced(lessons, async (lesson) => {
        if (!lesson) return;
        const { scrambleLength, fraction } = lesson;
        this.run.report({ type: "progress", title: `Training on length ${scrambleLength}`, fraction });
        if (unsaved.push(lesson) < MAX_UNSAVED && performance.now() < savedAt + SAVE_EVERY_MS) return;
        await this.save(unsaved.splice(0));
        savedAt = performance.now();
      });
    } finally {
      if (unsaved.length > 0) await this.save(unsaved);
    }
  }

  private async save(lessons: readonly Lesson[]): Promise<void> {
    const solutions = lessons.map(({ solution }) => solution);
    const tally = { tried: lessons.length, solved: lessons.filter(({ isOwn }) => isOwn).length };
    if (await this.store.remember(solutions, tally, this.maxBytes)) return;
    await this.store.file.reload();
    throw new AlgsmithError(this.memoryFullMessage, "limit");
  }

  private get maxBytes(): number {
    return this.megabytes * 1e6;
  }

  private get memoryFullMessage(): string {
    return `The learning solver's memory is full, at ${this.megabytes} MB. Raise its cap, or have it forget.`;
  }
}

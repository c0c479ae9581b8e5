import { dequal } from "dequal";
import {
  isLearntRecord,
  SolutionMemory,
  textOfWord,
  wordOfText,
  type KnownAlg,
  type LearntRecord,
  type LearningTally,
  type MoveWord,
} from "../../../core/finders/index.js";
import { Journal } from "../../journal.js";
import type { Storage } from "../../platform.js";

export const LEARNT_FORMAT = { name: "algsmith-learnt", version: 1, isValid: isLearntRecord };

/** The solutions and named algs that the solver of `algsmith learn` has stored, as of the last `file.catchUp()`. */
export class LearntStore {
  readonly file: Journal<LearntRecord>;
  readonly sheets = new Map<string, readonly KnownAlg[]>();
  memory = new SolutionMemory();
  tally: LearningTally = { tried: 0, solved: 0 };

  constructor(storage: Storage) {
    this.file = new Journal(storage, "learnt.jsonl", LEARNT_FORMAT, {
      add: (record) => this.applyRecord(record),
      clear: () => {
        this.sheets.clear();
        this.memory = new SolutionMemory();
        this.tally = { tried: 0, solved: 0 };
      },
    });
  }

  /** Stores solutions, each of which stands for the state that it solves. Returns false and writes nothing if the file would grow past `maxBytes`. */
  remember(solutions: readonly MoveWord[], tally: LearningTally, maxBytes: number): Promise<boolean> {
    return this.add({ type: "states", solutions: solutions.map(textOfWord), ...tally }, maxBytes);
  }

  /** Stores the named algs of a sheet, in place of its earlier ones. Returns false as `remember` does. */
  async teach(uri: string, algs: readonly KnownAlg[], maxBytes: number): Promise<boolean> {
    if (dequal(this.sheets.get(uri), algs)) return true;
    return this.add(
      { type: "sheet", uri, algs: algs.map(({ name, moves, line }) => ({ name, moves, line })) },
      maxBytes,
    );
  }

  private async add(record: LearntRecord, maxBytes: number): Promise<boolean> {
    await this.file.catchUp();
    const { length } = new TextEncoder().encode(`\n${JSON.stringify(record)}\n`);
    if (this.file.log.bytes + length > maxBytes) return false;
    await this.file.append([record]);
    return true;
  }

  /** Records of an unknown type are skipped, so that newer files still open. */
  private applyRecord(record: LearntRecord): void {
    switch (record.type) {
      case "states":
        for (const solution of record.solutions) this.memory.learn(wordOfText(solution));
        this.tally = { tried: this.tally.tried + record.tried, solved: this.tally.solved + record.solved };
        break;
      case "sheet":
        this.sheets.set(
          record.uri,
          record.algs.map((alg) => ({ ...alg, uri: record.uri })),
        );
    }
  }
}

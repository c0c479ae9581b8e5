import { isError, keepShape, type Problem } from "../../notation/index.js";
import {
  isCube,
  STANDARD_CUBE,
  type Alg,
  type Cube,
  type CubePuzzle,
  type Puzzle,
} from "../../puzzle/index.js";
import { memoize } from "../../util/index.js";
import { Block, type SheetAlg } from "../layout/block.js";
import { firstContext } from "../layout/context.js";
import { LabelIndex, References } from "../layout/references.js";
import { notationOf } from "../layout/roles.js";
import { Line } from "../read/line.js";
import { parseOptionsFor } from "../read/parseOptions.js";
import { basicEffectOf, effectOf, type BasicEffect, type Effect, type SharedStates } from "./effect.js";

export type { Effect };

const analyses = new WeakMap<Block, BlockAnalysis>();
const statesOf = memoize((_sheet: References): SharedStates => new Map());

/** The errors and warnings from parsing an alg, resolving its references and choosing its notation. */
export function readingProblemsOf(alg: SheetAlg, references: References): readonly Problem[] {
  const { puzzle } = alg.place.options;
  const problems = references.problemsOf(alg.entry, puzzle);
  const doubt = !puzzle.cube && problems.length === 0 && notationOf(alg).doubt;
  return doubt ? [doubt] : problems;
}

/** The effects of one block's algs, computed lazily. Cached with the block, until an alg that it refers to changes. */
export class BlockAnalysis {
  /** The parse and reference problems of each alg. Like every list here, it is indexed like `block.algs`. */
  readonly readingProblems: readonly (readonly Problem[])[];
  /** The block's puzzle if it is a cube. Otherwise a placeholder 3x3x3, and all `effects` are undefined. */
  readonly cubePuzzle: CubePuzzle;
  private cachedBasicEffects: readonly (BasicEffect | undefined)[] | undefined;
  private cachedEffects: readonly (Effect | undefined)[] | undefined;
  private cachedCertainEffects: readonly (Effect | undefined)[] | undefined;
  private readonly memos = new Map<string, unknown>();

  static of(block: Block, references: References): BlockAnalysis {
    const known = analyses.get(block);
    if (known && (known.references === references || block.referencedLabels.size === 0)) return known;
    const analysis = new BlockAnalysis(block, references);
    analyses.set(block, analysis);
    return analysis;
  }

  /** The cached analysis of a block. Every block of a scope has one, made during inference. */
  static latestOf(block: Block): BlockAnalysis {
    return analyses.get(block)!;
  }

  private constructor(
    readonly block: Block,
    readonly references: References,
  ) {
    const { puzzle } = block.options;
    this.readingProblems = block.algs.map((alg) => readingProblemsOf(alg, references));
    this.cubePuzzle = isCube(puzzle) ? puzzle : STANDARD_CUBE;
  }

  get puzzle(): Puzzle {
    return this.block.options.puzzle;
  }

  get cube(): Cube {
    return this.cubePuzzle.cube;
  }

  /** The alg at an index, which must have an entry in `effects`. */
  algAt(index: number): Alg {
    return { ...this.algOnAnyPuzzle(index), puzzle: this.cubePuzzle };
  }

  algOnAnyPuzzle(index: number): Alg<Puzzle> {
    const alg = this.block.algs[index]!;
    return { tree: alg.entry.tree, puzzle: notationOf(alg).puzzle, resolve: this.references.resolve };
  }

  /** Effects on any puzzle. Undefined for an alg with an error. */
  get basicEffects(): readonly (BasicEffect | undefined)[] {
    return (this.cachedBasicEffects ??= this.puzzle.cube
      ? this.effects
      : this.readingProblems.map((problems, index) =>
          problems.some(isError) ? undefined : basicEffectOf(this.algOnAnyPuzzle(index)),
        ));
  }

  /** Effects on a cube. Undefined for an alg with an error, or for another puzzle. */
  get effects(): readonly (Effect | undefined)[] {
    return (this.cachedEffects ??= this.computeEffects());
  }

  /** Like `effects`, but also undefined for an alg with a parse warning, so that one mistake is not reported twice. */
  get certainEffects(): readonly (Effect | undefined)[] {
    return (this.cachedCertainEffects ??= this.effects.map((effect, index) =>
      this.readingProblems[index]!.length > 0 ? undefined : effect,
    ));
  }

  /** Caches a result for this block. The key must cover every other input. */
  memo<Result>(key: string, compute: () => Result): Result {
    let result = this.memos.get(key) as Result;
    if (result === undefined && !this.memos.has(key)) this.memos.set(key, (result = compute()));
    return result;
  }

  private computeEffects(): (Effect | undefined)[] {
    const { block, puzzle, references, readingProblems } = this;
    if (!isCube(puzzle)) return block.algs.map(() => undefined);
    const { resolve } = references;
    const states = statesOf(references);
    return block.algs.map(({ entry, place }, index) => {
      if (readingProblems[index]!.some(isError)) return undefined;
      const mayHaveChoice = place.row.visible.slice(entry.start, entry.end).includes("/");
      return effectOf({ tree: entry.borrowTree(), puzzle, resolve }, mayHaveChoice, states);
    });
  }
}

// Keeps one line, entry, block and analysis alive between sheets: see `keepShape`.
const sampleLine = new Line("R U");
const sampleBlock = Block.of(
  { firstLine: 0, lines: [sampleLine], key: sampleLine },
  parseOptionsFor({}),
  firstContext("", ""),
);
keepShape(BlockAnalysis.of(sampleBlock, new References(new LabelIndex(() => []))));

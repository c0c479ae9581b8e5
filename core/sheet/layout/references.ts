import {
  childrenOf,
  expandedLength,
  findAll,
  fixAt,
  isError,
  MAX_DEPTH,
  problemAt,
  referenceText,
  sizeProblem,
  type MoveNames,
  type Node,
  type Problem,
  type ProblemCode,
  type Reference,
  type Resolver,
} from "../../notation/index.js";
import { closestTo, fastFlatMap, getOrCompute, quoted } from "../../util/index.js";
import type { Entry } from "../read/entry.js";
import type { Block, SheetAlg } from "./block.js";

/** What a label stands for once all the references beneath it are followed. */
type Resolution =
  | {
      readonly kind: "alg";
      readonly length: number;
      readonly depth: number;
      readonly moveNames: ReadonlySet<string>;
    }
  | { readonly kind: "missing" | "twice" | "broken" | "circular" | "too-deep" };

/** Each half-typed `$name` leaves a cached look-up that every edit rechecks, so the cache is reset after this many. */
const MAX_STALE_LOOKUPS = 500;

/**
 * Resolves `$references`. An instance is reused across edits while every label that it looked up names the same algs.
 */
export class References {
  private readonly lookups = new Map<string, readonly Entry[]>();
  private readonly resolutions = new Map<string, Resolution>();
  private lookupsAtFirstEdit: number | undefined;

  constructor(private labels: LabelIndex) {}

  readonly resolve: Resolver = (label) =>
    this.resolveLabel(label).kind === "alg" ? this.lookUp(label)[0]!.tree : undefined;

  /** This instance if it is still right for the edited sheet, or else a fresh one. */
  updated(labels: LabelIndex): References {
    this.lookupsAtFirstEdit ??= this.lookups.size;
    if (this.lookups.size > this.lookupsAtFirstEdit + MAX_STALE_LOOKUPS) return new References(labels);
    for (const [label, entries] of this.lookups) {
      const now = labels.find(label);
      const same = now.length === entries.length && now.every(({ entry }, index) => entry === entries[index]);
      if (!same) return new References(labels);
    }
    this.labels = labels;
    return this;
  }

  /** An alg's own parse problems, and those of its references. */
  problemsOf(entry: Pick<Entry, "tree" | "problems" | "references">, puzzle: MoveNames): readonly Problem[] {
    if (entry.references.length === 0 || entry.problems.some(({ code }) => code === "limit"))
      return entry.problems;
    return [...entry.problems, ...this.referenceProblems(entry, puzzle)];
  }

  private referenceProblems(
    { references, tree }: Pick<Entry, "tree" | "references">,
    puzzle: MoveNames,
  ): Problem[] {
    const problems = references
      .slice(0, 20)
      .flatMap((reference) => this.problemWith(reference, puzzle) ?? []);
    const firstOfRest = references.slice(20).find((reference) => this.problemWith(reference, puzzle));
    if (firstOfRest) problems.push(this.problemWith(firstOfRest, puzzle)!);
    const length = expandedLength(tree, (label) => this.lengthOf(label));
    const tooLong = sizeProblem(tree, length);
    return tooLong ? [...problems, tooLong] : problems;
  }

  private problemWith(reference: Reference, puzzle: MoveNames): Problem | undefined {
    const { label } = reference;
    const name = referenceText(label);
    const resolution = this.resolveLabel(label);
    const report = (code: ProblemCode, message: string): Problem => problemAt(reference, code, message);
    switch (resolution.kind) {
      case "alg": {
        const error = [...resolution.moveNames].map((move) => puzzle.nameError(move)).find(Boolean);
        return error === undefined ? undefined : report("syntax", `In ${name}, ${error}`);
      }
      case "missing":
        return this.missingLabel(reference);
      case "twice":
        return report(
          "syntax",
          `${quoted(label)} labels ${this.lookUp(label).length} algs, so ${name} could mean any of them.`,
        );
      case "broken":
        return report("syntax", `The alg that ${name} refers to has an error.`);
      case "circular":
        return report("limit", `${name} leads round in a circle: an alg refers to itself.`);
      case "too-deep":
        return report("limit", `${name} leads through more than ${MAX_DEPTH} references and brackets.`);
    }
  }

  /** The fix is computed lazily, as it searches every label of the sheet. */
  private missingLabel(reference: Reference): Problem {
    const allLabels = (): Iterable<string> => this.labels.all.keys();
    return {
      ...problemAt(reference, "syntax", `No alg in this file is labelled ${quoted(reference.label)}.`),
      get fixes() {
        const suggestion = closestTo(reference.label, allLabels());
        return suggestion
          ? [fixAt(reference, `Change to ${referenceText(suggestion)}`, referenceText(suggestion))]
          : [];
      },
    };
  }

  private lengthOf(label: string): number {
    const resolution = this.resolveLabel(label);
    return resolution.kind === "alg" ? resolution.length : 0;
  }

  /** Resolves a label depth first, with an explicit stack: a chain of references may be too long for recursion. */
  private resolveLabel(label: string): Resolution {
    const known = this.resolutions.get(label);
    if (known) return known;
    const pending = [label];
    const entered = new Set<string>();
    for (let next = pending.at(-1); next !== undefined; next = pending.at(-1)) {
      const entries = this.lookUp(next);
      if (this.resolutions.has(next) || entered.has(next) || entries.length !== 1) {
        if (!this.resolutions.has(next)) this.resolutions.set(next, this.resolveEntries(entries));
        pending.pop();
        continue;
      }
      entered.add(next);
      for (const reference of entries[0]!.references)
        if (!entered.has(reference.label)) pending.push(reference.label);
    }
    return this.resolutions.get(label)!;
  }

  /** Resolves an alg from its references. One that has no result yet is still on the stack, and so is circular. */
  private resolveEntries(entries: readonly Entry[]): Resolution {
    const [entry] = entries;
    if (!entry || entries.length > 1) return { kind: entry ? "twice" : "missing" };
    const moveNames = new Set(findAll(entry.tree, "move").map(({ name }) => name));
    let depth = 0;
    for (const { label } of entry.references) {
      const referenced = this.resolutions.get(label) ?? { kind: "circular" };
      if (referenced.kind === "circular" || referenced.kind === "too-deep") return referenced;
      if (referenced.kind !== "alg") return { kind: "broken" };
      depth = Math.max(depth, referenced.depth);
      for (const name of referenced.moveNames) moveNames.add(name);
    }
    if (entry.problems.some(isError)) return { kind: "broken" };
    depth += 1 + bracketDepth(entry.tree);
    if (depth > MAX_DEPTH) return { kind: "too-deep" };
    const length = expandedLength(entry.tree, (label) => this.lengthOf(label));
    return { kind: "alg", length, depth, moveNames };
  }

  private lookUp(label: string): readonly Entry[] {
    return getOrCompute(this.lookups, label, () => this.labels.find(label).map(({ entry }) => entry));
  }
}

function bracketDepth(node: Node): number {
  const inside = childrenOf(node).reduce((deepest, child) => Math.max(deepest, bracketDepth(child)), 0);
  return inside + (node.kind === "group" || node.kind === "conjugate" || node.kind === "sum" ? 1 : 0);
}

/** Up to this many look-ups, searching every block is quicker than rebuilding the merged index after each edit. */
const MAX_UNMERGED_LOOKUPS = 40;
const NONE: readonly SheetAlg[] = [];

/** Finds a sheet's algs by label. */
export class LabelIndex {
  private merged: Map<string, SheetAlg[]> | undefined;
  private lookups = 0;

  private cachedBlocks: readonly Block[] | undefined;

  /** Most sheets have no `$reference`, so the blocks are not asked for until a label is. */
  constructor(private readonly findBlocks: () => readonly Block[]) {}

  private get blocks(): readonly Block[] {
    return (this.cachedBlocks ??= this.findBlocks());
  }

  find(label: string): readonly SheetAlg[] {
    if (this.merged || ++this.lookups > MAX_UNMERGED_LOOKUPS) return this.all.get(label) ?? [];
    return fastFlatMap(this.blocks, (block) => block.labels.get(label) ?? NONE);
  }

  get all(): ReadonlyMap<string, readonly SheetAlg[]> {
    if (this.merged) return this.merged;
    const merged = new Map<string, SheetAlg[]>();
    for (const { labels } of this.blocks) {
      for (const [label, algs] of labels) {
        const others = merged.get(label);
        if (others) for (const alg of algs) others.push(alg);
        else merged.set(label, [...algs]);
      }
    }
    return (this.merged = merged);
  }
}

// Counts which cases or letter pairs each section has a right alg for, and which are missing.
import { casesOf, KIND_TITLES, type CaseKind } from "../../cases/index.js";
import { samePoint, stickerName, type Sticker } from "../../puzzle/index.js";
import { getOrCompute, groupBy } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { caseKeys } from "../analysis/caseClaims.js";
import { judgementsIn } from "../check/judge.js";
import type { SectionScope } from "../layout/block.js";
import { isCaseKind } from "../settings.js";
import type { Sheet } from "../sheet.js";
import { pairCellsOf, type PairCell } from "./pairCells.js";
import {
  inversePairId,
  pairNames,
  pairsOf,
  placesOf,
  targetNames,
  targetsIn,
  type CaseTopic,
  type CoverageTopic,
  type Pair,
  type PairTarget,
  type PairTopic,
} from "./pairs.js";
import { sheetPartsOf, type SheetPart } from "./parts.js";

/** A set with more cases is learnt a family at a time, so a sheet of one family is not missing the others. */
const MAX_CASES_LEARNT_WHOLE = 100;
/** A section is about one family if at least this share of its entries belong to it. */
const FAMILY_SHARE = 0.9;

/** How much of a topic (a case set, or one buffer's letter pairs) a section has algs for. */
export class Coverage {
  /** The one family that the section is about: a group of cases, or the pairs with one first target. */
  readonly family: string | undefined;
  /** The ids that the section would have if it were complete. */
  readonly wanted: readonly number[];
  readonly count: number;
  private names: readonly PairTarget[] | undefined;

  constructor(
    readonly part: SheetPart,
    readonly tally: Tally,
    /** The first scope that has the topic. */
    readonly scope: SectionScope,
    /** The enclosing coverage that shows the topic's total. Undefined if this coverage shows the total. */
    readonly whole: Coverage | undefined,
    buffers: readonly Sticker[],
  ) {
    const { topic } = tally;
    const all = whole?.wanted ?? (topic.type === "cases" ? caseIds(topic) : pairIds(topic, tally, buffers));
    this.family =
      whole || (topic.type === "cases" && isLearntByFamily(topic)) ? this.mainFamily() : undefined;
    this.wanted = this.family === undefined ? all : all.filter((id) => this.familyOf(id) === this.family);
    this.count = this.wanted.reduce((count, id) => count + Number(this.has(id)), 0);
  }

  get missing(): number[] {
    return this.wanted.filter((id) => !this.has(id));
  }

  /** What the sheet calls the targets of its pairs. */
  get targets(): readonly PairTarget[] {
    const { sample } = this.tally;
    return (this.names ??= this.whole?.targets ?? (sample ? targetNames(sample, this.scope) : []));
  }

  /** Whether a case or pair has a right alg, or is an open cell whose inverse pair has one. */
  has(id: number): boolean {
    const marks = this.tally.marks.get(id) ?? 0;
    if (marks & RIGHT) return true;
    return marks === OPEN && ((this.whole ?? this).tally.marks.get(inversePairId(id))! & RIGHT) !== 0;
  }

  familyOf(id: number): string {
    const { topic } = this.tally;
    if (topic.type === "pairs") return this.targets[targetsIn(id)[0]]!.sticker;
    return casesOf(topic.kind, topic.cube.size)[id]!.family;
  }

  private mainFamily(): string | undefined {
    const counts = new Map<string, number>();
    for (const id of this.tally.marks.keys()) {
      const family = this.familyOf(id);
      counts.set(family, (counts.get(family) ?? 0) + 1);
    }
    return [...counts].find(([, count]) => count >= FAMILY_SHARE * this.tally.marks.size)?.[0];
  }
}

/** Outer sections come first. A topic's total goes to the innermost section that has all of its algs. */
export function coveragesOf(sheet: Sheet): Coverage[] {
  const tallies = new Map<SheetPart, Tally[]>();
  const ownTallies = ({ own }: SheetPart): Tally[] => own.flatMap((scope) => talliesOf(sheet, scope));
  const talliesIn = (part: SheetPart): Tally[] =>
    getOrCompute(tallies, part, () =>
      mergeTallies([...ownTallies(part), ...part.children.flatMap(talliesIn)]),
    );
  const root = sheetPartsOf(sheet);
  const pairTopics = talliesIn(root).flatMap(({ topic }) => (topic.type === "pairs" ? topic : []));

  const coverages: Coverage[] = [];
  const visit = (part: SheetPart, outerCoverages: readonly Coverage[]): void => {
    const here = talliesIn(part).flatMap((tally) => {
      const isSame = ({ topic }: Tally): boolean => topic.key === tally.topic.key;
      const childrenWithTopic = part.children.filter((child) => talliesIn(child).some(isSame));
      if (
        childrenWithTopic.length === 1 &&
        !ownTallies(part).some((own) => isSame(own) && own.marks.size > 0)
      )
        return [];
      const scope = part.all.find((each) => talliesOf(sheet, each).some(isSame))!;
      const whole = outerCoverages.find((outer) => isSame(outer.tally));
      const buffers = pairTopics.flatMap(({ cube, buffer }) => (cube === tally.topic.cube && buffer) || []);
      return new Coverage(part, tally, scope, whole, buffers);
    });
    coverages.push(...here);
    for (const child of part.children) visit(child, [...outerCoverages, ...here]);
  };
  visit(root, []);
  return coverages;
}

/** Whether the topic has a known total. Letter pairs have none without a buffer. */
export function isCountable({ tally: { topic } }: Coverage): boolean {
  return topic.type === "cases" || topic.buffer !== undefined;
}

function caseIds({ kind, cube }: CaseTopic): number[] {
  return casesOf(kind, cube.size).map((_, id) => id);
}

function isLearntByFamily({ kind, cube }: CaseTopic): boolean {
  return kind === "lse" || kind === "parity" || casesOf(kind, cube.size).length > MAX_CASES_LEARNT_WHOLE;
}

/** The pairs that a buffer needs. A floating buffer may omit the sheet's earlier buffers, which are solved by then. */
function pairIds(topic: PairTopic, { marks }: Tally, buffers: readonly Sticker[]): number[] {
  const places = placesOf(topic.cube, topic.kind);
  const isTargeted = ({ piece }: Sticker): boolean =>
    [...marks].some(
      ([id, mark]) => mark & WRITTEN && targetsIn(id).some((place) => samePoint(places[place]!.piece, piece)),
    );
  const earlier = buffers.slice(0, Math.max(0, buffers.indexOf(topic.buffer!)));
  return pairsOf(
    topic,
    earlier.filter(
      (buffer) => places.some(({ piece }) => samePoint(piece, buffer.piece)) && !isTargeted(buffer),
    ),
  );
}

const MAX_LISTED_MISSING = 6;

/**
 * `19 of 21; missing Ga, Nb`, or for a subsection `12 of 72 T` or `5 cases`. Undefined for a single case's subsection.
 */
export function coverageSummary(coverage: Coverage): string | undefined {
  const { tally, whole, family, wanted, count } = coverage;
  const isPairs = tally.topic.type === "pairs";
  if (whole && tally.marks.size < 2) return undefined;
  if (whole && family === undefined) return `${count} ${isPairs ? "pair" : "case"}${count === 1 ? "" : "s"}`;
  const noun = family ?? (isPairs ? "pairs" : undefined);
  const share = `${count} of ${wanted.length}${noun ? ` ${noun}` : ""}`;
  if (whole || count === wanted.length) return share;

  const { missing } = coverage;
  const shown = missing.length > MAX_LISTED_MISSING + 1 ? missing.slice(0, MAX_LISTED_MISSING) : missing;
  const more = missing.length > shown.length ? ` and ${missing.length - shown.length} more` : "";
  return `${share}; missing ${shown.map((id) => nameOf(coverage, id)).join(", ")}${more}`;
}

/** `PLL`, `UFR corners`. */
export function topicTitle(topic: CoverageTopic): string {
  if (topic.type === "cases") return KIND_TITLES[topic.kind];
  return topic.buffer ? `${stickerName(topic.cube, topic.buffer)} ${topic.kind}s` : `${topic.kind}s`;
}

function nameOf({ tally: { topic }, targets }: Coverage, id: number): string {
  return topic.type === "pairs"
    ? pairNames(id, targets).letters
    : casesOf(topic.kind, topic.cube.size)[id]!.name;
}

/** The cases or pairs of one topic that some lines hold. `marks` maps each id to the bit flags below. */
interface Tally {
  readonly topic: CoverageTopic;
  readonly marks: ReadonlyMap<number, number>;
  /** The first pair, which shows how the sheet names its pairs. */
  readonly sample: Pair | undefined;
}

const WRITTEN = 1;
const RIGHT = 2;
/** A grid cell that is left to be the inverse of its mirror cell. */
const OPEN = 4;

const MARKS = { right: WRITTEN | RIGHT, wrong: WRITTEN, open: OPEN, vacant: 0, prose: 0 };

const talliesByScope = new WeakMap<SectionScope, readonly Tally[]>();
const talliesByCells = new WeakMap<readonly PairCell[], readonly Tally[]>();

/** After an edit only the block that it touched is counted again. */
function talliesOf(sheet: Sheet, scope: SectionScope): readonly Tally[] {
  return getOrCompute(talliesByScope, scope, () => mergeTallies(blockTallies(sheet, scope)));
}

/** Merges the tallies of each topic, in order of first appearance. */
function mergeTallies(tallies: readonly Tally[]): Tally[] {
  return [...groupBy(tallies, ({ topic }) => topic.key).values()].map(([first, ...others]) => {
    if (others.length === 0) return first!;
    const marks = new Map(first!.marks);
    for (const other of others) other.marks.forEach((mark, id) => marks.set(id, mark | (marks.get(id) ?? 0)));
    return { ...first!, marks };
  });
}

function blockTallies(sheet: Sheet, scope: SectionScope): Tally[] {
  const { kind } = scope.settings;
  if (kind === "comms") return pairCellsOf(sheet, scope).flatMap(pairTallies);
  if (!isCaseKind(kind) || casesOf(kind, scope.puzzle.cube.size).length === 0) return [];
  return sheet
    .analysesOf(scope)
    .filter(({ block }) => block.algs.length > 0)
    .map((analysis) => analysis.memo(`case tally ${scope.key}`, () => caseTally(analysis, kind, scope)));
}

function caseTally(analysis: BlockAnalysis, kind: CaseKind, scope: SectionScope): Tally {
  const { cube } = scope.puzzle;
  const cases = casesOf(kind, cube.size);
  const judgements = judgementsIn(analysis, scope);
  const marks = new Map<number, number>();
  caseKeys(analysis, kind).forEach((key, index) => {
    const id = judgements[index]!.outcome === "right" ? cases.findIndex((named) => named.key === key) : -1;
    if (id >= 0) marks.set(id, MARKS.right);
  });
  return { topic: { type: "cases", key: `${kind} ${cube.size}`, cube, kind }, marks, sample: undefined };
}

function pairTallies(cells: readonly PairCell[]): readonly Tally[] {
  return getOrCompute(talliesByCells, cells, () => {
    const each = cells.flatMap(({ pair, content }) =>
      pair ? { topic: pair.topic, marks: new Map([[pair.id, MARKS[content]]]), sample: pair } : [],
    );
    return mergeTallies(each);
  });
}

// Turns a sheet's algs, a known case set or the user's slowest cases into cards for the trainer.
import * as v from "valibot";
import {
  CASE_KINDS,
  caseOf,
  examine,
  isNothingToSolve,
  isSolved,
  keyOfPosition,
  knownCases,
  findKnownCase,
  recognise,
  type KindWithAlgs,
  type KnownCase,
} from "../cases/index.js";
import { isIdentity } from "../group/index.js";
import { movesText, print } from "../notation/index.js";
import {
  caseSolvedBy,
  isCubeAlg,
  movesOf,
  NOTATIONS,
  positionSolvedBy,
  PUZZLE_NAMES,
  type Alg,
  type Puzzle,
  CubePuzzle,
  readAlg,
  stateAfter,
  stateOf,
  stickerString,
  type CubeState,
} from "../puzzle/index.js";
import {
  isBlindfoldKind,
  isCaseKind,
  isLabelledScramble,
  isSetup,
  isSolveKind,
  labelOf,
  type SectionScope,
  type Sheet,
  type SheetAlg,
} from "../sheet/index.js";
import { untimedText } from "../smartcube/index.js";
import type { Infer } from "../util/index.js";
import { caseFigures } from "./phaseFigures.js";
import { CubeSizeSchema, type SolveRecord } from "./records.js";

/** A case to drill. */
export type Card = Infer<typeof CardSchema>;
export const CardSchema = v.object({
  /** The key that reps are saved under: the case's name, or else its stickers. */
  key: v.string(),
  label: v.string(),
  alg: v.string(),
  /** The alg as the sheet has it, if that is with commutators or conjugates. */
  written: v.optional(v.string()),
  size: CubeSizeSchema,
  /** With it, `size` is 3 and `kind` is `exact`. */
  otherPuzzle: v.optional(v.picklist(PUZZLE_NAMES)),
  notation: v.optional(v.picklist(NOTATIONS)),
  /** `exact` means the position that the alg solves, rather than a case of some step. */
  kind: v.picklist([...CASE_KINDS, "exact"]),
});

export type Deck = Infer<typeof DeckSchema>;
export const DeckSchema = v.object({ title: v.string(), cards: v.array(CardSchema) });

/** Kinds that finish the solve, so a rep includes the final AUF. */
const FINAL_KINDS: readonly Card["kind"][] = ["exact", "pll", "zbll", "ll", "cll", "eg", "lse"];
const AUFS = ["", "(U)", "(U')", "(U2)"];
const MAX_OWN_CASES = 20;

export function isDrillable({ settings }: SectionScope): boolean {
  return settings.otherPuzzle !== "custom" && !isSolveKind(settings.kind);
}

/** Undefined for an alternative, a setup, an alg with an error, or an alg that does nothing. */
export function cardOf(sheet: Sheet, owner: SheetAlg): Card | undefined {
  const { place, head } = owner;
  const alg = !head && !isSetup(owner) && isDrillable(place.scope) && sheet.validAlgOnAnyPuzzle(owner);
  if (!alg) return undefined;
  if (!isCubeAlg(alg)) return cardOfOtherPuzzle(owner, alg);
  const moves = movesOf(alg);
  const after = stateAfter(moves, alg.puzzle);
  if (isSolved(after)) return undefined;

  const { size, name } = after.cube;
  const { kind, title } = caseSolved(after, place.scope.settings.kind);
  const prefix = size === 3 ? "" : `${name} `;
  const key = title === undefined ? exactKeyOf(after, kind) : prefix + title;
  const text = untimedText(moves);
  const printed = print(alg.tree);
  const written = /[,:]/.test(printed) && { written: printed };
  return { key, label: labelOf(owner) ?? title ?? text, alg: text, ...written, size, kind };
}

/** Its key is the position that the alg solves. */
function cardOfOtherPuzzle(owner: SheetAlg, alg: Alg<Puzzle>): Card | undefined {
  const { puzzle } = alg;
  const moves = movesOf(alg);
  const { position, blockage } = positionSolvedBy(puzzle, moves);
  if (blockage || isIdentity(position) || owner.stepBefore || isLabelledScramble(owner)) return undefined;
  const text = movesText(moves);
  return {
    key: `${puzzle.name} ${position.map((home) => puzzle.homeFaces[home]!.toString(36)).join("")}`,
    label: labelOf(owner) ?? text,
    alg: text,
    size: 3,
    otherPuzzle: puzzle.name,
    notation: puzzle.notations?.chosen,
    kind: "exact",
  };
}

/** The key of a case that has no name, such as a commutator's, from a solved cube after its alg. */
export function exactKeyOf(after: CubeState, kind: Card["kind"] = "exact"): string {
  return `${kind} ${stickerString(caseSolvedBy(after))}`;
}

/** One card for each distinct case in the lines. */
export function cardsBetween(sheet: Sheet, firstLine: number, lastLine: number): Card[] {
  const cards = new Map<string, Card>();
  for (const card of sheet.algsBetween(firstLine, lastLine).flatMap((alg) => cardOf(sheet, alg) ?? [])) {
    if (!cards.has(card.key)) cards.set(card.key, card);
  }
  return [...cards.values()];
}

export function starterCards(set: KindWithAlgs): Card[] {
  return knownCases(set).map(knownCard);
}

/** The cases in the user's own solves where the most time could be saved. */
export function ownCards(solves: readonly SolveRecord[]): Card[] {
  return caseFigures(solves, 1)
    .flatMap(({ name }) => findKnownCase(name) ?? [])
    .slice(0, MAX_OWN_CASES)
    .map(knownCard);
}

/** Whether the card's step is done, on a cube that started from its case. */
export function isCardDone({ kind, key, size }: Card, state: CubeState): boolean {
  const shown = kind === "exact" ? undefined : keyOfPosition(kind, state);
  if (kind === "lse" && key.includes(" EO "))
    return shown !== undefined && caseOf(kind, size, shown)?.family !== "EO";
  if (kind === "exact" || FINAL_KINDS.includes(kind)) return isSolved(state);
  return shown !== undefined && isNothingToSolve(shown);
}

/** The card's alg, with the AUFs that this scramble needs in brackets. */
export function algForScramble(card: Card, scramble: string): string {
  if (card.otherPuzzle) return card.alg;
  const solves = (alg: string): boolean =>
    isCardDone(card, stateOf(readAlg(`${scramble} ${alg}`, CubePuzzle.of(card.size)).alg));
  const aufs = AUFS.flatMap((before) => AUFS.map((after) => [before, after] as const));
  const [before, after] = aufs.find(([first, last]) => solves(`${first} ${card.alg} ${last}`)) ?? ["", ""];
  return `${before} ${card.written ?? card.alg} ${after}`.trim();
}

/** The kind of case that an alg with this effect solves, and the case's name. */
function caseSolved(
  after: CubeState,
  written: SectionScope["settings"]["kind"],
): { kind: Card["kind"]; title?: string } {
  if (isBlindfoldKind(written)) return { kind: "exact" };
  const kind = isCaseKind(written) ? written : recognise(after)?.named.kind;
  const examined = kind && examine(kind, after);
  if (!kind || !examined?.isValid || isNothingToSolve(examined.key)) return { kind: "exact" };
  return { kind, title: caseOf(kind, after.cube.size, examined.key)?.title };
}

function knownCard({ title, set, algs }: KnownCase): Card {
  return { key: title, label: title, alg: algs[0]!, size: 3, kind: set };
}

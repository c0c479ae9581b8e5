import type { PieceKind, CubePuzzle } from "../puzzle/index.js";
import type { Settings } from "./settings.js";

/** The settings and checks that apply to the algs of a scope. */
export interface ScopeRules {
  /** The settings in force, whether written or inferred. */
  readonly settings: Settings;
  /** The settings that no `@name` line gives. */
  readonly inferred: Settings;
  /** For a puzzle that is not a cube, this is a placeholder and there is no kind. */
  readonly puzzle: CubePuzzle;
  readonly verdict: KindVerdict;
  readonly checks: EnabledChecks;
  /** A cache key: equal for equal rules. */
  readonly key: string;
}

/** The hypothesis that best explains the algs of a scope, and how far it can be relied on. */
export interface KindVerdict {
  /** The `TRAIT` bit that the algs should have, or 0. */
  readonly trait: number;
  /** `strict` reports every alg that lacks the trait; `lenient` only algs that are one typo away from having it. */
  readonly strength: "strict" | "lenient" | "off";
  /** Whether a setting, a heading or the file's name states the kind. */
  readonly isStated: boolean;
  /** The traits that are common enough in the file for an odd alg to be tested as a typo of one. */
  readonly traitsOfFile: number;
  /** Whether the file was written for Algsmith: see `isNative`. */
  readonly isNative: boolean;
  /** The kind that a heading names, where the algs refute it and fit no other. */
  readonly refuted?: string | undefined;
}

/** Authors often have their own names, letters and layouts, so each is checked only where most algs agree with it. */
export interface EnabledChecks {
  /** The slots (see `NameCandidate.slot`) whose text names cases. */
  readonly nameSlots: readonly string[];
  /** The keys of `GROUPINGS` under which a group's algs all solve one case. */
  readonly groupings: readonly string[];
  /** The slots whose text names the targets of a cycle. */
  readonly targetSlots: readonly string[];
  /** Whether a commutator may run either way, as in a grid that writes one alg for a pair and its inverse. */
  readonly anyDirection?: boolean | undefined;
  readonly letters?: Lettering | undefined;
  readonly learntSchemes?: readonly LearntScheme[] | undefined;
  /** These take the place of all the others. */
  readonly ofPuzzle?: PuzzleChecks | undefined;
}

/** The checks on a puzzle that is not a cube, and on a big cube's centres and edges. */
export interface PuzzleChecks {
  /** The name of one of the puzzle's `caseSets`. */
  readonly kind: string | undefined;
  /** Whether every alg that is not of that kind is reported, and not only those that are one typo away. */
  readonly isStrict: boolean;
  /** The key of a part of a case, by the part's index and its name in lower case: `0 left kite`. */
  readonly learntNames: Readonly<Record<string, string>>;
  readonly comparesAlternatives: boolean;
  readonly reportsBlockages: boolean;
  readonly replaysSolves: boolean;
}

/** A letter scheme, or the headings of an unlabelled grid, inferred from what the commutators cycle. */
export interface LearntScheme {
  readonly kind: PieceKind;
  /** Whether the symbol for the second target is written first. */
  readonly isReversed: boolean;
  /** A sticker index, as are the targets. */
  readonly buffer: number;
  /** Maps from symbol to sticker, for the first target and for the second. */
  readonly targets: readonly [Readonly<Record<string, number>>, Readonly<Record<string, number>>];
}

/** Each edge has two wings, and authors differ on which of them takes the edge's Speffz letter. */
export type Lettering = "speffz" | "mirrored-wings";

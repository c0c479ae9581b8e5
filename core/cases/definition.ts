import type { PictureOptions } from "../picture/index.js";
import type { CubeState, MaskName, SolvingStep } from "../puzzle/index.js";
import type { CaseKey, CaseSymmetry } from "./keys.js";

/** Defines one set of cases, such as PLL. Each is a file in `sets/`, and is listed in `caseSets.ts`. */
export interface CaseSetDefinition {
  readonly title: string;
  readonly description: string;
  /** The cube that it is meant for, if that is not the 3x3x3. */
  readonly size?: number;
  /**
   * Detects the set in a heading or file name. The text is lower-cased first, with a space on both sides of each word.
   */
  readonly headingWords?: RegExp;
  /** Whether a list must name this set explicitly. Otherwise algs that preserve `from` may be enough to infer it. */
  readonly isNeverInferred?: boolean;
  /** Words that mark the rest of a label as the name of a case. */
  readonly labelWords: readonly string[];
  /** Whether a label may also name a slot, as in `F2L 5 back left`. */
  readonly labelsNameSlots?: boolean;

  /** The step that is complete before an alg, and that the alg must preserve. */
  readonly from: SolvingStep;
  /** The step that an alg completes. With two steps, a case belongs to the first that it leaves unsolved. */
  readonly to: readonly [SolvingStep] | readonly [SolvingStep, SolvingStep];
  /** The quarter turns of y by which `from` may be moved, to another slot or pair of blocks. */
  readonly spins?: readonly number[];
  readonly symmetry?: CaseSymmetry;
  /** The turns of M after which there is still nothing to solve. */
  readonly sliceTurns?: readonly number[];

  /** The named cases in their usual order. `keyOf` is equal for two states that show the same case. */
  readonly cases?: (size: number, keyOf: (state: CubeState) => CaseKey) => CaseEntry[];
  /** By default, a picture's style follows from the state. */
  readonly picture?: Pick<PictureOptions, "view" | "mask" | "arrows">;
  /** The stickers that tell its cases apart. This puts a last-layer set in the recognition drill. */
  readonly recognisedBy?: MaskName;
  /** Whether the set is also a kind of scramble, which gives a random state in which `from` is done. */
  readonly hasScrambles?: boolean;
  /** The jobs that New Algset offers. The first also generates a sheet's missing algs, unless `jobs` gives others. */
  readonly presets?: readonly SetJob[];
  readonly jobs?: (size: number) => readonly SetJob[] | undefined;
  /** An alg for every case of a 3x3x3. These put the set in the case browser, the templates and the trainer. */
  readonly known?: KnownAlgs;
}

/** An abbreviated algset job. Turns of U are free, and the equivalences follow from the step. */
export interface SetJob {
  readonly scramble: string;
  readonly subgroups: readonly SetSubgroup[];
  /** These four default to the set's title, description, size and first step. */
  readonly name?: string;
  readonly description?: string;
  readonly size?: number;
  readonly step?: SolvingStep;
  readonly postAdjust?: string;
  readonly sort?: readonly { readonly by: "orientation-at" | "permutation-at"; readonly pieces: string }[];
}

export interface SetSubgroup {
  readonly moves: string;
  readonly triggers?: string;
  readonly depth: number;
}

export interface KnownAlgs {
  /** What the set does, in a beginner's words. */
  readonly summary: string;
  readonly algs: AlgTable;
  /** The names in each family, where the set is taught in other groups than those that labels name. */
  readonly families?: Readonly<Record<string, string>>;
  readonly nicknameOf?: (name: string) => string;
}

/** By the name of their case. The first alg is the usual choice, and a second is in common use too. */
export type AlgTable = Readonly<Record<string, readonly string[]>>;

/** A case as its set lists it. Entries that turn out to be the same case are merged into the first. */
export interface CaseEntry {
  /** `Ua`, `27`, `Pi 12` */
  readonly name: string;
  /** Defaults to the kind's title, then the name. */
  readonly title?: string;
  /** `Sune` */
  readonly nickname?: string;
  /** `U`, `Fish`, `Pi` */
  readonly family: string;
  /** Seen from its standard angle. A set gives it on a 3x3x3, and the catalogue resizes it. */
  readonly state: CubeState;
  readonly spellings: readonly CaseSpelling[];
}

/** One way that labels name a case, alone or with others. */
export interface CaseSpelling {
  /** A rewritten label gets a spelling of the same style. */
  readonly style: "name" | "short name" | "nickname" | "serial" | "family" | "short family" | "other";
  readonly text: string;
  /** Whether the spelling is standard, rather than one author's convention. */
  readonly isUsual: boolean;
}

export function standardSpelling(style: CaseSpelling["style"], text: string): CaseSpelling {
  return { style, text, isUsual: true };
}

export function localSpelling(style: CaseSpelling["style"], text: string | number): CaseSpelling {
  return { style, text: String(text), isUsual: false };
}

// The kinds of alg that a puzzle checks itself, such as a Pyraminx's L4E.

import type { Permutation } from "../group/index.js";
import type { Result } from "../util/index.js";

/** What is known of a case set before its puzzle is built. */
export interface PuzzleKind {
  /** As `@kind` takes it. */
  readonly name: string;
  /** For messages: "it is no L4E alg". */
  readonly title: string;
  /** Detects it in a heading, which is given as lower-case words between spaces. */
  readonly headingWords: RegExp;
  /** Whether a list must name it. Otherwise its algs may be enough to infer it. */
  readonly isNeverInferred?: boolean;
}

export interface PuzzleCaseSet extends PuzzleKind {
  /** The case that a position shows. It fails with what an alg for that position does wrong, such as "disturbs DL". */
  examine(position: Permutation): Result<PuzzleCase>;
  /** The well-known names for the key of a part, by which labels are checked. The first is the usual one. */
  readonly names?: ReadonlyMap<string, readonly string[]>;
  /** Whether a label may name the parts in either order, as solvers turn the puzzle over to suit their alg. */
  readonly isNamedEitherWayUp?: boolean;
}

/**
 * A key for each part that a label names, such as the top and the bottom of `Kite / Square`. Keys are equal for one case
 * under any adjustment. A set that cannot tell its cases apart gives none.
 */
export type PuzzleCase = readonly string[];

/** The usual name of a case, if each of its parts has one. */
export function nameOfCase({ names }: PuzzleCaseSet, parts: PuzzleCase): string | undefined {
  const known = parts.map((key) => names?.get(key)?.[0]);
  return known.length > 0 && known.every(Boolean) ? known.join(" / ") : undefined;
}

export interface PuzzleOptions {
  /** A cube from `2x2x2` to `21x21x21`, or another puzzle as `@puzzle` names it. By default `3x3x3`. */
  readonly puzzle?: string;
  /** What `r` means on a 4x4x4 and up. */
  readonly lowercase?: "wide" | "slice";
  /** Which corners `R`, `L` and `B` turn on a Skewb, for an alg whose other moves do not show it. */
  readonly notation?: "wca" | "algs";
}

export interface SearchOptions extends PuzzleOptions {
  /** Stops the search, and rejects its promise with the signal's reason. */
  readonly signal?: AbortSignal;
  /** One for each core by default. */
  readonly threads?: number;
  /** The most that tables may take, in MB; 1000 by default. */
  readonly memory?: number;
}

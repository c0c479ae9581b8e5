/** A non-standard way of writing algs. Inference adopts it for a section if the algs are then more plausible. */
export interface Convention {
  readonly name: string;
  /** Matches the text that the convention may change. Must be global if there is a `respell`. */
  readonly pattern: RegExp;
  /** The standard spelling of a match. It is padded to the same length, so that offsets stay valid. */
  readonly respell?: (match: string, ...groups: string[]) => string;
  /** Competing interpretations of the same text share a `rival`, and only the best of them is adopted. */
  readonly rival?: "inner slices" | "wide moves" | "commas";
  /** Whether the convention is so widespread that it is adopted unless fewer rows then have algs. */
  readonly isCommon?: boolean;
  /** Whether a row that uses it can parse plausibly without it, so that every row must be searched. */
  readonly isEasilyMissed?: boolean;
  /** Whether it splits one alg into two. Two plausible algs then count in its favour. */
  readonly splitsAlgs?: boolean;
  /** Whether the matched text could be an insertion marker in FMC. */
  readonly mayBeMarker?: boolean;
  /** A change to the grammar that no respelling can express. */
  readonly effect?: "commutators" | "wrapped cells";
}

/** A pattern for one move of a cube, to build those of conventions from. */
const MOVE = String.raw`[RUFDLBMESrufdlbxyz]w?[2'’′]{0,2}`;
const LOOKALIKES = "МВЕхуΜΒΕΖ";
const LATIN_LETTERS = "MBExyMBEz";
const AXIS_OF_FACE: Readonly<Record<string, string>> = { r: "x", l: "x", u: "y", d: "y", f: "z", b: "z" };

/** In the order that they are tried, each on top of those adopted before it. */
export const CONVENTIONS: readonly Convention[] = [
  // A comment that starts with `#`.
  {
    name: "comments after a hash",
    pattern: /# (?<=\S {1,40}# )| #(?=\p{L})(?<=\S {1,40}#)/gu,
    isCommon: true,
    isEasilyMissed: true,
    mayBeMarker: true,
    respell: () => "//",
  },
  // Cyrillic and Greek letters that look like moves, typed without switching the keyboard.
  {
    name: "look-alike letters",
    pattern: /[МВЕхуΜΒΕΖ](?<![\p{sc=Cyrillic}\p{sc=Greek}].)(?![\p{sc=Cyrillic}\p{sc=Greek}])/gu,
    isEasilyMissed: true,
    respell: (letter) => LATIN_LETTERS[LOOKALIKES.indexOf(letter)]!,
  },
  // A PLL's name with no colon after it, where the name could be moves: `Ub M2 U' M …`. Too many algs start with F.
  {
    name: "names without a colon",
    pattern: new RegExp(String.raw`(?<=^(?:[YZ]|[RU]b)) (?= *\(?${MOVE} )`, "g"),
    respell: () => ":",
  },
  // A comment that starts with `;`, `--` or a single `/`.
  {
    name: "other comment marks",
    pattern:
      / (?=[;/-])(?<=\S {1,40})(?:;(?! *\(?[RUFDLBMESrufdlbxyz]w?[ '’2])|\/(?= *$| +\p{L}\p{Ll}{2})|(?<=[RUFDLBMESrufdlbwxyz]['’2)]{0,3} {1,40})\/(?= +\d)|--(?= *\p{L}\p{Ll}{2}))/gu,
    isCommon: true,
    respell: () => "//",
  },
  // `U"` or `U''` for `U2`.
  {
    name: "quotation marks for half turns",
    pattern: /(?<=[RUFDLBMESrufdlbw])(?:"{1,2}|[”″]|''|’’)(?=[\s()RUFDLBMESrufdlbxyz]|$)/g,
    respell: () => "2",
  },
  // `R 'U`, as machine translation leaves it.
  {
    name: "spaces before primes",
    pattern: /(?<=(?<![a-z])[RUFDLBMESrufdlbxyz]) (['’])/g,
    respell: (_, prime) => prime,
  },
  // `R-`, `R-1` or `R⁻¹` for `R'`, and `R+` for `R`. `OLL-1` is a name.
  {
    name: "minus signs for primes",
    pattern: /(?<=(?<![a-z])[RUFDLBMESrufdlb]w?(?<!LL|F2L))(?:⁻¹|\^?-1(?!\d)|\^\{-1\}|[-+](?=[ )]|$))/g,
    respell: (sign) => (sign === "+" ? "" : "'"),
  },
  // `(r)` or `[u']` for a rotation of the whole cube like that face, as in Japan and the old WCA regulations.
  {
    name: "rotations in brackets",
    pattern: /[([]([rludfb])(['’]?2?['’]?)[)\]]/g,
    respell(_, face, amount) {
      const isBackwards = "ldb".includes(face) !== (amount !== "");
      return ` ${AXIS_OF_FACE[face]!}${amount.includes("2") ? "2" : isBackwards ? "'" : ""}`;
    },
  },
  // `2U` for `U2`.
  {
    name: "amounts before their moves",
    pattern: /(?<=^|[\s(])2([RUFDLBMrufdlb]w?)(?![\w])/g,
    rival: "inner slices",
    respell: (_, move) => `${move}2`,
  },
  // `Uu2` for `Uw2`: the face and the slice beside it, turned together.
  {
    name: "a face with its slice",
    pattern: /(?<![A-Za-z])(?:Rr|Ll|Uu|Dd|Ff|Bb)(?![a-z])/g,
    respell: (layers) => `${layers[0]!}w`,
  },
  // `r1` for `r'`, and `(Ll)1` for `(Ll)'`.
  {
    name: "ones for primes",
    pattern: /(?<=(?:^|[\s(])[RUFDLBMESrufdlb]w?\)?)1(?=[\s)]|$)/g,
    respell: () => "'",
  },
  // `(R U) x2` or `(R U) 2` for a repeat, where the first is usually a rotation.
  {
    name: "repeats after a space",
    pattern: /\) +[xX]? ?([2-6])(?![\w'’.])/g,
    respell: (_, count) => `)${count}`,
  },
  // Two alternatives, with an equals sign or a slash between them.
  {
    name: "signs between alternatives",
    pattern: new RegExp(
      String.raw`[=/](?<=(?:${MOVE}[)\]]? [([]?){3}.)(?= [([]?(?:${MOVE}[:,)\]]? [([]?){2}${MOVE})`,
      "g",
    ),
    isEasilyMissed: true,
    splitsAlgs: true,
    respell: () => "!",
  },
  // A mark that stands alone among the moves, for a regrip, a line break or a footnote.
  {
    name: "marks among the moves",
    pattern: /(?<=[RUFDLBMESrufdlbxyz]\S{0,3} {1,2})[*•·†^@&]{1,3}(?= +[^\d\s]| *$)/g,
    mayBeMarker: true,
    respell: () => "",
  },
  // `r u r' u'` for `R U R' U'`, typed without Shift.
  {
    name: "faces in lower case",
    pattern: /(?<![\w'’])(?:[rufdlbmesxyz][2'’i]{0,2}(?:[ ,()]+|$|(?<=[2'’]))){4,}/g,
    rival: "wide moves",
    respell: (moves) => moves.replace(/[rufdlbmes]/g, (face) => face.toUpperCase()),
  },
  // Blindfold solvers' shorthand: `A, B` with no brackets, `U/R D R'`, and a last `x2` that repeats.
  {
    name: "commutator shorthand",
    pattern: new RegExp(String.raw`^[^[\]]*${MOVE} ?, ?${MOVE}[^[\]]*$|${MOVE} ?/ ?${MOVE}| x2\b`),
    rival: "commas",
    effect: "commutators",
  },
  // Commas or plus signs that only separate the triggers of an alg: `F, R U R' U', F'`.
  {
    name: "commas as pauses",
    pattern: new RegExp(
      String.raw`[,+，](?<=${MOVE}\)? ?.)(?<!\[[^\]]{0,200})(?= +\(?${MOVE}(?![a-z]{2}))`,
      "g",
    ),
    rival: "commas",
    respell: () => "",
  },
  // Dashes, arrows or semicolons between the parts of an alg: `R U R' - U R U2 R'`, or `R-U-R'`.
  {
    name: "dashes between moves",
    pattern: new RegExp(
      String.raw`(?=[-–—→;|~])(?<!\b[UDFBRL]{2,3} ?)(?:(?<=${MOVE}[ -]?${MOVE} {0,2}|\) {0,2})(?:-{1,2}>?|[–—→;|~])|(?<=${MOVE})-)(?= {0,2}\(?${MOVE}(?![a-z]{2}))`,
      "g",
    ),
    respell: () => "",
  },
  // A line break inside a cell that only wraps one long alg. By default it separates two alternatives.
  {
    name: "algs wrapped in their cells",
    pattern: /<br|\n/i,
    effect: "wrapped cells",
  },
];

/** Rewrites text in the standard spelling, keeping its length. */
export function applyConventions(text: string, conventions: readonly Convention[]): string {
  let result = text;
  for (const { pattern, respell } of conventions) {
    if (respell)
      result = result.replace(pattern, (match, ...groups: string[]) =>
        respell(match, ...groups).padEnd(match.length),
      );
  }
  return result;
}

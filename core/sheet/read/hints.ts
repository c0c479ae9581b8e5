// Guesses the kind, cube size and buffer from a heading or a file's name, such as `4x4 parity` or `UFR comms`.
import { CASE_KINDS, definitionOf } from "../../cases/index.js";
import { isStickerName } from "../../notation/index.js";
import { MAX_SIZE, MIN_SIZE, PUZZLE_DEFINITIONS, PUZZLE_KINDS } from "../../puzzle/index.js";
import { copyString } from "../memoize.js";
import { isCaseKind, type Kind, type Settings } from "../settings.js";

/** Tried in order, so that `OLL parity` is parity and `2-look OLL algs` is OLL. `\b` is not used, as `_` parts words too. */
const KIND_WORDS: readonly (readonly [Kind, RegExp])[] = [
  ["fmc", / (fmc|fewest moves) /],
  ["solve", / (reconstructions?|recons?|example solves?) /],
  ["bld-parity", / (parit(y|ies)|ltct) /],
  ["flips", / (\d ?)?flips? /],
  ["twists", / (\d ?)?twists? /],
  ["comms", / (comms?|commutators?|3 ?style|3 ?cycles?) /],
  ...CASE_KINDS.flatMap((kind) => {
    const { headingWords } = definitionOf(kind);
    return headingWords ? [[kind, headingWords] as const] : [];
  }),
];

/** Kinds that are ignored when the title names another kind too. */
const WEAK_KINDS: readonly Kind[] = ["ll"];
/** Words which say that the algs are not of the kind named beside them, as in `PLL setups`. */
const NEGATING_WORDS = / (setups?|scrambles?|triggers?|notation|skips?) /;

/** Puzzles that turn up in sheets but that Algsmith has no definition of. */
const UNDEFINED_PUZZLES =
  / ((?!pyra|mega)\w*minx|cuboids?|(master|professor|super) (pyra|skewb|square)\w*|(pyraminx|skewb) (crystal|duo|diamond|ultimate)) /;
/** As often as not, this names a case or a direction. */
const COMMON_WORD = "clock";

export interface Hints extends Settings {
  /** Whether the title names another puzzle. Its algs only look like cube algs, so no kind is inferred. */
  readonly isOtherPuzzle?: boolean;
}

const cache = new Map<string, Hints>();

/** What a heading or a file's name suggests. Equal titles give the same object. */
export function hintsIn(title: string): Hints {
  const start = title.slice(0, 200);
  if (cache.size > 10_000) cache.clear();
  if (!cache.has(start)) cache.set(copyString(start), readHints(copyString(start)));
  return cache.get(start)!;
}

/** A subsection's hints on top of its parent's. */
export function mergeHints(outer: Hints, inner: Hints): Hints {
  const merged = { ...outer, ...inner };
  if (inner.isOtherPuzzle && !inner.otherPuzzle) delete merged.otherPuzzle;
  if (inner.size !== undefined && outer.otherPuzzle) return inner;
  if (inner.kind !== undefined && inner.otherKind === undefined) delete merged.otherKind;
  if (inner.kind === undefined) return merged;
  const isBigCube = (merged.size ?? 3) > 3;
  // On a big cube a flipped edge is parity, and so is "parity" itself unless the sheet is about blindfold solving.
  const isParity = inner.kind === "bld-parity" || (inner.kind === "flips" && outer.kind === "parity");
  const staysParity = outer.kind === "parity" && (inner.kind === "oll" || inner.kind === "pll");
  if (staysParity || (isParity && (outer.kind === "parity" || (isBigCube && outer.kind !== "comms"))))
    return { ...merged, kind: "parity" };
  const isStepOfSolve =
    (outer.kind === "solve" || outer.kind === "fmc") && inner.kind !== "fmc" && inner.kind !== "solve";
  return isStepOfSolve ? { ...merged, kind: outer.kind } : merged;
}

function readHints(title: string): Hints {
  // `PLL手順`, `CMLLFull`, `ollAlgs` and `PLLPARITY` are two words each.
  const words = title
    .replace(
      /(?<=\w)(?=\p{Lo})|(?<=\p{Lo})(?=\w)|(?<=LL)(?=[A-Z][a-z]|PARITY|\d)|(?<=[a-z]{3})(?=[A-Z])/gu,
      " ",
    )
    .split(/[^\p{L}\p{N}×]+/u)
    .filter((word) => word !== "");
  const text = ` ${words.join(" ").toLowerCase()} `;
  const puzzles = puzzlesIn(text);
  const isUndefined = UNDEFINED_PUZZLES.test(text);
  const otherPuzzle = puzzles.length === 1 &&
    !isUndefined &&
    sizeIn(text) === undefined && { otherPuzzle: puzzles[0]! };
  const otherKind = otherKindIn(text);
  if (isUndefined || puzzles.some((name) => name !== COMMON_WORD))
    return { isOtherPuzzle: true, ...otherPuzzle, ...(otherKind && { otherKind }) };
  const kind = kindIn(text);
  const buffers = words
    .map((word) => (isStickerName(word) ? word : word.toUpperCase()))
    .filter(isStickerName);
  const isBigParity = kind === "bld-parity" && / ([op]ll|big cubes?) /.test(text);
  const isSmallCube =
    (isCaseKind(kind) && definitionOf(kind).size === 2) || / (ortega|varasano|pbl|pocket) /.test(text);
  const size = sizeIn(text) ?? (isBigParity ? 4 : isSmallCube ? 2 : undefined);
  return {
    ...(size && { size }),
    ...(kind && { kind: isBigParity ? "parity" : kind }),
    ...(buffers.length === 1 && { buffers }),
    ...otherPuzzle,
    ...(otherKind && otherKind !== kind && { otherKind }),
  };
}

function puzzlesIn(text: string): string[] {
  return PUZZLE_DEFINITIONS.filter(
    ({ name, aliases = [], hint }) =>
      [name, ...aliases].some((word) => text.includes(` ${word} `)) || hint?.test(text),
  ).map(({ name }) => name);
}

/** The kinds of big cubes and other puzzles that a title names, with spaces between them. Its puzzle will tell which is meant. */
function otherKindIn(text: string): string | undefined {
  const named = new Set(
    PUZZLE_KINDS.filter(({ headingWords }) => headingWords.test(text)).map(({ name }) => name),
  );
  return named.size === 0 ? undefined : NEGATING_WORDS.test(text) ? "none" : [...named].join(" ");
}

/** The kind that a title names. Two kinds, as in `OLL and PLL`, give `none`. */
function kindIn(text: string): Kind | undefined {
  const named = KIND_WORDS.filter(([, words]) => words.test(text)).map(([kind]) => kind);
  const [first, second] = named.length > 1 ? named.filter((kind) => !WEAK_KINDS.includes(kind)) : named;
  if (first === undefined)
    return / (triggers?|notation|patterns?|scrambles?|(?<!yellow |top )cross) /.test(text)
      ? "none"
      : undefined;
  if (first === "fmc" || first === "solve" || first === "bld-parity") return first;
  if (NEGATING_WORDS.test(text)) return "none";
  return second === undefined || second === "comms" ? first : "none";
}

function sizeIn(text: string): number | undefined {
  const chinese = /[二三四五六七](?=[阶階])/.exec(text)?.[0];
  if (chinese) return "二三四五六七".indexOf(chinese) + 2;
  const [, sides, tripled, blindfold] =
    / (?:(\d\d?)[x×]\1(?:[x×]\1)?(?! blocks? )|(?<=^ )([2-7])\2\2(?= (?:alg|cube|solve|scramble|parity|ortega|[cop]ll|eg))|([3-7])bld) /u.exec(
      text,
    ) ?? [];
  const size = Number(sides ?? tripled ?? blindfold);
  return size >= MIN_SIZE && size <= MAX_SIZE ? size : undefined;
}

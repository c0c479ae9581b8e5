import { type Reduction } from "../../fmc/index.js";

// Recognises what solvers call the lines of a solve. A `name` is a label or comment after `normaliseStepName`.

const SCRAMBLE =
  /^(?:(?:the|original|normal|official|[\dx]+) )?(?:scramble|scr|打乱|打亂|スクランブル|스크램블|скрамбл|mélange|mezcla|embaralhamento|verdrehung)(?: ?#?\d+)?$/;
const INSPECTION = /^insp(?:ection)?\b/;
const OPENING =
  /^(?:(?:white|yellow|green|blue|red|orange|pseudo) )?(?:x*-?cross|x*c$|fb|fs$|first (?:block|square|layer|face)|eo(?:line|cross)?|[12]x2x[123]|22[23]|face$|layer$)(?![a-z])/;
const SOLUTION = /^(?:(?:my|full) )?(?:final(?: solution)?|solution|sol|result)(?: ?#?\d+)?$/;
const SKELETON = /^(?:(?:final|new|full) )?sk(?:el(?:eton)?)?\b|^after (?:the )?\w+ insertion/;
const LAST_ALG = /^(?:(?:e?pll|zbll|2gll|1lll|ell|lse|l6e|l4e|\w\w?[- ]perm)\b|(?:p|ll|ep|4c|last layer)$)/;
const LAST_ALG_OF_2X2X2 = /^(?:cll|eg|pbl)\b/;
const FINAL_STEP =
  /^(?:auf|solved?|(?:dr|htr)?(?:ud|fb|rl)?fin(?:ish(?:ed)?)?|done|direct(?: finish)?|solves? the cube)$/;
/** Words suggesting that a step does not finish the solve, as in `PLL (wrong)` or `2-look`. */
const HEDGE =
  /\?|\b(?:skip|part|corners|look|4a|4b|eo|eolr|ul|fail\w*|wrong|dnf|parity|lea\w+|left|slice|not|but|\d[ce]\w*)\b/;
const SPEED_WORDS = /\b(?:insp(?:ection)?|[op]ll|cmll|lse)\b/i;
const FMC_WORDS = /\b(?:skeleton|niss|dr|htr|insertions?|fmc)\b/i;

/** How solved a step's name says that the cube is. A PLL may leave an AUF. */
export type Finish = "solved" | "but-for-auf";

/** Lower-cases a step's name, and strips counts, comment marks and bracketed remarks. */
export function normaliseStepName(text: string): string {
  return text
    .slice(0, 200)
    .replace(/^\((\p{L}[^()]*)\)$/u, "$1")
    .replace(/[([][^()[\]]*[)\]]/g, (remark) => (HEDGE.test(remark.toLowerCase()) ? " ?" : " "))
    .replace(/^[\s/*_]+|[\s/*_:：.!=]+$/g, "")
    .replace(/\s+/g, " ")
    .toLowerCase();
}

export function namesScramble(name: string): boolean {
  return SCRAMBLE.test(name);
}

/** Whether a line is for reference only, and not a step: premoves, the inverse scramble or its solution. */
export function namesAside(name: string): boolean {
  return /^pre-?moves?$|^inv(?:erse|erted)?\.? (?:scr|sol)|^inverse$|^(?:solution|skeleton) (?:on|for|of) (?:the )?inv/.test(
    name,
  );
}

export function namesInspection(name: string): boolean {
  return INSPECTION.test(name);
}

/** Whether it names something that a solve starts with. */
export function namesOpening(name: string): boolean {
  return INSPECTION.test(name) || OPENING.test(name);
}

/** Whether it names the first stage of CFOP or Roux, the methods whose stages are tracked. */
export function namesFirstStage(name: string): boolean {
  return /cross|^x*c$|^fb\b|^first block/.test(name);
}

/** Whether a heading names the solution of a scramble, or one of its steps. */
export function namesPartOfSolve(title: string): boolean {
  return /^\W*(?:(?:my|the|full|final) )?(?:solution|attempt|skeleton|reconstruction|inspection|x*-?cross|f2l|oll|pll)\W*$/i.test(
    title,
  );
}

export function namesSolution(name: string): boolean {
  return SOLUTION.test(name);
}

export function namesSkeleton(name: string): boolean {
  return SKELETON.test(name);
}

export function finishClaimedBy(name: string, size: number): Finish | undefined {
  if (name === "4c" && size === 3) return "solved";
  if (HEDGE.test(name)) return undefined;
  const parts = name.split(/ ?(?:[+,&/]|\band\b) ?/);
  if (FINAL_STEP.test(parts.at(-1)!) && (size < 4 || parts.at(-1) !== "auf")) return "solved";
  const isLast = (part: string): boolean =>
    LAST_ALG.test(part) || (size === 2 && LAST_ALG_OF_2X2X2.test(part));
  // On a big cube parity may be left after any of them.
  return size < 4 && parts.some(isLast) ? "but-for-auf" : undefined;
}

export function reductionClaimedBy(name: string): Reduction | undefined {
  return (["EO", "DR", "HTR"] as const).find((each) => new RegExp(`^${each}(?![-\\w])`, "i").test(name));
}

/** `dr`, `dr 4b2 4e` or `eo on f/b`, but not `dr trigger`. */
export function isPlainReduction(name: string): boolean {
  return /^(?:eo|dr|htr)(?: \d[abc]\d(?: \de)?)?(?: on \S+)?$/.test(name);
}

export function soundsLikeSpeedSolve(texts: readonly string[]): boolean {
  return texts.some((text) => SPEED_WORDS.test(text)) && !texts.some((text) => FMC_WORDS.test(text));
}

// Heuristics that tell algs from prose, as many words and names are spelt in move letters.

import { matchAt } from "./characters.js";
import { isCloseBracket, isOpenBracket, areAdjacent, type Source, type Token } from "./tokens.js";

/** What some text looks like. `nearly` means an alg with an error in it. */
export type Resemblance = "moves" | "nearly" | "prose";

/** How many moves it takes to outweigh each thing that is not a move. */
const WEIGHT = { slip: 2, wordBetweenMoves: 1, wordAtEnd: 2, wordAfterWord: 4, sentenceWord: 5 };

const MAX_REMARK_TOKENS = 100;
const F2L_SLOT = /^\((?:[FB][RL]|[RL][FB])\)$/;
const ARROW = /^(?:[-=]+>|[→⇒])$/;
const SEVERAL_COUNTS = /\((?:(?=[^)]{0,30}\d[qsh])\d+[fqsh]\*?(?:[,/ ]+\d+[fqsh]\*?){1,4}|\d+f\*)\)/y;
const COUNT_WITH_UNIT = /^\d+f$/;

/** Tells algs from prose by weighing the moves against everything else. */
export function resemblance(tokens: readonly Token[], text: string): Resemblance {
  const moves = countLikelyMoves(tokens, text);
  const doubt = nonMoveWeight(tokens);
  if (moves === 0 || moves < doubt || (doubt > 0 && isSentence(tokens))) return "prose";
  return doubt === 0 ? "moves" : "nearly";
}

/** Whether the bracket from `tokens[openIndex]` to the last token holds something other than moves. */
export function isRemark(tokens: readonly Token[], openIndex: number, { text, names }: Source): boolean {
  if (tokens.length - openIndex > MAX_REMARK_TOKENS) return false;
  if (matchAt(SEVERAL_COUNTS, text, tokens[openIndex]!.start)) return true;
  if (isPlainlyNotation(tokens, openIndex)) return false;
  const inside = tokens.slice(openIndex + 1, -1);
  const strays = inside.filter((token, index) => isStray(token, inside[index - 1]));
  if (strays.length === 0) {
    if (inside.length > 0 && inside.every(isRemarkOrComma)) return true;
    if (inside.length > 4) return false;
    const whole = text.slice(tokens[openIndex]!.start, tokens.at(-1)!.end);
    const content = whole.slice(1, -1);
    // In `(RF')(LF)` the second bracket is two more moves.
    const isAmongGroups = areAdjacent(tokens[openIndex - 1], tokens[openIndex]);
    return (
      (inside.length > 1 && F2L_SLOT.test(whole) && !isAmongGroups) ||
      isJargon(content) ||
      (COUNT_WITH_UNIT.test(content) && !!names.nameError(content))
    );
  }
  // Treating a bracket of moves as a remark because of one typo would silently change the alg.
  if (strays.every((token) => token.kind !== "word")) return countLikelyMoves(inside, text) < strays.length;
  const first = inside[0]!;
  return (first.kind === "word" && isSentenceWord(first.text)) || resemblance(inside, text) === "prose";
}

/** Whether the text starts and ends with words, as in `Use R U R' … here`. */
function isSentence(tokens: readonly Token[]): boolean {
  const [first, last] = [tokens[0], tokens.at(-1)];
  return first?.kind === "word" && last?.kind === "word" && isSentenceWord(first.text) && first !== last;
}

/** Fast path for most brackets: a move with a space or a sign after it, and nothing stray. */
function isPlainlyNotation(tokens: readonly Token[], openIndex: number): boolean {
  const first = tokens[openIndex + 1]!;
  if (
    first.kind !== "move" ||
    (tokens[openIndex + 2]!.kind !== "," && areAdjacent(first, tokens[openIndex + 2]))
  )
    return false;
  for (let index = openIndex + 2; index < tokens.length; index++)
    if (isStray(tokens[index]!, tokens[index - 1])) return false;
  return true;
}

/** Counts moves and references, but not unspaced letters that could as well be a name. */
export function countLikelyMoves(tokens: readonly Token[], text: string): number {
  let count = 0;
  for (let first = 0; first < tokens.length; first++) {
    const token = tokens[first]!;
    if (token.kind === "reference" && !/^\d/.test(token.label)) count += 2;
    if (token.kind !== "move") continue;
    let last = first;
    while (tokens[last + 1]?.kind === "move" && areAdjacent(tokens[last], tokens[last + 1])) last++;
    if (last === first || !couldBeName(text.slice(token.start, tokens[last]!.end))) count += last - first + 1;
    first = last;
  }
  return count;
}

function nonMoveWeight(tokens: readonly Token[]): number {
  let doubt = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    if (token.kind === "move") continue;
    const before = tokens[index - 1];
    if (token.kind === "junk" && ARROW.test(token.text)) doubt += WEIGHT.sentenceWord;
    else if (token.kind !== "word") doubt += isStray(token, before) ? WEIGHT.slip : 0;
    else if (isSentenceWord(token.text)) doubt += WEIGHT.sentenceWord;
    else if (before?.kind === "word" && before.text !== token.text) doubt += WEIGHT.wordAfterWord;
    else if (before && !isOpenBracket(before) && index + 1 < tokens.length) doubt += WEIGHT.wordBetweenMoves;
    else doubt += WEIGHT.wordAtEnd;
  }
  return doubt;
}

function isStray(token: Token, before: Token | undefined): boolean {
  if (token.kind === "amount")
    return !(areAdjacent(before, token) && (isCloseBracket(before) || before?.kind === "reference"));
  return token.kind === "word" || token.kind === "junk";
}

function isRemarkOrComma(token: Token): boolean {
  return token.kind === "note" ? token.role === "remark" : token.kind === ",";
}

/** Cubers' terms that happen to be spelt in move letters. */
const JARGON =
  /^(?:[1-7M]?BLD|F[23]L|F2L(?:\d\d|[14-9])|L\d[EL]|\d?LLL?|LSE|LSLL|ZB(?:LL|LS|F2L)|EL[LS]|BLE|F2B|L2L)s?$/;
const WORD = /^[A-Za-z][a-z]{2,}(?:'s|\d+)?$/;

/** A pattern for two or three faces that meet, the first a capital. */
export const STICKER_NAME = `(?:${[
  "[UD](?:[FBfb][RLrl]?|[RLrl][FBfb]?)",
  "[FB](?:[UDud][RLrl]?|[RLrl][UDud]?)",
  "[RL](?:[UDud][FBfb]?|[FBfb][UDud]?)",
].join("|")})`;
const STICKER = new RegExp(`^${STICKER_NAME}$`);

/** Words that make a sentence of the moves around them, where another word might be the name of an alg. */
const SENTENCE_WORDS = new Set(
  `a after alg algs also an and any are as at before but can do does for from gen have if in insert instead into is
  inverse it just lefty like means mirror move moves no not of on once only or perm righty so than that the then this times to try turn turns twice
  use used uses using vs was when which will with without you`.split(/\s+/),
);

/** `sexy`, `red`, `Blue` and `sub10` are spelt in move letters, and are still words. */
export function isWord(run: string): boolean {
  return WORD.test(run);
}

function isSentenceWord(word: string): boolean {
  return SENTENCE_WORDS.has(word.toLowerCase());
}

export function isJargon(run: string): boolean {
  return JARGON.test(run);
}

/** `UF`, `UBL`, `UFr`; not `UD`, whose faces never meet. */
export function isStickerName(run: string): boolean {
  return STICKER.test(run);
}

/** Whether several unspaced moves are as likely a name: a letter pair, a sticker, `ZBLL`, `BLUE`. */
function couldBeName(run: string): boolean {
  return (
    isJargon(run) ||
    isStickerName(run) ||
    /^(?:[A-Za-z]{2}|[UDFBRL]{2}[udfbrl]|[A-Z]*[ESXYZ][A-Z]*)$/.test(run)
  );
}

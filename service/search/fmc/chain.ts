// Steps that follow one another, in the kernels' move numbers.

import { Alphabet, type MoveWord } from "../../../core/finders/index.js";
import type { FmcStepName, Frame, Sides } from "../../../core/fmc/index.js";
import { STANDARD_CUBE } from "../../../core/puzzle/index.js";
import { faceTurns } from "../../../core/transform/index.js";
import { FACE_TURNS } from "../cubeProblem.js";

export const LETTERS = new Alphabet(FACE_TURNS, STANDARD_CUBE);

export interface Words {
  readonly normal: MoveWord;
  readonly inverse: MoveWord;
}

export interface Link extends Words {
  readonly step: FmcStepName;
  readonly frame: Frame;
}

/** What a search has added to an attempt. */
export interface Chain {
  readonly links: readonly Link[];
  /** The moves of the attempt and its links. More may cancel. */
  readonly length: number;
}

export const NO_WORDS: Words = { normal: [], inverse: [] };

const SIDES = ["normal", "inverse"] as const;

export function wordsOfSides({ normal, inverse }: Sides): Words {
  const wordOf = (moves: Sides["normal"]): MoveWord =>
    LETTERS.joined(LETTERS.wordOf(faceTurns(moves, STANDARD_CUBE)));
  return { normal: wordOf(normal), inverse: wordOf(inverse) };
}

export function joinWords(...parts: readonly Words[]): Words {
  const joined = { normal: [] as number[], inverse: [] as number[] };
  for (const part of parts) for (const side of SIDES) LETTERS.append(joined[side], part[side]);
  return joined;
}

/** The moves that lead from `start` to `end`. */
export function wordsBetween(start: Words, end: Words): Words {
  return joinWords({ normal: LETTERS.inverse(start.normal), inverse: LETTERS.inverse(start.inverse) }, end);
}

/**
 * Every choice of the half turns that cost nothing after these moves, as `F2` only makes a last `F` into `F'`. The first
 * is no move at all.
 */
export function freeHalfTurns(words: Words): Words[] {
  const choicesOn = (word: MoveWord): MoveWord[] =>
    lastQuarterTurns(word).reduce<MoveWord[]>(
      (choices, letter) => choices.flatMap((choice) => [choice, [...choice, halfTurnOf(letter)]]),
      [[]],
    );
  const inverses = choicesOn(words.inverse);
  return choicesOn(words.normal).flatMap((normal) => inverses.map((inverse) => ({ normal, inverse })));
}

/** The same for steps that differ only in the direction of their last turns, or the order of parallel ones. */
export function keyOfStep(words: Words): string {
  const keyOn = (word: MoveWord): string => {
    const toClockwise = lastQuarterTurns(word)
      .filter((letter) => FACE_TURNS[letter]!.amount < 0)
      .map(halfTurnOf);
    return LETTERS.keyOf(LETTERS.joined(word, toClockwise));
  };
  return `${keyOn(words.normal)} ${keyOn(words.inverse)}`;
}

/** The links as a solver would write them: `F'` and not `F` then `F2`, and a finish on the normal scramble alone. */
export function tidyLinks(links: readonly Link[]): Link[] {
  const tidy = links.map((link) => ({ ...link }));
  for (const [index, link] of tidy.entries()) {
    for (const side of SIDES) {
      const earlier = tidy.slice(0, index).findLast((each) => each[side].length > 0);
      while (earlier && lastQuarterTurns(earlier[side]).map(halfTurnOf).includes(link[side][0]!)) {
        earlier[side] = LETTERS.joined(earlier[side], link[side].slice(0, 1));
        link[side] = link[side].slice(1);
      }
    }
    if (link.step === "finish") [link.normal, link.inverse] = [solutionWord(link), []];
  }
  return tidy;
}

/** Splits a finish where it reaches HTR, as a solver would have found it. */
export function splitAtHtr(link: Link): Link[] {
  const { step, normal } = link;
  const count = normal.findLastIndex((letter) => letter !== halfTurnOf(letter)) + 1;
  if (step !== "finish" || count === 0 || count === normal.length) return [link];
  return [
    { ...link, step: "htr", normal: normal.slice(0, count) },
    { ...link, normal: normal.slice(count) },
  ];
}

export function solutionWord({ normal, inverse }: Words): MoveWord {
  return LETTERS.joined(normal, LETTERS.inverse(inverse));
}

/** The quarter turns among the last move and a parallel one before it. */
function lastQuarterTurns(word: MoveWord): MoveWord {
  const { axes } = LETTERS;
  return word
    .slice(-2)
    .filter((letter) => axes[letter] === axes[word.at(-1)!] && letter !== halfTurnOf(letter));
}

function halfTurnOf(letter: number): number {
  return letter - (letter % 3) + 1;
}

// Scans, parses and writes the names of cube moves.

import { digitsEnd, isDigit, matchAt } from "../notation/index.js";
import { isFace, type Face } from "./geometry.js";

/** The parts of a cube move's name. A given cube need not have such a move. */
export type MoveName =
  | { readonly kind: "rotation"; readonly face: Face; readonly letter: string }
  | { readonly kind: "slice"; readonly face: Face; readonly letter: string; readonly allInner: boolean }
  | LayersName;

export interface LayersName {
  readonly kind: "layers";
  readonly face: Face;
  /** `R`, `Rw`, `r` or `(Rr)`. */
  readonly spelling: "capital" | "w" | "lowercase" | "paired";
  /** As written before the letter: nothing, `3` or `2-3`. */
  readonly prefix: string;
}

/** The face whose direction each slice and rotation follows. */
export const FOLLOWS: Readonly<Record<string, Face>> = { M: "L", E: "D", S: "F", X: "R", Y: "U", Z: "F" };

const FACE_LETTERS = "RUFDLBrufdlb";
const OTHER_LETTERS = "MESxyzXYZmes";
const PAIRED = /\((?:Rr|Uu|Ff|Dd|Ll|Bb|rR|uU|fF|dD|lL|bB)\)/y;

const LETTER_KINDS = new Uint8Array(128);
const [FACE, OTHER] = [1, 2];
for (const letter of FACE_LETTERS) LETTER_KINDS[letter.charCodeAt(0)] = FACE;
for (const letter of OTHER_LETTERS) LETTER_KINDS[letter.charCodeAt(0)] = OTHER;

/** Where the cube move name that starts at `offset` ends, or `offset` itself when none starts there. */
export function moveNameEnd(text: string, offset: number): number {
  const first = text.charCodeAt(offset);
  if (LETTER_KINDS[first] === OTHER) return offset + 1;
  if (text[offset] === "(") return matchAt(PAIRED, text, offset) ? offset + 4 : offset;

  let letter = offset;
  if (isDigit(first)) {
    letter = digitsEnd(text, offset);
    if (text[letter] === "-" && isDigit(text.charCodeAt(letter + 1))) letter = digitsEnd(text, letter + 1);
  }
  if (LETTER_KINDS[text.charCodeAt(letter)] !== FACE) return offset;
  return text[letter + 1] === "w" ? letter + 2 : letter + 1;
}

/** Parses a name that `moveNameEnd` accepted. */
export function readMoveName(name: string): MoveName {
  const [, prefix = "", letter = "", w] = /([\d-]*)([a-z])(w)?/i.exec(name)!;
  const capital = letter.toUpperCase();
  if (isFace(capital)) {
    const plain = letter === capital ? "capital" : "lowercase";
    const spelling = name.startsWith("(") ? "paired" : w ? "w" : plain;
    return { kind: "layers", face: capital, prefix, spelling };
  }
  const face = FOLLOWS[capital]!;
  if ("XYZ".includes(capital)) return { kind: "rotation", face, letter };
  return { kind: "slice", face, letter, allInner: letter !== capital };
}

export function layersNameText({ face, spelling, prefix }: Omit<LayersName, "kind">): string {
  switch (spelling) {
    case "capital":
      return prefix + face;
    case "w":
      return `${prefix}${face}w`;
    case "lowercase":
      return prefix + face.toLowerCase();
    case "paired":
      return `(${face}${face.toLowerCase()})`;
  }
}

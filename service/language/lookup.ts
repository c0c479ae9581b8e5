// Finds the algs of a sheet that have the same turns as given moves, or that solve a given state.

import { movesOf, readAlg } from "../../core/puzzle/index.js";
import {
  algsSolving,
  algsTurnedLike,
  isBefore,
  rangeIn,
  type SheetAlg,
  type TextRange,
} from "../../core/sheet/index.js";
import { printStandalone, untime } from "../../core/transform/index.js";
import type { FoundInSheet } from "../../protocol/lookup.js";
import { stateOfData, type StateData } from "../../protocol/values.js";
import type { Document } from "./documents.js";
import { caseLabel } from "./names.js";

export function findTurnedLike(document: Document, moves: string, except: TextRange): FoundInSheet[] {
  return algsTurnedLike(document.sheet, movesOf(readAlg(moves).alg))
    .map((alg) => foundIn(document, alg, ""))
    .filter(({ range }) => isBefore(range.end, except.start) || isBefore(except.end, range.start));
}

export function findSolving(document: Document, state: StateData): FoundInSheet[] {
  const found = algsSolving(document.sheet, stateOfData(state));
  return found.map(({ alg, adjustment }) => foundIn(document, alg, adjustment));
}

function foundIn({ uri, sheet }: Document, found: SheetAlg, adjustment: string): FoundInSheet {
  const alg = sheet.validAlg(found)!;
  const times = movesOf(alg).flatMap(({ time }) => time?.ms ?? []);
  return {
    uri,
    range: rangeIn(found.place, found.entry),
    label: caseLabel(found),
    text: printStandalone({ ...alg, tree: untime(alg) }),
    adjustment,
    ms: times.length > 1 ? Math.abs(times.at(-1)! - times[0]!) : null,
  };
}

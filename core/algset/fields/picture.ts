import { isDefinedCube, readHold, readMask, type Hold, type PiecePuzzle } from "../../puzzle/index.js";
import type { AlgsetPicture } from "../algset.js";
import type { JobPicture } from "../job.js";
import type { Field } from "./field.js";
import { readPieces } from "./puzzle.js";

export function readPicture(field: Field<JobPicture | undefined>, puzzle: PiecePuzzle): AlgsetPicture {
  return { ...field.value, mask: readJobMask(field.at("mask"), puzzle), hold: readJobHold(field.at("hold")) };
}

function readJobMask(field: Field, puzzle: PiecePuzzle): AlgsetPicture["mask"] {
  if (field.items().length === 0) return undefined;
  const mask = readMask(field.text);
  return typeof mask === "string" && (mask === "none" || isDefinedCube(puzzle))
    ? mask
    : readPieces(field, puzzle);
}

function readJobHold(field: Field): Hold | undefined {
  if (field.text.trim() === "") return undefined;
  const hold = readHold(field.text);
  if (!hold) field.report("Name the colours on top and in front, as in “yellow green”.");
  return hold;
}

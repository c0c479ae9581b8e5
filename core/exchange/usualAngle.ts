// Shows a last-layer case from the angle that its whole family is drawn from, with the AUF that each alg then needs.
import {
  aufText,
  definitionOf,
  examine,
  QUARTER_TURNS,
  recognise,
  RECOGNITION_KINDS,
  uTurn,
  type NamedCase,
} from "../cases/index.js";
import { compose } from "../group/index.js";
import type { PictureOptions } from "../picture/index.js";
import { stateOf, YELLOW_TOP, type CubeState } from "../puzzle/index.js";
import { isCaseKind, type Sheet, type SheetAlg } from "../sheet/index.js";

export interface AlgAtUsualAngle {
  /** The case that the alg solves, turned to its usual angle. */
  readonly state: CubeState;
  readonly named: NamedCase;
  /** How to draw it. What the step ignores is grey only if the section is of that step. */
  readonly style: PictureOptions;
  /** The alg as the sheet has it, and as it is to be printed. */
  readonly written: string;
  readonly printed: string;
}

/** A turn of U or y at the start, with or without brackets. Either one only changes the angle of the last layer. */
const LEADING_AUF = /^(?:[([]\s*[Uy](2?)(['’′]?)\s*[)\]]\s*|[Uy](2?)(['’′]?)\s+)/;

/** Undefined unless the alg solves a named case of the last layer. */
export function atUsualAngle(sheet: Sheet, alg: SheetAlg): AlgAtUsualAngle | undefined {
  const { kind, hold } = alg.place.scope.settings;
  const valid = sheet.validAlg(alg);
  if (!valid || (kind !== undefined && !isCaseKind(kind))) return undefined;
  const after = stateOf(valid);
  const recognised = recognise(after, kind);
  if (!recognised || !RECOGNITION_KINDS.some((each) => each === recognised.named.kind)) return undefined;

  const quarters = QUARTER_TURNS.find((each) => aufText(each) === recognised.aufBefore)!;
  const { cube, stickers } = examine(recognised.named.kind, after).caseState;
  const written = alg.place.text.slice(alg.entry.start, alg.entry.end);
  const [leading = "", ...marks] = LEADING_AUF.exec(written) ?? [];
  const own = leading === "" ? 0 : marks.includes("2") ? 2 : marks.some(Boolean) ? 3 : 1;
  const auf = aufText(quarters + own);
  const { named } = recognised;
  const mask = kind === named.kind ? definitionOf(kind).recognisedBy : undefined;
  return {
    named,
    style: {
      view: "top",
      hold: hold ?? YELLOW_TOP,
      mask: mask ?? "none",
      arrows: named.title.startsWith("PLL"),
    },
    state: { cube, stickers: compose(stickers, uTurn(cube, -quarters)) },
    written,
    printed: quarters === 0 ? written : `${auf && `(${auf}) `}${written.slice(leading.length)}`,
  };
}

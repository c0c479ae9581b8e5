import * as v from "valibot";
import { KINDS_WITH_ALGS } from "../core/cases/index.js";
import { CountSchema, tagged, type Infer } from "../core/util/index.js";
import { HandsSchema, PaletteSchema } from "./values.js";

export type ToCases = Infer<typeof ToCasesSchema>;
export const ToCasesSchema = tagged("settings", { palette: PaletteSchema, hands: HandsSchema });

/** An alg is named rather than sent, so the page cannot write anything else into a sheet. */
export type FromCases = Infer<typeof FromCasesSchema>;
export const FromCasesSchema = v.variant("type", [
  tagged("ready"),
  tagged("insertCase", { title: v.string(), algIndex: CountSchema }),
  // The web app, which has no sheet, downloads the set.
  tagged("insertSet", { set: v.picklist(KINDS_WITH_ALGS) }),
]);

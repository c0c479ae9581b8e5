// Messages of the panel in which the user paints a cube's stickers.

import * as v from "valibot";
import { tagged, type Infer } from "../core/util/index.js";
import { PaletteSchema } from "./values.js";

const PaintingSchema = v.object({ stickers: v.string(), hold: v.string() });

export type ToState = Infer<typeof ToStateSchema>;
export const ToStateSchema = v.variant("type", [
  tagged("palette", { palette: PaletteSchema }),
  tagged("state", PaintingSchema.entries),
]);

export type FromState = Infer<typeof FromStateSchema>;
export const FromStateSchema = v.variant("type", [
  tagged("ready"),
  // `alg` asks for a solved cube after the alg at the cursor; `case` asks for the case that the alg solves.
  tagged("startFrom", { source: v.picklist(["alg", "case"]) }),
  tagged("solve", PaintingSchema.entries),
]);

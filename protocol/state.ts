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
  // Of the alg at the cursor, `alg` asks for a solved cube after it, and `case` for the case that it solves.
  tagged("startFrom", { source: v.picklist(["alg", "case"]) }),
  tagged("solve", PaintingSchema.entries),
]);

// Schemas of the small values of `core` that many messages carry.
import * as v from "valibot";
import { COST_NAMES, HANDS, MAX_COST } from "../core/analysis/index.js";
import type { Palette } from "../core/picture/index.js";
import { COLOURS, Cube, MAX_SIZE, MIN_SIZE, type CubeState, type Lowercase } from "../core/puzzle/index.js";
import { CountSchema, type Infer } from "../core/util/index.js";

export const SizeSchema = v.pipe(v.number(), v.integer(), v.minValue(MIN_SIZE), v.maxValue(MAX_SIZE));
export const LowercaseSchema: v.GenericSchema<Lowercase> = v.picklist(["wide", "slice"]);
export const HandsNameSchema = v.picklist(HANDS);
export const CostChangesSchema = v.record(
  v.picklist(COST_NAMES),
  v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_COST)),
);
export const HandsSchema = v.union([
  HandsNameSchema,
  v.object({ name: HandsNameSchema, costs: CostChangesSchema }),
]);
export const PaletteSchema: v.GenericSchema<Palette> = v.object(
  v.entriesFromList([...COLOURS, "masked", "body"], v.string()),
);

/** In FMC, the scramble that some moves are turned on. Null elsewhere. */
export const SideSchema = v.nullable(v.picklist(["normal", "inverse"]));

export const PositionSchema = v.object({ line: CountSchema, character: CountSchema });
export const RangeSchema = v.object({ start: PositionSchema, end: PositionSchema });

/** A place in a document. */
export const CursorSchema = v.object({ uri: v.string(), position: PositionSchema });

/** A serialisable `CubeState`. */
export type StateData = Infer<typeof StateDataSchema>;
export const StateDataSchema = v.pipe(
  v.object({ size: SizeSchema, stickers: v.array(CountSchema) }),
  v.check(
    ({ size, stickers }) =>
      stickers.length === 6 * size ** 2 &&
      new Set(stickers).size === stickers.length &&
      stickers.every((sticker) => sticker < stickers.length),
    "A state must have each sticker of its cube once.",
  ),
);

/** The position of the cube at a place in a sheet. */
export type StateAtCursor = Infer<typeof StateAtCursorSchema>;
export const StateAtCursorSchema = v.object({
  version: CountSchema,
  /** In a solve, the scramble and the moves up to the cursor. Elsewhere, a solved cube after the moves up to the cursor. */
  state: StateDataSchema,
  /** The moves from a solved cube to `state`. */
  moves: v.string(),
  /** The position that the whole alg solves; null in a solve. */
  case: v.nullable(StateDataSchema),
  lowercase: LowercaseSchema,
  /** The `@hold` in force, as `holdName` spells it. */
  hold: v.nullable(v.string()),
  label: v.nullable(v.string()),
  side: SideSchema,
  /** The end of the moves that are done, where a solution would be inserted. */
  insertAt: PositionSchema,
});

export function dataOfState({ cube, stickers }: CubeState): StateData {
  return { size: cube.size, stickers };
}

export function stateOfData({ size, stickers }: StateData): CubeState {
  return { cube: Cube.ofSize(size), stickers };
}

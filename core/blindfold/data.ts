// The names and plain data that pass between the service and its clients.
import * as v from "valibot";
import { CountSchema, type Infer } from "../util/index.js";

/** The sets of 24 lettered places, in the order of solving. Centres come first, since other algs shuffle solved ones. */
export const PIECE_GROUPS = ["xCentres", "tCentres", "wings", "edges", "corners"] as const;
export type PieceGroup = (typeof PIECE_GROUPS)[number];

export const GROUP_TITLES: Readonly<Record<PieceGroup, string>> = {
  xCentres: "X-centres",
  tCentres: "T-centres",
  wings: "Wings",
  edges: "Edges",
  corners: "Corners",
};

export const BLIND_SIZES = [3, 4, 5] as const;

/** A method as plain data, in the words that a user types. What is missing or blank is the usual. */
export type MethodSettings = Infer<typeof MethodSettingsSchema>;
export const MethodSettingsSchema = v.object({
  hold: v.optional(v.string()),
  /** Stickers of any kinds. The first of a kind is its buffer, and any others are for floating. */
  buffers: v.optional(v.string()),
  /** The stickers to prefer at a cycle break. */
  breakOrder: v.optional(v.string()),
  /** The two edges that the parity alg swaps, or `none`. */
  swap: v.optional(v.string()),
  /** By the name of a sticker. */
  letters: v.optional(v.record(v.string(), v.string())),
  /** By letter pair. */
  words: v.optional(v.record(v.string(), v.string())),
});

const PlaceSchema = v.object({
  /** `H10`, `UFR!D16` or `line 12`. */
  name: v.string(),
  line: CountSchema,
  character: CountSchema,
});

/** All that blindfold solving needs from one file, as plain data. */
export type BlindSheet = Infer<typeof BlindSheetSchema>;
export const BlindSheetSchema = v.object({
  name: v.string(),
  settings: MethodSettingsSchema,
  algs: v.array(
    v.object({
      text: v.string(),
      size: CountSchema,
      isLowercaseSlice: v.optional(v.boolean()),
      place: PlaceSchema,
    }),
  ),
  /** The cells whose alg does not do their cycle, which is given as the names of three stickers. */
  wrong: v.array(v.object({ cycle: v.array(v.string()), place: PlaceSchema })),
});

/** Where an alg stands. `sheet` is the index of its file. */
export interface AlgPlace extends Infer<typeof PlaceSchema> {
  readonly sheet: number;
  readonly file: string;
}

/** As a user types it. What is missing or blank is left to chance. */
export type ScrambleAim = Infer<typeof ScrambleAimSchema>;
export const ScrambleAimSchema = v.object({
  /** `AB DV`, `UBL-RDF`, or `corners AB edges DV`. */
  pairs: v.optional(v.string()),
  /** A count or a range, over corners and edges together: `20`, `18-22`. */
  targets: v.optional(v.string()),
  breaks: v.optional(v.string()),
  parity: v.optional(v.boolean()),
});

import * as v from "valibot";
import { withCosts } from "../core/analysis/index.js";
import {
  DEFAULT_LEARNING_MEGABYTES,
  DEFAULT_REACH,
  MAX_LEARNING_MEGABYTES,
  MAX_REACH,
} from "../core/finders/index.js";
import { paletteOf } from "../core/picture/index.js";
import { lenientObject, type Infer } from "../core/util/index.js";
import { DEFAULT_CHAIN_LIMITS, MAX_CHAIN_LIMITS, NissRuleSchema } from "./fmc.js";
import { CostChangesSchema, HandsNameSchema } from "./values.js";

/** The user's `algsmith.*` settings, validated. */
export type Settings = Infer<typeof SettingsSchema>;
const SettingsSchema = v.pipe(
  lenientObject({
    inlinePictures: v.fallback(v.boolean(), true),
    inlayHints: lenientObject({
      moveCount: v.fallback(v.boolean(), true),
      caseName: v.fallback(v.boolean(), true),
      otherForm: v.fallback(v.boolean(), false),
    }),
    hands: v.fallback(HandsNameSchema, "right"),
    effortCosts: v.fallback(CostChangesSchema, {}),
    metric: v.fallback(v.picklist(["htm", "qtm", "stm", "qstm", "etm"]), "stm"),
    palette: v.optional(v.unknown()),
    customColours: v.optional(v.unknown()),
    search: lenientObject({
      threads: v.fallback(v.optional(clampedTo(64)), undefined),
      memory: v.fallback(v.optional(clampedTo(4000, 100)), undefined),
    }),
    fmc: lenientObject({
      niss: v.fallback(NissRuleSchema, DEFAULT_CHAIN_LIMITS.niss),
      eo: v.fallback(clampedTo(MAX_CHAIN_LIMITS.eo), DEFAULT_CHAIN_LIMITS.eo),
      dr: v.fallback(clampedTo(MAX_CHAIN_LIMITS.dr), DEFAULT_CHAIN_LIMITS.dr),
      seconds: v.fallback(clampedTo(MAX_CHAIN_LIMITS.seconds), DEFAULT_CHAIN_LIMITS.seconds),
    }),
    learning: lenientObject({
      reach: v.fallback(clampedTo(MAX_REACH), DEFAULT_REACH),
      best: v.fallback(v.boolean(), false),
      memory: v.fallback(clampedTo(MAX_LEARNING_MEGABYTES), DEFAULT_LEARNING_MEGABYTES),
    }),
  }),
  v.transform(({ hands, effortCosts, inlayHints, palette, customColours, search, learning, ...others }) => ({
    ...others,
    hands: withCosts(hands, effortCosts),
    moveCountHints: inlayHints.moveCount,
    caseNameHints: inlayHints.caseName,
    otherFormHints: inlayHints.otherForm,
    palette: paletteOf(palette, customColours),
    search: { threads: search.threads, megabytes: search.memory },
    learning: { reach: learning.reach, wantsBest: learning.best, megabytes: learning.memory },
  })),
);

/** Where a limit is missing, the engine chooses. */
export interface SearchLimits {
  readonly threads?: number;
  readonly megabytes?: number;
}

/** Reads the `algsmith` section as any editor may send it. Whatever is missing or malformed takes its default. */
export function readSettings(section: unknown): Settings {
  return v.parse(SettingsSchema, section);
}

/** Accepts any positive number, clamps it to the limits and rounds it down. */
function clampedTo(max: number, min = 1): v.GenericSchema<number> {
  return v.pipe(v.number(), v.gtValue(0), v.toMinValue(min), v.toMaxValue(max), v.transform(Math.floor));
}

import * as v from "valibot";
import type { GuideView } from "../core/smartcube/index.js";
import { AmountSchema, CountSchema, tagged, type Infer } from "../core/util/index.js";
import { FromLinkSchema, TimedTurnSchema, ToLinkSchema } from "./cubeLink.js";

/** The boolean `algsmith.smartCube.*` settings. */
export const RECORDING_OPTIONS = ["endOnPause", "gesture", "keepTimes", "keepPauses"] as const;
export type RecordingOption = (typeof RECORDING_OPTIONS)[number];

export type SmartCubeSettings = Infer<typeof SmartCubeSettingsSchema>;
const SmartCubeSettingsSchema = v.object({
  ...v.entriesFromList(RECORDING_OPTIONS, v.boolean()),
  /** The hold, as `holdName` spells it. */
  hold: v.string(),
  pauseSeconds: AmountSchema,
  useBrowser: v.boolean(),
});

export type DuplicateAlg = Infer<typeof DuplicateAlgSchema>;
const DuplicateAlgSchema = v.object({
  /** From 1. */
  line: CountSchema,
  label: v.nullable(v.string()),
  text: v.string(),
  ms: v.nullable(AmountSchema),
});

/** An alg that has been recorded. */
export type RecordedAlgView = Infer<typeof RecordedAlgViewSchema>;
const RecordedAlgViewSchema = v.object({
  spellings: v.array(v.object({ text: v.string(), effort: AmountSchema })),
  /** The index of the spelling that is in the sheet. Null once the user has edited it there. */
  chosen: v.nullable(CountSchema),
  caseName: v.nullable(v.string()),
  ms: AmountSchema,
  turnCount: CountSchema,
  /** The same alg elsewhere in the sheet, if there is one. */
  twin: v.nullable(DuplicateAlgSchema),
});

export type RecorderView = Infer<typeof RecorderViewSchema>;
const RecorderViewSchema = v.object({
  isRecording: v.boolean(),
  /** The moves so far of the alg that is being turned. */
  moves: v.string(),
  take: v.nullable(RecordedAlgViewSchema),
});

const GuideViewSchema: v.GenericSchema<GuideView> = v.object({
  done: v.array(v.string()),
  left: v.array(v.string()),
  detour: CountSchema,
});

/** All that the panel shows, but for the cube itself. */
export type PanelView = Infer<typeof PanelViewSchema>;
const PanelViewSchema = tagged("view", {
  settings: SmartCubeSettingsSchema,
  /** Whether the bridge is listening for a page in the browser. */
  isBridgeOpen: v.boolean(),
  /** Present in an editor that has no bridge, where the web app takes its place. */
  webApp: v.optional(v.object({ hasAddress: v.boolean() })),
  recorder: RecorderViewSchema,
  isGuiding: v.boolean(),
  /** Absent during the search. */
  guide: v.optional(GuideViewSchema),
});

const CUBE_ACTIONS = [
  "connectInBrowser",
  "copyAddress",
  "disconnect",
  "markSolved",
  "confirmPose",
  "record",
  "showTwin",
  "solve",
  "stopGuiding",
  "findCase",
  "saveLog",
] as const;
export type CubeAction = (typeof CUBE_ACTIONS)[number];

export type ToSmartCube = Infer<typeof ToSmartCubeSchema>;
export const ToSmartCubeSchema = v.variant("type", [
  ToLinkSchema,
  PanelViewSchema,
  // The page in the browser tells itself this when its socket opens or closes.
  tagged("bridge", { isOpen: v.boolean() }),
]);

export type FromSmartCube = Infer<typeof FromSmartCubeSchema>;
export const FromSmartCubeSchema = v.variant("type", [
  FromLinkSchema,
  tagged("ready"),
  tagged("act", { action: v.picklist(CUBE_ACTIONS) }),
  tagged("key", TimedTurnSchema.entries),
  tagged("spell", { index: CountSchema }),
  tagged("setting", {
    name: v.picklist([...RECORDING_OPTIONS, "hold"]),
    value: v.union([v.boolean(), v.string()]),
  }),
]);

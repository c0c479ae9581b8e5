// Messages between the extension and the page (a panel or a browser tab) that is connected to a smart cube.
import * as v from "valibot";
import { OPERATIONS, readMac, STATE_CAUSES, type Quaternion, type Traffic } from "../core/smartcube/index.js";
import { numberBetween, tagged, type Infer } from "../core/util/index.js";
import { TurnSchema } from "./moves.js";
import { PaletteSchema } from "./values.js";

const TimeSchema = numberBetween(-1e15, 1e15);
const PercentSchema = numberBetween(0, 100);
const MacSchema = v.pipe(
  v.string(),
  v.check((text) => readMac(text) === text),
);
const UnitSchema = numberBetween(-1.01, 1.01);
const QuaternionSchema: v.GenericSchema<Quaternion> = v.strictTuple([
  UnitSchema,
  UnitSchema,
  UnitSchema,
  UnitSchema,
]);

export type LinkStatus = Infer<typeof LinkStatusSchema>;
const LinkStatusSchema = v.object({
  phase: v.picklist(["off", "connecting", "needsMac", "connected", "reconnecting"]),
  name: textUpTo(250),
  /** The MAC address being tried, or the verified one once the phase is `connected`. */
  mac: v.nullable(MacSchema),
  problem: v.nullable(textUpTo(500)),
});

export const NO_LINK: LinkStatus = { phase: "off", name: "", mac: null, problem: null };

/** A `TimedTurn` of a 3x3x3. */
export const TimedTurnSchema = v.object({
  turn: v.pipe(
    TurnSchema,
    v.check(({ first, last, amount }) => first <= last && last <= 2 && [1, 2].includes(Math.abs(amount))),
  ),
  time: TimeSchema,
  cubeTime: v.optional(TimeSchema),
});

const StateEventSchema = tagged("state", {
  stickers: v.pipe(v.string(), v.regex(/^[URFDLB]{54}$/)),
  cause: v.picklist(STATE_CAUSES),
});

/** A serialisable `CubeEvent`. A smart cube reports only face turns. */
export type SentEvent = Infer<typeof SentEventSchema>;
const SentEventSchema = v.variant("type", [
  tagged("turn", {
    ...TimedTurnSchema.entries,
    turn: v.pipe(
      TimedTurnSchema.entries.turn,
      v.check(({ first, last }) => first === last && first !== 1),
    ),
  }),
  StateEventSchema,
  tagged("battery", { percent: PercentSchema }),
  tagged("gyro", { attitude: QuaternionSchema }),
]);

const TrafficSchema: v.GenericSchema<Traffic> = v.object({
  t: TimeSchema,
  op: v.picklist(OPERATIONS),
  service: textUpTo(100),
  characteristic: v.optional(textUpTo(100)),
  data: v.optional(textUpTo(1024)),
});

/** The only messages that the browser bridge accepts. */
export type FromLink = Infer<typeof FromLinkSchema>;
export const FromLinkSchema = v.variant("type", [
  tagged("link", { link: LinkStatusSchema }),
  tagged("traffic", { traffic: TrafficSchema, events: v.array(SentEventSchema) }),
]);

export type CubeStatus = Infer<typeof CubeStatusSchema>;
const CubeStatusSchema = v.object({
  link: LinkStatusSchema,
  battery: v.nullable(PercentSchema),
  /** A gyro is followed only from a pose that the user has confirmed. */
  gyro: v.picklist(["none", "unconfirmed", "followed"]),
});

/** An update on the cube as its holder sees it, whether a smart cube or the keyboard turns it. */
export type CubeUpdate = Infer<typeof CubeUpdateSchema>;
export const CubeUpdateSchema = v.variant("type", [
  tagged("status", { status: CubeStatusSchema }),
  StateEventSchema,
  tagged("turn", { ...TimedTurnSchema.entries, isFromSmartCube: v.boolean() }),
  tagged("tilt", { tilt: QuaternionSchema }),
]);

export type KnownMac = Infer<typeof KnownMacSchema>;
export const KnownMacSchema = v.object({ name: v.string(), mac: MacSchema });

export type ToLink = Infer<typeof ToLinkSchema>;
export const ToLinkSchema = v.variant("type", [
  CubeUpdateSchema,
  tagged("look", { palette: PaletteSchema }),
  // MAC addresses that have worked before, by cube name.
  tagged("macs", { macs: v.array(KnownMacSchema) }),
  tagged("markSolved"),
  tagged("disconnect"),
]);

function textUpTo(length: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(length));
}

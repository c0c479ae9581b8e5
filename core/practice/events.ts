// The events that the timer has. Each has a list of its own, whose id is the event's.
import { Cube, PUZZLE_DEFINITIONS } from "../puzzle/index.js";
import type { ScrambleKind } from "../scramble/index.js";

export interface TimedEvent {
  readonly id: string;
  readonly name: string;
  /** Null unless an attempt is on one cube. */
  readonly size: number | null;
  /** One of `PUZZLE_NAMES`. */
  readonly otherPuzzle?: string;
  /** For the events without inspection, which have scrambles of their own. */
  readonly kind?: Extract<ScrambleKind, "bld" | "fmc">;
}

export const MULTI_BLIND: TimedEvent = { id: "multi", name: "Multi-blind", size: null, kind: "bld" };

/** The id of the list of blindfold attempts on a cube. */
export function blindListOf(size: number): string {
  return `bld${size}`;
}

export const EVENTS: readonly TimedEvent[] = [
  ...[2, 3, 4, 5, 6, 7].map((size) => ({ id: String(size), name: Cube.ofSize(size).name, size })),
  { id: "oh", name: "One-handed", size: 3 },
  ...PUZZLE_DEFINITIONS.map(({ name, title }) => ({ id: name, name: title, size: null, otherPuzzle: name })),
  ...[3, 4, 5].map((size): TimedEvent => ({ id: blindListOf(size), name: `${size}BLD`, size, kind: "bld" })),
  MULTI_BLIND,
  { id: "fmc", name: "Fewest moves", size: 3, kind: "fmc" },
];

export function findEvent(id: string | undefined): TimedEvent | undefined {
  return EVENTS.find((event) => event.id === id);
}

import type { CubeState, Turn } from "../../puzzle/index.js";
import { isStale, stepsSince, type GattCommand, type DecoderReport } from "./protocol.js";

/** A packet that repeats the last few turns, the newest first. */
export interface RecentTurns {
  readonly counter: number;
  readonly turns: readonly (Turn | undefined)[];
  /** For each turn, the milliseconds since the one before. Undefined where the field overflowed. */
  readonly gaps: readonly (number | undefined)[];
}

/** Follows a cube that counts its turns and repeats the last few in each packet. */
export class TurnCounter {
  /** Undefined until a state has been read. */
  private counter: number | undefined;
  private cubeMs = 0;
  /** Whether `cubeMs` is the time of the cube's latest turn, so that the next gap can be added to it. */
  private isClockSet = false;
  /** How far the host's clock was ahead at the last turn. */
  private hostLead = 0;

  constructor(private readonly askState: GattCommand) {}

  onState(counter: number, state: CubeState | undefined): DecoderReport[] {
    if (!state || (this.counter !== undefined && isStale(counter, this.counter))) return [];
    if (counter !== this.counter) this.isClockSet = false;
    this.counter = counter;
    return [{ type: "state", state }];
  }

  onTurns({ counter, turns, gaps }: RecentTurns, now: number): DecoderReport[] {
    if (this.counter === undefined || counter === this.counter || isStale(counter, this.counter)) return [];
    const count = stepsSince(this.counter, counter);
    const newTurns = turns.slice(0, count).filter((turn) => turn !== undefined);
    if (newTurns.length < count) return [{ type: "reply", command: this.askState }];

    let msAgo = 0;
    const late = newTurns.map((turn, index) => {
      const report = { type: "turn", turn, msAgo } as const;
      msAgo += gaps[index] ?? 0;
      return report;
    });
    const areGapsKnown = this.isClockSet && !gaps.slice(0, count).includes(undefined);
    this.cubeMs = areGapsKnown ? this.cubeMs + msAgo : now - this.hostLead;
    this.hostLead = now - this.cubeMs;
    this.isClockSet = true;
    this.counter = counter;
    return late.reverse().map((report) => ({ ...report, cubeMs: this.cubeMs - report.msAgo }));
  }
}

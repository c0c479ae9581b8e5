import { applyTurns, type CubeState, type Turn } from "../../puzzle/index.js";
import { stateBefore, turnsBetween } from "../difference.js";
import { isStale, stepsSince, type GattCommand, type DecoderReport } from "./protocol.js";

interface HeldTurn {
  readonly turn: Turn;
  /** A turn recovered from the cube's history has neither time. */
  readonly cubeMs?: number;
  readonly arrivedAt?: number;
}

/** For this long after a turn, a state with a later counter is ignored: the missing turn may still be on its way. */
const QUIET_MS = 500;
/** How long to wait for the cube's history, before falling back on its state. */
const HISTORY_TIMEOUT_MS = 300;
const MAX_COUNTER = 0xff;

/** Follows a cube that sends each turn once, with a counter. Turns after a gap are held back until it is filled. */
export class TurnQueue {
  /** The counter of the last turn reported. Undefined until a state has been read. */
  private counter: number | undefined;
  /** The cube after the last turn reported. */
  private state: CubeState | undefined;
  /** The first state had the counter 0, and no turn has shown yet whether that meant 255. */
  private mayBeAtMax = false;
  private readonly held = new Map<number, HeldTurn>();
  /** The furthest counter that the cube is known to have reached. */
  private newest = 0;
  private lastTurnAt = -Infinity;
  /** When the history was requested for the current gap. */
  private askedAt: number | undefined;

  constructor(private readonly askHistory: (newest: number, count: number) => GattCommand) {}

  onTurn(counter: number, turn: Turn, cubeMs: number, now: number): DecoderReport[] {
    if (this.mayBeAtMax && counter === 0) this.counter = this.newest = MAX_COUNTER;
    this.mayBeAtMax = false;
    if (!this.isAhead(counter)) return [];
    this.lastTurnAt = now;
    this.noteCounter(counter);
    this.held.set(counter, { turn, cubeMs, arrivedAt: now });
    return this.release(now);
  }

  /** `turns` go back in time from the one with the counter `newest`. */
  onHistory(newest: number, turns: readonly (Turn | undefined)[], now: number): DecoderReport[] {
    turns.forEach((turn, age) => {
      const counter = (newest - age) & 0xff;
      const isMissing = this.isAhead(counter) && this.leadOf(counter) <= this.leadOf(this.newest);
      if (turn && isMissing && !this.held.has(counter)) this.held.set(counter, { turn });
    });
    return this.release(now);
  }

  onState(sentCounter: number, state: CubeState | undefined, now: number): DecoderReport[] {
    if (!state) return [];
    if (this.counter === undefined) {
      this.counter = this.newest = sentCounter;
      this.mayBeAtMax = sentCounter === 0;
    }
    const counter = sentCounter === 0 ? this.resolveZeroCounter(state) : sentCounter;
    if (counter === this.counter) {
      this.state = state;
      return [{ type: "state", state }];
    }
    if (!this.isAhead(counter)) return [];
    if (this.askedAt === undefined) {
      if (now - this.lastTurnAt < QUIET_MS) return [];
      this.noteCounter(counter);
      return this.release(now);
    }
    return now - this.askedAt < HISTORY_TIMEOUT_MS ? [] : this.skipGap(counter, state, now);
  }

  /**
   * In a state packet, the firmware sends counter 0 for both move 255 and move 0. Requesting move 0 too early returns
   * a made-up turn. So 0 stands for 255 until a later turn, or the state itself, shows that the cube has moved on.
   */
  private resolveZeroCounter(state: CubeState): number {
    const hasWrapped =
      isStale(MAX_COUNTER, this.newest) ||
      (this.counter === MAX_COUNTER && turnsBetween(this.state!, state)?.length === 1);
    return hasWrapped ? 0 : MAX_COUNTER;
  }

  /** Gives up on a gap's turns, and reports the state from just before the held turns instead. */
  private skipGap(counter: number, state: CubeState, now: number): DecoderReport[] {
    const known: Turn[] = [];
    let before = counter;
    for (; this.held.has(before); before = (before - 1) & 0xff) known.unshift(this.held.get(before)!.turn);
    this.noteCounter(counter);
    for (const each of this.held.keys()) if (this.leadOf(each) < this.leadOf(before)) this.held.delete(each);
    this.counter = before;
    this.askedAt = undefined;
    this.state = stateBefore(state, known);
    return [{ type: "state", state: this.state }, ...this.release(now)];
  }

  /** Reports the held turns that are now in sequence, and requests the history if a gap remains. */
  private release(now: number): DecoderReport[] {
    if (this.counter === undefined) return [];
    const reports: DecoderReport[] = [];
    for (let next = (this.counter + 1) & 0xff; this.held.has(next); next = (next + 1) & 0xff) {
      const { turn, cubeMs } = this.held.get(next)!;
      // A turn without a time arrived no later than the next turn that has one.
      const arrivedAt = Math.min(now, ...Array.from(this.held.values(), (each) => each.arrivedAt ?? now));
      reports.push({ type: "turn", turn, cubeMs, msAgo: now - arrivedAt });
      this.held.delete(next);
      this.counter = next;
      this.state = applyTurns(this.state!, [turn]);
      this.askedAt = undefined;
    }
    if (this.newest === this.counter || this.askedAt !== undefined) return reports;
    this.askedAt = now;
    return [...reports, { type: "reply", command: this.requestForGap() }];
  }

  /**
   * The firmware wants an odd counter and an even count, and invents turns beyond the counter's wrap.
   * So a gap across the wrap is asked for in two parts, the older first.
   */
  private requestForGap(): GattCommand {
    const heldLeads = Array.from(this.held.keys(), (each) => this.leadOf(each));
    const gap = Math.min(this.leadOf(this.newest) + 1, ...heldLeads) - 1;
    const size = Math.min(gap, this.leadOf(MAX_COUNTER) || gap);
    const last = (this.counter! + size) & 0xff;
    const newest = last | 1;
    const count = size + newest - last;
    return this.askHistory(newest, Math.min(count + (count & 1), newest + 1, 0xfe));
  }

  private noteCounter(counter: number): void {
    if (this.leadOf(counter) > this.leadOf(this.newest)) this.newest = counter;
  }

  private isAhead(counter: number): boolean {
    return this.counter !== undefined && counter !== this.counter && !isStale(counter, this.counter);
  }

  /** How many turns `counter` is ahead of the last turn reported. */
  private leadOf(counter: number): number {
    return stepsSince(this.counter!, counter);
  }
}

import { compose, inverse } from "../group/index.js";
import { applyTurns, areSameState, solved, type CubeState, type Turn } from "../puzzle/index.js";
import { turnsBetween } from "./difference.js";
import type { GattCommand, Decoder, Packet, DecoderReport } from "./protocols/protocol.js";
import type { CubeEvent } from "./stream.js";

export interface DriverOutput {
  readonly events: CubeEvent[];
  readonly commands: GattCommand[];
}

/** No later packet would reveal that an alg's last turn was lost, so the state is requested once turning stops. */
const IDLE_MS = 250;
const POLL_EVERY_MS = 2000;
/** Polling stops after this long without a turn, so that the cube can sleep. */
const AWAKE_MS = 30_000;
const BATTERY_EVERY_MS = 60_000;

/** Keeps track of one cube, whatever its protocol, through lost packets and new connections. */
export class Driver {
  private decoder: Decoder | undefined;
  /** `reported` is the cube's own idea of its state, and `real` is the true one. "Mark as solved" can make them differ. */
  private states: { reported: CubeState; real: CubeState } | undefined;
  /** Whether this connection has sent a legal state, which proves that the MAC address is right. */
  isReady = false;
  /** A battery level held back until a legal state arrives, since wrongly decrypted data can look like one. */
  private earlyBattery: CubeEvent[] = [];
  /** The host's clock minus the cube's, at this connection's first turn. */
  private clockOffset: number | undefined;
  private lastTurnAt = -Infinity;
  private due = { state: Infinity, battery: Infinity };

  /** Begins a connection, or an attempt at one with another MAC address. */
  start(decoder: Decoder): readonly GattCommand[] {
    this.decoder = decoder;
    this.isReady = false;
    this.earlyBattery = [];
    this.clockOffset = undefined;
    return decoder.greeting;
  }

  receive(packet: Packet, now: number): DriverOutput {
    const outcome: DriverOutput = { events: [], commands: [] };
    for (const report of this.decoder?.receive(packet, now) ?? []) {
      if (report.type === "reply") outcome.commands.push(report.command);
      else outcome.events.push(...this.eventsOf(report, now));
    }
    return outcome;
  }

  /** The polling commands to send now. Call it several times a second. */
  commandsDue(now: number): GattCommand[] {
    const { decoder, due } = this;
    if (!decoder || !this.isReady || now > this.lastTurnAt + AWAKE_MS) return [];
    if (now >= due.state) {
      due.state = now + POLL_EVERY_MS;
      return [decoder.askState];
    }
    if (now < due.battery) return [];
    due.battery = now + BATTERY_EVERY_MS;
    return [decoder.askBattery];
  }

  /** Takes the cube to be solved. The cube is sent the command too, but may ignore it. */
  markSolved(): DriverOutput {
    const { decoder, states } = this;
    if (!decoder || !states) return { events: [], commands: [] };
    states.real = solved(states.real.cube);
    return {
      events: [{ type: "state", state: states.real, cause: "marked" }],
      commands: [decoder.markSolved, decoder.askState],
    };
  }

  private eventsOf(report: Exclude<DecoderReport, { type: "reply" }>, now: number): CubeEvent[] {
    if (report.type === "state")
      return this.isReady ? this.onState(report.state, now) : this.onFirstState(report.state, now);
    if (!this.isReady) {
      if (report.type === "battery") this.earlyBattery = [report];
      return [];
    }
    return report.type === "turn"
      ? [this.onTurn(report.turn, now - (report.msAgo ?? 0), report.cubeMs)]
      : [report];
  }

  private onFirstState(state: CubeState, now: number): CubeEvent[] {
    this.isReady = true;
    this.lastTurnAt = now;
    this.due = { state: now + POLL_EVERY_MS, battery: now + BATTERY_EVERY_MS };
    if (this.states) return [...this.onState(state, now), ...this.earlyBattery];
    this.states = { reported: state, real: state };
    return [{ type: "state", state, cause: "connected" }, ...this.earlyBattery];
  }

  private onState(state: CubeState, now: number): CubeEvent[] {
    const states = this.states!;
    if (areSameState(state, states.real)) states.reported = state;
    if (areSameState(state, states.reported)) return [];
    const missed = turnsBetween(states.reported, state);
    if (missed) return missed.map((turn) => this.onTurn(turn, now));

    const change = compose(inverse(states.reported.stickers), state.stickers);
    const real = { cube: state.cube, stickers: compose(states.real.stickers, change) };
    this.states = { reported: state, real };
    return [{ type: "state", state: real, cause: "lost" }];
  }

  private onTurn(turn: Turn, time: number, cubeMs?: number): CubeEvent {
    const { reported, real } = this.states!;
    this.states = { reported: applyTurns(reported, [turn]), real: applyTurns(real, [turn]) };
    this.lastTurnAt = time;
    this.due.state = time + IDLE_MS;
    if (cubeMs === undefined) return { type: "turn", turn, time };
    this.clockOffset ??= time - cubeMs;
    return { type: "turn", turn, time, cubeTime: cubeMs + this.clockOffset };
  }
}

import {
  applyTurns,
  readStickerString,
  solved,
  STANDARD_CUBE,
  stickerString,
  upright,
  type CubeState,
  type Hold,
} from "../core/puzzle/index.js";
import {
  stateAsSeen,
  tiltOf,
  turnAsSeen,
  type Quaternion,
  type StateCause,
  type TimedTurn,
} from "../core/smartcube/index.js";
import {
  NO_LINK,
  type CubeUpdate,
  type CubeStatus,
  type LinkStatus,
  type SentEvent,
} from "../protocol/cubeLink.js";

type Listener = (event: CubeUpdate) => void;

/** The one stream of moves, from a smart cube or else the keyboard, and the position that they lead to. */
export class CubeFeed {
  status: CubeStatus = { link: NO_LINK, battery: null, gyro: "none" };
  /** The position as the cube's holder sees it. */
  state: CubeState;
  private readonly listeners = new Set<Listener>();
  private attitude: Quaternion | undefined;
  /** The gyro's reading when the user confirmed that the cube was level. */
  private square: Quaternion | undefined;

  constructor(private hold: Hold) {
    this.state = stateAsSeen(solved(STANDARD_CUBE.cube), hold);
  }

  get hasSmartCube(): boolean {
    return ["connected", "reconnecting"].includes(this.status.link.phase);
  }

  /** The events that bring a new listener up to date. */
  get present(): CubeUpdate[] {
    return [
      { type: "status", status: this.status },
      { type: "state", stickers: stickerString(this.state), cause: "connected" },
    ];
  }

  listen(listener: Listener): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  setLink(link: LinkStatus): void {
    // A gyro's heading does not outlast its connection.
    if (link.phase !== "connected") this.attitude = this.square = undefined;
    const { gyro, battery } = this.status;
    this.updateStatus({
      link,
      gyro: this.attitude ? gyro : "none",
      battery: link.phase === "off" ? null : battery,
    });
  }

  setHold(hold: Hold): void {
    if (hold === this.hold) return;
    this.hold = hold;
    this.square = undefined;
    if (this.attitude) this.updateStatus({ gyro: "unconfirmed" });
    this.jumpTo(upright(this.state), "marked");
  }

  onCubeEvent(event: SentEvent): void {
    switch (event.type) {
      case "turn":
        this.turn({ ...event, turn: turnAsSeen(event.turn, this.hold) }, true);
        break;
      case "state": {
        const state = readStickerString(event.stickers);
        if (state.ok) this.jumpTo(upright(state.value), event.cause);
        break;
      }
      case "battery":
        if (event.percent !== this.status.battery) this.updateStatus({ battery: event.percent });
        break;
      case "gyro":
        this.attitude = event.attitude;
        if (this.square) this.emit({ type: "tilt", tilt: tiltOf(event.attitude, this.square, this.hold) });
        else if (this.status.gyro === "none") this.updateStatus({ gyro: "unconfirmed" });
    }
  }

  /** Keyboard turns are ignored while a smart cube is connected, since the picture would no longer match it. */
  onKey(turn: TimedTurn): void {
    if (!this.hasSmartCube) this.turn(turn, false);
  }

  resetKeyboardCube(): void {
    this.jumpTo(solved(STANDARD_CUBE.cube), "marked");
  }

  confirmPose(): void {
    this.square = this.attitude;
    if (this.square) this.updateStatus({ gyro: "followed" });
  }

  private turn({ turn, time, cubeTime }: TimedTurn, isFromSmartCube: boolean): void {
    this.state = applyTurns(this.state, [turn]);
    this.emit({ type: "turn", turn, time, cubeTime, isFromSmartCube });
  }

  private jumpTo(state: CubeState, cause: StateCause): void {
    this.state = stateAsSeen(state, this.hold);
    this.emit({ type: "state", stickers: stickerString(this.state), cause });
  }

  private updateStatus(fields: Partial<CubeStatus>): void {
    this.status = { ...this.status, ...fields };
    this.emit({ type: "status", status: this.status });
  }

  private emit(event: CubeUpdate): void {
    for (const listener of this.listeners) listener(event);
  }
}

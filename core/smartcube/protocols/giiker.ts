import { applyTurns, areSameState, STANDARD_CUBE, type CubeState, type Turn } from "../../puzzle/index.js";
import { stateBefore, turnsBetween } from "../difference.js";
import { bytesFromHex, fieldsAt } from "./bytes.js";
import { batteryReports, legalState, uuid, type Protocol } from "./protocol.js";

const STATE = { service: uuid("aadb"), characteristic: uuid("aadc") };
const REPLIES = { service: uuid("aaaa"), characteristic: uuid("aaab") };
const CONTROL = { service: uuid("aaaa"), characteristic: uuid("aaac") };

const PACKET_BYTES = 20;
const [ASK_BATTERY, MARK_SOLVED, MASKED] = [0xb5, 0xa1, 0xa7];
const MASK = bytesFromHex("B05168E05689ED77261AC1A1D27E96515D0DECF959EB58187151D68382C702A927A5AB29");
const AMOUNTS: Readonly<Record<number, number>> = { 1: 1, 2: 2, 3: -1, 9: -2 };

/** The sticker indexes of each slot. */
// prettier-ignore
const CORNERS = [
  [26, 15, 29], [20, 8, 9], [18, 38, 6], [24, 27, 44], [51, 35, 17], [45, 11, 2], [47, 0, 36], [53, 42, 33],
];
// prettier-ignore
const EDGES = [
  [25, 28], [23, 12], [19, 7], [21, 41], [32, 16], [5, 10], [3, 37], [30, 43], [52, 34], [48, 14], [46, 1], [50, 39],
];
/** The corner slots whose twist is sent the other way round. */
const COUNTER_TWISTED = [0, 2, 5, 7];

export const GIIKER: Protocol = {
  id: "giiker",
  name: "GiiKER",
  namePrefixes: ["Gi", "Mi Smart Magic Cube", "Hi-"],
  notifies: [STATE, REPLIES],
  needsMac: false,

  decoderFor() {
    const askState = { address: STATE };
    const askBattery = { address: CONTROL, bytes: Uint8Array.of(ASK_BATTERY) };
    let last: CubeState | undefined;

    return {
      greeting: [askState, askBattery],
      askState,
      askBattery,
      markSolved: { address: CONTROL, bytes: Uint8Array.of(MARK_SOLVED) },
      receive({ address, bytes: wire }) {
        if (address.service === REPLIES.service)
          return wire[0] === ASK_BATTERY ? batteryReports(wire[1]) : [];
        const bytes = unmask(wire);
        const state = wire.length === PACKET_BYTES && stateIn(bytes);
        if (!state) return [];
        const before = last;
        last = state;
        // Every packet repeats the last turns, so a turn is new only if the state has changed.
        if (!before || areSameState(before, state)) return [{ type: "state", state }];
        const recent = lastTurnsIn(bytes);
        const turns = areSameState(applyTurns(before, recent.slice(-1)), state) ? recent.slice(-1) : recent;
        const start = stateBefore(state, turns);
        // Marking the cube as solved changes the state with no turn at all.
        if (!turnsBetween(before, start)) return [{ type: "state", state }];
        return [{ type: "state", state: start }, ...turns.map((turn) => ({ type: "turn", turn }) as const)];
      },
    };
  },
};

function unmask(wire: Uint8Array): Uint8Array {
  if (wire[18] !== MASKED) return wire;
  const [first, second] = fieldsAt(wire, 8 * 19, 4, 2) as [number, number];
  return Uint8Array.from(wire.subarray(0, 18), (byte, at) => byte + MASK[at + first]! + MASK[at + second]!);
}

function stateIn(bytes: Uint8Array): CubeState | undefined {
  const homes = STANDARD_CUBE.cube.stickers.map(({ face }) => face);
  const stickers: (string | undefined)[] = [...homes];
  const place = (slots: readonly number[][], pieces: number[], turns: number[]): void =>
    slots.forEach((slot, index) =>
      slot.forEach((_, side) => {
        const home = slots[pieces[index]! - 1]?.[side];
        stickers[slot[(side + turns[index]!) % slot.length]!] = homes[home!];
      }),
    );
  const twists = fieldsAt(bytes, 32, 4, 8).map((twist, slot) =>
    COUNTER_TWISTED.includes(slot) ? 2 * twist : twist,
  );
  place(CORNERS, fieldsAt(bytes, 0, 4, 8), twists);
  place(EDGES, fieldsAt(bytes, 64, 4, 12), fieldsAt(bytes, 112, 1, 12));
  return legalState(stickers);
}

/** The last two turns, oldest first. */
function lastTurnsIn(bytes: Uint8Array): Turn[] {
  return [bytes[17]!, bytes[16]!].flatMap((code) => {
    const [name, amount] = ["BDLURF"[(code >> 4) - 1], AMOUNTS[code & 0xf]];
    return name && amount ? STANDARD_CUBE.turnOf({ name, amount }) : [];
  });
}

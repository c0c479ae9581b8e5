import { bitsAt, bytesFromHex, fieldsAt } from "./bytes.js";
import { ganCipher, ganGyro, ganState, SOLVED_PIECES } from "./gan.js";
import { batteryReports, quarterTurn, type GattCommand, type Protocol } from "./protocol.js";
import { TurnCounter } from "./turnCounter.js";

const SERVICE = "6e400001-b5a3-f393-e0a9-e50e24dc4179";
const NOTIFY = { service: SERVICE, characteristic: "28be4cb6-cd67-11e9-a32f-2a2ae2dbcce4" };
const WRITE = { service: SERVICE, characteristic: "28be4a4a-cd67-11e9-a32f-2a2ae2dbcce4" };

const PACKET_BYTES = 20;
const TURNS_REPEATED = 7;
const [GYRO, TURNS, STATE, BATTERY] = [1, 2, 4, 9];

export const GAN_GEN2: Protocol = {
  id: "gan-gen2",
  name: "GAN Gen2",
  namePrefixes: ["GAN", "MG", "AiCube"],
  notifies: [NOTIFY],
  needsMac: true,

  decoderFor(device) {
    const cipher = ganCipher(device);
    const command = (hex: string): GattCommand => ({
      address: WRITE,
      bytes: cipher.encrypt(bytesFromHex(hex, PACKET_BYTES)),
    });
    const [askState, askBattery] = [command("04"), command("09")];
    const counter = new TurnCounter(askState);

    return {
      greeting: [askState, askBattery],
      askState,
      askBattery,
      markSolved: command(`0A ${SOLVED_PIECES}`),
      receive({ bytes: wire }, now) {
        if (wire.length !== PACKET_BYTES) return [];
        const bytes = cipher.decrypt(wire);
        switch (bitsAt(bytes, 0, 4)) {
          case GYRO:
            return ganGyro(bytes, 4);
          case TURNS: {
            const turns = fieldsAt(bytes, 12, 5, TURNS_REPEATED).map((code) => quarterTurn("URFDLB", code));
            const gaps = fieldsAt(bytes, 47, 16, TURNS_REPEATED).map((gap) => gap || undefined);
            return counter.onTurns({ counter: bitsAt(bytes, 4, 8), turns, gaps }, now);
          }
          case STATE:
            return counter.onState(bitsAt(bytes, 4, 8), ganState(bytes, [12, 33, 47, 91]));
          case BATTERY:
            return batteryReports(bytes[1]);
          default:
            return [];
        }
      },
    };
  },
};

// Finds a cube's MAC address, which some protocols need and Web Bluetooth hides.
import { bytesToHex } from "@noble/ciphers/utils";
import { bytesFromHex } from "./protocols/bytes.js";

/** A cube's name ends with the last two bytes of its address. The first three are fixed, and the fourth counts batches. */
const GUESSES = [
  { pattern: /^WCU_MY3\d_/, start: "CF:30:16", batches: 3 },
  { pattern: /^QY-QYSC-S-/, start: "CC:A3:00", batches: 2 },
  { pattern: /^QY-QYSC-A-/, start: "CC:A2:00", batches: 1 },
  { pattern: /^XMD-TornadoV4-i-/, start: "CC:A6:00", batches: 1 },
  { pattern: /^XMD-TornadoV4LE-/, start: "CC:A9:00", batches: 1 },
];

const QIYI_COMPANY = 0x0504;
const everyHighByte = (low: number): number[] => Array.from({ length: 256 }, (_, high) => (high << 8) | low);

/** The Bluetooth company ids whose advertisements hold an address. MoYu also uses 0, which Chromium before 130 cannot request. */
export const COMPANY_IDS = [...everyHighByte(1), ...everyHighByte(0).slice(1), QIYI_COMPANY];

/** Normalises to `AB:12:34:00:DE:EF`. Accepts any case, and colons, dashes, spaces or nothing between bytes. */
export function readMac(text: string): string | undefined {
  const digits = text.replace(/[\s:-]/g, "").toUpperCase();
  return /^[\dA-F]{12}$/.test(digits) ? digits.match(/../g)!.join(":") : undefined;
}

export function macBytes(mac = "00:00:00:00:00:00"): Uint8Array {
  return bytesFromHex(mac.replaceAll(":", ""));
}

/** The addresses that a cube with this name may have, likeliest first. */
export function macsSuggestedBy(name: string): string[] {
  const guess = GUESSES.find(({ pattern }) => pattern.test(name));
  if (!guess) return [];
  const end = name.trim().slice(-4);
  return Array.from({ length: guess.batches }).flatMap(
    (_, batch) => readMac(`${guess.start}0${batch}${end}`) ?? [],
  );
}

/** Reads the address from an advertisement's manufacturer data, where its bytes are reversed. */
export function macAdvertised(company: number, data: Uint8Array): string | undefined {
  const isGan = (company & 0xff) === 1;
  const bytes =
    company === QIYI_COMPANY ? data.subarray(0, 6) : data.subarray(0, isGan ? 9 : undefined).subarray(-6);
  return readMac(bytesToHex(bytes.toReversed()));
}

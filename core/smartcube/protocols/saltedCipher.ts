import { cbc } from "@noble/ciphers/aes";
import { bytesFromHex } from "./bytes.js";

export const BLOCK_BYTES = 16;

export type Cipher = Record<"encrypt" | "decrypt", (packet: Uint8Array) => Uint8Array>;

/** GAN's and MoYu's cipher: AES on the first 16 bytes of a packet and then on the last 16, which overlap. */
export function saltedCipher({ key, iv }: Record<"key" | "iv", string>, mac: Uint8Array): Cipher {
  const salt = mac.toReversed();
  // The firmware really does add modulo 255, not 256.
  const addSalt = (hex: string): Uint8Array =>
    bytesFromHex(hex).map((byte, index) => (index < salt.length ? (byte + salt[index]!) % 255 : byte));
  const [saltedKey, saltedIv] = [addSalt(key), addSalt(iv)];

  function applyCipher(way: keyof Cipher, packet: Uint8Array): Uint8Array {
    const bytes = Uint8Array.from(packet);
    const starts = bytes.length > BLOCK_BYTES ? [0, bytes.length - BLOCK_BYTES] : [0];
    for (const start of way === "encrypt" ? starts : starts.reverse()) {
      const block = bytes.slice(start, start + BLOCK_BYTES);
      bytes.set(cbc(saltedKey, saltedIv, { disablePadding: true })[way](block), start);
    }
    return bytes;
  }

  return {
    encrypt: (plain) => applyCipher("encrypt", plain),
    decrypt: (wire) => applyCipher("decrypt", wire),
  };
}

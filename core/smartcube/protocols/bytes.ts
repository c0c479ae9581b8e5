import { hexToBytes } from "@noble/ciphers/utils";

/** Spaces are ignored. Zeros fill it up to `length`. */
export function bytesOf(hex: string, length?: number): Uint8Array {
  const bytes = hexToBytes(hex.replaceAll(" ", ""));
  return Uint8Array.from({ length: length ?? bytes.length }, (_, index) => bytes[index] ?? 0);
}

/** An unsigned number, with bits counted from the top of the first byte. What lies past the end reads as zeros. */
export function bitsAt(bytes: Uint8Array, start: number, width: number): number {
  let value = 0;
  for (let bit = start; bit < start + width; bit++) {
    value = 2 * value + (((bytes[bit >> 3] ?? 0) >> (7 - (bit & 7))) & 1);
  }
  return value;
}

/** Fields of equal width, one after another. */
export function fieldsAt(bytes: Uint8Array, start: number, width: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => bitsAt(bytes, start + index * width, width));
}

export function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

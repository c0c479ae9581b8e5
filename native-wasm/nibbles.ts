// Tables of distances that take four bits each.

import { scratch } from "./thread";

export function nibbleAt(nibbles: usize, index: i32): i32 {
  return ((<i32>load<u8>(nibbles + (index >>> 1))) >> ((index & 1) << 2)) & 15;
}

export function lowerNibble(nibbles: usize, index: i32, amount: i32): void {
  store<u8>(nibbles + (index >> 1), <i32>load<u8>(nibbles + (index >> 1)) - (amount << ((index & 1) << 2)));
}

/** Lists in the scratch memory, as u16, the indexes that hold `value`, and gives their count. `bytes` is a multiple of 16. */
export function listNibbles(nibbles: usize, bytes: i32, value: i32): i32 {
  const list = scratch;
  const wanted = i8x16.splat(<i8>(0x11 * value));
  const zero = i8x16.splat(0);
  let count = 0;
  for (let start = 0; start < bytes; start += 16) {
    const difference = v128.xor(v128.load(nibbles + start), wanted);
    const even = i8x16.bitmask(i8x16.eq(v128.and(difference, i8x16.splat(0x0f)), zero));
    const odd = i8x16.bitmask(i8x16.eq(v128.and(difference, i8x16.splat(<i8>0xf0)), zero));
    for (let found = even | (odd << 16); found !== 0; found &= found - 1) {
      const bit = ctz(found);
      store<u16>(list + 2 * count++, 2 * (start + (bit & 15)) + (bit >> 4));
    }
  }
  return count;
}

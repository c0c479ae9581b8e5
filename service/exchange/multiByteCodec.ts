import { createMultibyteDecoder, createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";

/** `name` is that of the WHATWG Encoding Standard. */
export function multiByteCodec(name: string): {
  decode: (bytes: Uint8Array) => string;
  encode: (text: string) => Uint8Array;
} {
  return { decode: createMultibyteDecoder(name, true), encode: createMultibyteEncoder(name) };
}

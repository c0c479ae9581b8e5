import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { MANGLED_LINK_MESSAGE, readChallenge, type Challenge } from "../../core/practice/index.js";
import { decodeBase64, encodeBase64, fail, type Result } from "../../core/util/index.js";

const MAX_LINK_LENGTH = 8000;
const MAX_JSON_BYTES = 32_000;
const CHECKSUM_BYTES = 4;

/** Encodes a challenge for a link. Compression shortens it, hides the scramble from a glance, and adds a checksum. */
export function encodeChallenge(challenge: Challenge): string {
  return encodeBase64(zlibSync(strToU8(JSON.stringify(challenge))), "url");
}

/** Decodes a whole link, or only its payload. */
export function decodeChallenge(link: string): Result<Challenge> {
  if (link.length > MAX_LINK_LENGTH) return fail("The link is too long to be a challenge.");
  try {
    const payload = decodeBase64(payloadIn(link));
    const json = unzlibSync(payload);
    if (json.length > MAX_JSON_BYTES || !hasChecksumOf(json, payload)) return fail(MANGLED_LINK_MESSAGE);
    return readChallenge(JSON.parse(strFromU8(json)));
  } catch {
    return fail(MANGLED_LINK_MESSAGE);
  }
}

/** Mail and chat break a link over lines, put words around it, and escape it inside a link of their own. */
function payloadIn(link: string): string {
  const plain = link.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const payload = /[#/]challenge\?(.*)/s.exec(plain)?.[1] ?? plain.slice(plain.lastIndexOf("?") + 1);
  return payload.replace(/[^\w-]/g, "");
}

/** fflate writes zlib's Adler-32 checksum after the data, but does not check it when it reads. */
function hasChecksumOf(contents: Uint8Array, payload: Uint8Array): boolean {
  const checksum = zlibSync(contents, { level: 0 }).subarray(-CHECKSUM_BYTES);
  return payload.some((_, start) => checksum.every((byte, index) => payload[start + index] === byte));
}

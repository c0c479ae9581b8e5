import { chardet } from "jschardet";
import { AlgsmithError } from "../../core/util/index.js";

/** The encodings that editors and spreadsheets save. Given all that it knows, the detector takes moves for EBCDIC. */
const DETECTED_ENCODINGS = [
  ["ascii", "utf-8", "utf-16-le", "utf-16-be"],
  ["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"],
  ["cp932", "cp949", "gb18030", "big5hkscs"],
].flat();

/** Throws an `AlgsmithError` if the bytes are not text. */
export function detectEncoding(bytes: Uint8Array): string {
  const options = { includeEncodings: DETECTED_ENCODINGS, maxBytes: bytes.length + 1 };
  const { encoding } = chardet.detect(bytes, options);
  if (encoding === null) throw new AlgsmithError("it is not a text file");
  return encoding;
}

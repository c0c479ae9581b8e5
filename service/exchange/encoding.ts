import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { createSinglebyteDecoder, createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf16fromStringLoose, utf16toStringLoose } from "@exodus/bytes/utf16.js";
import { utf8fromStringLoose, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { AlgsmithError } from "../../core/util/index.js";

/** Usual names that the WHATWG Encoding Standard lacks or reads otherwise, without their punctuation. */
const ALIASES = new Map(
  Object.entries({
    ...{ ascii: "utf-8", usascii: "utf-8", utf16le: "utf-16le", utf16be: "utf-16be", cp874: "windows-874" },
    ...{ cp932: "shift_jis", shiftjis: "shift_jis", eucjp: "euc-jp", cp949: "euc-kr", euckr: "euc-kr" },
    ...{ cp936: "gbk", cp950: "big5", big5hkscs: "big5" },
    ...{ koi8r: "koi8-r", koi8u: "koi8-u", macroman: "macintosh" },
  }),
);

const MULTI_BYTE_ENCODINGS = ["big5", "euc-jp", "euc-kr", "gb18030", "gbk", "iso-2022-jp", "shift_jis"];
const BYTE_ORDER_MARK = "\ufeff";
const LINE_BREAK = /\r\n|[\r\n]/;

interface Codec {
  /** Keeps a byte order mark, and gives U+FFFD for bytes that are not valid. */
  readonly decode: (bytes: Uint8Array) => string;
  /** Throws for a character that the encoding lacks. */
  readonly encode: (text: string) => Uint8Array;
}

/** Control characters that no text has, but that binary files, UTF-16 and ISO-2022 do. */
const NOT_PLAIN_TEXT = /[^\P{Cc}\t\n\r]|\ufffd/u;

/** Detects the encoding unless it is given. It throws an `AlgsmithError` if the bytes are not text. */
export async function readTextFile(bytes: Uint8Array, encoding?: string): Promise<TextFile> {
  // The detector and the East Asian tables are larger than all the rest of the service, and few files need them.
  if (encoding === undefined) {
    const file = new TextFile(bytes, "utf-8");
    if (!NOT_PLAIN_TEXT.test(file.text)) return file;
  }
  const label = encoding ?? (await import("./detectEncoding.js")).detectEncoding(bytes);
  const name = standardName(label, bytes);
  const codec = MULTI_BYTE_ENCODINGS.includes(name)
    ? (await import("./multiByteCodec.js")).multiByteCodec(name)
    : undefined;
  return new TextFile(bytes, label, { codec, isDetected: encoding === undefined });
}

/** The text in a file's bytes, and the way back to those bytes. */
export class TextFile {
  readonly text: string;
  private readonly codec: Codec;
  private readonly isDetected: boolean;
  private readonly byteOrderMark: string;

  /** A multi-byte encoding other than UTF needs its `codec`, which `readTextFile` loads. */
  constructor(
    private readonly bytes: Uint8Array,
    readonly encoding: string,
    { codec = findCodec(standardName(encoding, bytes)), isDetected = false } = {},
  ) {
    [this.codec, this.isDetected] = [codec, isDetected];
    const decoded = this.codec.decode(bytes);
    this.byteOrderMark = decoded.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    this.text = decoded.slice(this.byteOrderMark.length);
  }

  /** Why some characters of the text may be wrong, in words that follow the file's name. */
  get warning(): string | undefined {
    const isGuess = this.isDetected && !/^(?:utf|ascii)/i.test(this.encoding);
    if (isGuess) return `is not in UTF-8, and was read as ${this.encoding}`;
    const line = this.text.includes("\ufffd") ? this.firstLossyLine() : undefined;
    return line === undefined ? undefined : `has bytes in line ${line} that are not valid ${this.encoding}`;
  }

  /** The bytes of an edited text. It throws an `AlgsmithError` unless all bytes outside the edits stay as they were. */
  encode(edited: string): Uint8Array {
    const advice = "Save the file as UTF-8 first.";
    const line = this.firstLossyLine();
    if (line !== undefined)
      throw new AlgsmithError(
        `line ${line} has bytes that would not be saved again as they are in ${this.encoding}. ${advice}`,
      );
    const bytes = this.tryEncode(edited);
    if (!bytes)
      throw new AlgsmithError(`the new text has a character that ${this.encoding} lacks. ${advice}`);
    return bytes;
  }

  private firstLossyLine(): number | undefined {
    const { bytes, text } = this;
    const again = this.tryEncode(text);
    if (!again) return 1 + text.split(LINE_BREAK).findIndex((line) => !this.tryEncode(line));
    let same = 0;
    while (same < bytes.length && bytes[same] === again[same]) same++;
    if (same === bytes.length && same === again.length) return undefined;
    return this.codec.decode(bytes.subarray(0, same)).split(LINE_BREAK).length;
  }

  private tryEncode(text: string): Uint8Array | undefined {
    try {
      return this.codec.encode(this.byteOrderMark + text);
    } catch {
      return undefined;
    }
  }
}

function standardName(label: string, bytes: Uint8Array): string {
  const bare = label.toLowerCase().replace(/[^a-z\d]/g, "");
  // Plain "utf-16" leaves the byte order to the file, which starts with a byte order mark or most likely with ASCII.
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const name =
    ALIASES.get(bare === "utf16" ? bare + (isBigEndian ? "be" : "le") : bare) ??
    normalizeEncoding(label) ??
    normalizeEncoding(bare.replace(/^(?:win(?:dows)?)?(?=\d)/, "windows-"));
  if (name === null || name === "replacement")
    throw new AlgsmithError(`the encoding “${label}” is not known. Try utf-8, windows-1252 or shift_jis.`);
  return name;
}

function findCodec(name: string): Codec {
  if (name === "utf-8") return { decode: utf8toStringLoose, encode: (text) => utf8fromStringLoose(text) };
  if (name.startsWith("utf-16")) {
    const order = name === "utf-16be" ? "uint8-be" : "uint8-le";
    return {
      decode: (all) => utf16toStringLoose(all.subarray(0, all.length - (all.length % 2)), order),
      encode: (text) => utf16fromStringLoose(text, order) as Uint8Array,
    };
  }
  return { decode: createSinglebyteDecoder(name, true), encode: createSinglebyteEncoder(name) };
}

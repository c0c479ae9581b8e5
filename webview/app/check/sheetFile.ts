// Turns what the visitor drops, picks or pastes into a file to check, or says why it is none.
import crc32 from "crc-32";
import { isWorkbookName, maxBytesOf } from "../../../core/exchange/index.js";
import { AlgsmithError } from "../../../core/util/index.js";

export interface SheetFile {
  /** Follows from the name and the contents, so the same file dropped again gets its ticks back. */
  readonly id: string;
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly isPasted: boolean;
}

export const GOOGLE_SHEETS_STEPS = "File → Download → Microsoft Excel (.xlsx)";

const PICTURE_OR_DOCUMENT = /\.(?:png|jpe?g|gif|webp|heic|pdf|docx?|odt|pptx?|pages)$/i;
const MEGABYTE = 2 ** 20;

export function createSheetFile(name: string, contents: Uint8Array | string, isPasted = false): SheetFile {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  return { id: `${crc32.buf(bytes) >>> 0} ${bytes.length} ${name}`, name, bytes, isPasted };
}

/** Must be called during the event, after which the browser empties `transfer`. */
export async function readTransfer(transfer: DataTransfer): Promise<SheetFile> {
  const files = [...transfer.files];
  const text = transfer.getData("text/plain");
  // A spreadsheet puts a picture of the copied cells beside their text.
  if (files.length === 0 || (text && files[0]!.type.startsWith("image/"))) return readPastedText(text);
  if (files.length > 1) throw new AlgsmithError(`These are ${files.length} files. Check one at a time.`);
  if ([...transfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory))
    throw new AlgsmithError(`${files[0]!.name} is a folder. Open it, and drop one of its files.`);
  return readFile(files[0]!);
}

export async function readFile(file: File): Promise<SheetFile> {
  const refusal = whyRefused(file);
  if (refusal) throw new AlgsmithError(`${file.name} ${refusal}`);
  const contents = await file.arrayBuffer().catch(() => {
    throw new AlgsmithError(
      `The browser could not read ${file.name}. It may be a folder, or have been moved.`,
      "system",
    );
  });
  return createSheetFile(file.name, new Uint8Array(contents));
}

export function readPastedText(text: string): SheetFile {
  if (text.trim() === "") throw new AlgsmithError("There is no text to check. Copy some cells first.");
  if (/^\s*https?:\/\/\S+\s*$/.test(text))
    throw new AlgsmithError(
      `That is a link, and Algsmith fetches nothing. Paste the cells themselves, or in Google Sheets choose ${GOOGLE_SHEETS_STEPS}.`,
    );
  const name = text.includes("\t") ? "Pasted cells.tsv" : "Pasted text.txt";
  const refusal = whyRefused({ name, size: text.length });
  if (refusal) throw new AlgsmithError(`The pasted text ${refusal}`);
  return createSheetFile(name, text, true);
}

/** What can be told without reading the file, in words that follow its name. */
function whyRefused({ name, size }: Pick<File, "name" | "size">): string | undefined {
  if (/\.gsheet$/i.test(name))
    return `is only a link to a Google Sheet. Open it, choose ${GOOGLE_SHEETS_STEPS}, and check that file.`;
  if (/\.ods$/i.test(name)) return "is an OpenDocument spreadsheet. Save it as .xlsx, and check that file.";
  if (/\.numbers$/i.test(name))
    return "is a Numbers spreadsheet. Choose File → Export To → Excel, and check that file.";
  if (PICTURE_OR_DOCUMENT.test(name))
    return "is not a spreadsheet or a text file. If you can copy its algs as text, paste them here.";
  if (size === 0) return "is empty.";
  if (size <= maxBytesOf(name)) return undefined;
  const limit = `${isWorkbookName(name) ? "a workbook" : "text"} is ${maxBytesOf(name) / MEGABYTE} MB`;
  return `is ${Math.ceil(size / MEGABYTE)} MB, and the limit for ${limit}. Split it up.`;
}

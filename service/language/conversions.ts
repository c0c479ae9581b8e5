import { problemText, readJob } from "../../core/algset/index.js";
import {
  generatedSheet,
  maxBytesOf,
  sectionCells,
  tooMuchTextError,
  type Source,
} from "../../core/exchange/index.js";
import type { TextPosition } from "../../core/sheet/index.js";
import { AlgsmithError, decodeBase64, encodeBase64 } from "../../core/util/index.js";
import type { ExportedFile, Requests } from "../../protocol/requests.js";
import type { ServiceContext } from "../context.js";
import { readSource } from "../exchange/readSource.js";
import { writeSource } from "../exchange/writeSource.js";
import type { Document } from "./documents.js";

type Import = Requests["algsmith/importSheet"];

/** The sheet opens untitled, where nothing is inferred from a name. */
const UNTITLED = "untitled.alg";

export async function importFile(
  { name, base64 }: Import["params"],
  { settings, platform: { memoryBudget } }: ServiceContext,
): Promise<Import["result"]> {
  const saved = decodeBase64(base64);
  if (saved.length > maxBytesOf(name)) throw tooMuchTextError();
  const source = await readSource(saved, name, memoryBudget);
  const { bytes, notes } = await writeSource(source, UNTITLED, settings.palette, memoryBudget);
  const warning = source.textFile?.warning;
  const advice = "If its text looks wrong, save it as UTF-8 and import it again.";
  return {
    text: new TextDecoder().decode(bytes),
    notes: warning ? [`${name} ${warning}. ${advice}`, ...notes] : notes,
  };
}

export async function exportDocument(
  document: Document,
  name: string,
  context: ServiceContext,
): Promise<ExportedFile> {
  if (document.unread) throw new AlgsmithError("the sheet is too large to be read. Split it up.", "limit");
  return exportSource(sourceOf(document), name, context);
}

export async function exportAlgset(
  { name, job, ...set }: Requests["algsmith/exportAlgset"]["params"],
  context: ServiceContext,
): Promise<ExportedFile> {
  const { algset, problems } = readJob(job);
  if (!algset) throw new AlgsmithError(problemText(problems[0]!));
  return exportSource(generatedSheet({ ...set, algset, hands: context.settings.hands }), name, context);
}

async function exportSource(
  source: Source,
  name: string,
  { settings, platform }: ServiceContext,
): Promise<ExportedFile> {
  const { bytes, notes } = await writeSource(source, name, settings.palette, platform.memoryBudget);
  return { base64: encodeBase64(bytes), notes };
}

export function cellsAt(document: Document, { line }: TextPosition): ReturnType<typeof sectionCells> {
  return sectionCells(sourceOf(document), line);
}

/** Markdown is taken whole, so that its prose is kept. */
function sourceOf({ sheet, exported }: Document): Source {
  const format = sheet.format === "fenced" ? "markdown" : sheet.format;
  return exported?.source ?? { text: sheet.text, format, name: sheet.name };
}

// The package's main entry loads its parts in a way that cannot be bundled.
import * as jsonc from "jsonc-parser/lib/esm/main.js";
import type { AlgsetJob } from "../core/algset/index.js";
import type { FieldEdit, JobDraft } from "../protocol/algsetPanel.js";
import { isRecord } from "../core/util/index.js";

export interface JsonSyntaxError {
  readonly offset: number;
  readonly reason: string;
}

export interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** An empty file is a job with no fields yet. */
export function readDraft(text: string): { readonly draft: JobDraft } | JsonSyntaxError {
  if (text.trim() === "") return { draft: {} };
  try {
    const draft: unknown = JSON.parse(text);
    return isRecord(draft) ? { draft } : { offset: 0, reason: "a job is an object, in braces" };
  } catch {
    // The engine's own message does not always say where.
    const errors: jsonc.ParseError[] = [];
    jsonc.parse(text, errors, { disallowComments: true });
    const [first] = errors;
    const words = first ? jsonc.printParseErrorCode(first.error).split(/(?=[A-Z])/) : ["invalid symbol"];
    return { offset: first?.offset ?? 0, reason: words.join(" ").toLowerCase() };
  }
}

/** `Line 2, column 12: colon expected.` */
export function describeSyntaxError(text: string, { offset, reason }: JsonSyntaxError): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `Line ${lines.length}, column ${lines.at(-1)!.length + 1}: ${reason}.`;
}

/** The text of a new job file. */
export function formatJob(job: AlgsetJob): string {
  return `${JSON.stringify(job, undefined, 2)}\n`;
}

/** The single text replacement that makes these edits. The rest of the file keeps its layout. */
export function replacementFor(text: string, edits: readonly FieldEdit[]): Replacement {
  const edited = edits.reduce(withEdit, text);
  const shorter = Math.min(text.length, edited.length);
  let [start, tail] = [0, 0];
  while (start < shorter && text[start] === edited[start]) start++;
  while (start + tail < shorter && text.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  return { start, end: text.length - tail, text: edited.slice(start, edited.length - tail) };
}

function withEdit(text: string, { path, value }: FieldEdit): string {
  const tree = jsonc.parseTree(text);
  const old = tree && jsonc.findNodeAtLocation(tree, [...path]);
  if (!old && value === undefined) return text;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  // Formatting would spread a row that was written on one line over several.
  const isInPlace = old !== undefined && value !== undefined && typeof value !== "object";
  return jsonc.applyEdits(text, jsonc.modify(text, [...path], value, isInPlace ? {} : { formattingOptions }));
}

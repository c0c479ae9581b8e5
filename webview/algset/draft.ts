import type { FieldPath, JobProblem } from "../../core/algset/index.js";
import type { FieldEdit, JobDraft } from "../../protocol/algsetPanel.js";
import { fieldsOf, isRecord } from "../../core/util/index.js";

export function valueAt(draft: JobDraft, path: FieldPath): unknown {
  return path.reduce<unknown>(
    (value, step) => (typeof value === "object" && value ? (value as JobDraft)[step] : undefined),
    draft,
  );
}

/** A value of the wrong type shows as its JSON, beside the problem that says so. */
export function textAt(draft: JobDraft, path: FieldPath): string {
  const value = valueAt(draft, path) ?? "";
  if (typeof value === "string") return value;
  const isLines = Array.isArray(value) && value.every((line) => typeof line === "string");
  return isLines ? value.join("\n") : JSON.stringify(value);
}

/** The job's own name, or else `title`. */
export function nameOf({ name }: JobDraft, title: string): string {
  return typeof name === "string" && name.trim() ? name : title;
}

export function rowsAt(draft: JobDraft, name: string): readonly unknown[] {
  return Array.isArray(draft[name]) ? draft[name] : [];
}

export function withEdit(draft: JobDraft, { path, value }: FieldEdit): JobDraft {
  return replaceAt(draft, path, value) as JobDraft;
}

/** Sets or clears the favourite of the case with this setup. Clearing the last one removes the field. */
export function favouriteEdit(draft: JobDraft, setup: string, moves: string | null): FieldEdit {
  const path = ["favourites", setup];
  return moves === null ? removalEdit(draft, path) : { path, value: moves };
}

/** Removes a field. The last field of a top-level object takes the object with it. */
export function removalEdit(draft: JobDraft, path: FieldPath): FieldEdit {
  const parent = path.slice(0, -1);
  const siblings = Object.keys(fieldsOf(valueAt(draft, parent))).filter((name) => name !== path.at(-1));
  return { path: parent.length === 1 && siblings.length === 0 ? parent : path };
}

/** Several lines are easier to read in the file as a list. */
export function asLines(text: string): string | string[] {
  return text.includes("\n") ? text.split("\n") : text;
}

/** Converts text to a number only if it round-trips, or the field would change while the user types. */
export function asAmount(text: string): string | number {
  return /^\d/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

export function isAt({ path }: JobProblem, field: FieldPath): boolean {
  return path.length === field.length && field.every((step, index) => step === path[index]);
}

export function placedMessage({ at, message }: JobProblem): string {
  if (!at) return message;
  return at.line > 1 ? `Line ${at.line}, column ${at.column}: ${message}` : `Column ${at.column}: ${message}`;
}

function replaceAt(whole: unknown, [step, ...rest]: FieldPath, value: unknown): unknown {
  if (step === undefined) return value;
  if (Array.isArray(whole))
    return whole.map((row: unknown, index) => (index === step ? replaceAt(row, rest, value) : row));
  const fields = isRecord(whole) ? whole : {};
  const entries = Object.entries({ ...fields, [step]: replaceAt(fields[step], rest, value) });
  return Object.fromEntries(entries.filter(([, content]) => content !== undefined));
}

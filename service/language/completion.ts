import { CompletionItemKind, type CompletionItem } from "vscode-languageserver-types";
import { TRIGGERS, type Trigger } from "../../core/cases/index.js";
import { referenceText } from "../../core/notation/index.js";
import {
  parseOptionsFor,
  readRow,
  SETTING_DEFINITIONS,
  type Sheet,
  type TextPosition,
  type TextRange,
} from "../../core/sheet/index.js";
import { truncate } from "../../core/util/index.js";

export const COMPLETION_TRIGGERS = ["@", " ", "$"];

/**
 * `wasAskedFor` is false when a trigger character, such as a space, caused the request. Only VS Code gets editor
 * commands.
 */
export function completions(
  sheet: Sheet,
  position: TextPosition,
  wasAskedFor = true,
  isVsCode = false,
): CompletionItem[] {
  return [
    ...settingCompletions(sheet, position, isVsCode),
    ...nameCompletions(sheet, position),
    ...triggerCompletions(sheet, position, wasAskedFor),
  ];
}

function settingCompletions(sheet: Sheet, position: TextPosition, isVsCode: boolean): CompletionItem[] {
  const typed = sheet.lineText(position.line).slice(0, position.character);
  const [, name, value] = /^\s*@([a-z]*)(?: +(.*))?$/i.exec(typed) ?? [];
  if (name === undefined) return [];
  if (value === undefined)
    return Array.from(SETTING_DEFINITIONS, ([setting, { description }]) => ({
      label: `@${setting}`,
      kind: CompletionItemKind.Property,
      detail: description,
      textEdit: { range: rangeBefore(position, name.length + 1), newText: `@${setting} ` },
      ...(isVsCode && { command: { title: "Suggest values", command: "editor.action.triggerSuggest" } }),
    }));
  return (SETTING_DEFINITIONS.get(name.toLowerCase())?.examples ?? []).map((example, index) => ({
    label: example,
    kind: CompletionItemKind.EnumMember,
    sortText: String(index).padStart(3, "0"),
    textEdit: { range: rangeBefore(position, value.length), newText: example },
  }));
}

const MAX_NAMES = 2000;

/** After `$`: the labels of the sheet, then the well-known triggers, which are written out. */
function nameCompletions(sheet: Sheet, position: TextPosition): CompletionItem[] {
  const line = sheet.lineText(position.line);
  const typed = /\$(?:\{[^{}]*|[\p{L}\p{N}_-]*)$/u.exec(
    line.slice(Math.max(0, position.character - 200), position.character),
  )?.[0];
  if (typed === undefined) return [];
  const closingBraceLength = typed.startsWith("${") && line[position.character] === "}" ? 1 : 0;
  const range = rangeBefore(
    { ...position, character: position.character + closingBraceLength },
    typed.length + closingBraceLength,
  );
  const opening = typed.startsWith("${") ? "${" : "$";
  const initial = typed.charAt(opening.length).toLowerCase();

  const labelItems = [...sheet.labels.all]
    .filter(
      ([name, algs]) =>
        algs.length === 1 &&
        algs[0]!.place.line !== position.line &&
        !/[{}\n]/.test(name) &&
        name.toLowerCase().includes(initial),
    )
    .slice(0, MAX_NAMES)
    .map(([name, [alg]]) => ({
      label: referenceText(name),
      kind: CompletionItemKind.Function,
      detail: truncate(alg!.place.text.slice(alg!.entry.start, alg!.entry.end), 80),
      filterText: opening + name,
      sortText: `0${name}`,
      textEdit: { range, newText: referenceText(name) },
    }));
  const triggerItems = TRIGGERS.filter(
    ({ name }) => isForCube(sheet, position) && !sheet.labels.all.has(name),
  ).map((trigger) => ({
    ...triggerItem(trigger, range),
    filterText: opening + trigger.name,
    sortText: `1${trigger.name}`,
  }));
  return [...labelItems, ...triggerItems];
}

/** Shorter words may be moves, and Enter after a move must never accept a suggestion. */
const MIN_PREFIX_LENGTH = 3;

/** Where an alg is being written: the triggers that the word so far could name, or all of them on request. */
function triggerCompletions(sheet: Sheet, position: TextPosition, wasAskedFor: boolean): CompletionItem[] {
  if (!isForCube(sheet, position)) return [];
  const typed = sheet.lineText(position.line).slice(0, position.character);
  const start = Math.max(...[" ", "\t", "(", "[", "|"].map((boundary) => typed.lastIndexOf(boundary))) + 1;
  const word = typed.slice(start).toLowerCase();
  const isTooEarly = word === "" ? !wasAskedFor : word.length < MIN_PREFIX_LENGTH;
  if (isTooEarly || !couldTakeMoves(typed.slice(0, start))) return [];
  const matches = TRIGGERS.filter(({ name }) => `-${name}`.includes(`-${word}`));
  return matches.map((trigger) => triggerItem(trigger, rangeBefore(position, position.character - start)));
}

/** The well-known triggers are those of cubes. */
function isForCube(sheet: Sheet, { line }: TextPosition): boolean {
  return sheet.scopeAt(line)?.settings.otherPuzzle === undefined;
}

function triggerItem({ name, title, moves }: Trigger, range: TextRange): CompletionItem {
  return {
    label: name,
    labelDetails: { description: moves },
    kind: CompletionItemKind.Snippet,
    detail: `${title}: ${moves}`,
    textEdit: { range, newText: moves },
  };
}

function couldTakeMoves(before: string): boolean {
  const text = `${before}R'`;
  return !/^\s*[#@]/.test(before) && readRow(text, parseOptionsFor({})).entries.at(-1)?.end === text.length;
}

function rangeBefore(end: TextPosition, length: number): TextRange {
  return { start: { ...end, character: end.character - length }, end };
}

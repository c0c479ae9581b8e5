import type { Diagnostic } from "vscode-languageserver-types";
import type { Edit } from "../../../core/notation/index.js";
import {
  keepsMarkup,
  rangeIn,
  verifyEdits,
  type EditIntent,
  type PlacedText,
  type Sheet,
  type TextEdit,
  type TextRange,
} from "../../../core/sheet/index.js";

/** A cursor or a selection in a sheet. */
export interface ActionCursor {
  readonly sheet: Sheet;
  readonly range: TextRange;
  /** Whether the editor has our own commands, the Transform… picker among them. */
  readonly hasPicker?: boolean;
}

export interface SheetAction {
  readonly title: string;
  /** An LSP code action kind, which a keybinding can ask for. */
  readonly kind: string;
  readonly edits?: () => TextEdit[];
  /** Whether the edits are too slow to compute before the user picks the action. */
  readonly isSlow?: boolean;
  /** Run after the edits. */
  readonly command?: { command: string; arguments?: unknown[] };
  /** The diagnostic that this action fixes. */
  readonly diagnostic?: Diagnostic;
  readonly isPreferred?: boolean;
}

/** VS Code keeps a command's arguments only until it next asks for actions, so these commands take none. */
export function commandAction(title: string, kind: string, name: string): SheetAction {
  return { title, kind, command: { command: `algsmith.${name}` } };
}

export function textEdit(place: PlacedText, edit: Edit): TextEdit {
  return { range: rangeIn(place, edit), newText: edit.text };
}

export interface PlannedEdits extends EditIntent {
  readonly edits: TextEdit[];
}

/** Actions are listed at every cursor move, so in a longer sheet only the chosen action is verified. */
const MAX_LINES_TO_REREAD = 100;

/** Offers the action only if its edits change something and the edited sheet parses as intended. */
export function verifiedAction(sheet: Sheet, action: SheetAction, plan: PlannedEdits): SheetAction[] {
  if (plan.edits.length === 0 || !keepsMarkup(sheet, plan.edits)) return [];
  const verify = (): TextEdit[] | undefined => verifyEdits(sheet, plan.edits, plan);
  if (sheet.lineCount > MAX_LINES_TO_REREAD)
    return [{ ...action, isSlow: true, edits: () => verify() ?? [] }];
  return verify() ? [{ ...action, edits: () => plan.edits }] : [];
}

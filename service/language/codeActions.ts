import type { CodeAction, CodeActionContext, WorkspaceEdit } from "vscode-languageserver-types";
import { findLinks, placeExcerpt, readLink } from "../../core/exchange/index.js";
import { isFreeText, keepsMarkup, rangeIn, rangesOverlap, type TextRange } from "../../core/sheet/index.js";
import { catchFailure } from "../../core/util/index.js";
import type { ActionCursor, SheetAction } from "./actions/action.js";
import { extractName, inlineName } from "./actions/names.js";
import { quickFixes } from "./actions/quickFixes.js";
import { transformActions } from "./actions/transforms.js";
import type { Document } from "./documents.js";
import type { EditorCapabilities } from "./editor.js";
import { finderActions, searchActions } from "./search/actions.js";
import { solveActions } from "./solves/actions.js";

/** Identifies an action for `codeAction/resolve`. */
export interface ActionAddress {
  readonly uri: string;
  readonly version: number;
  readonly range: TextRange;
  readonly hasPicker: boolean;
  readonly index: number;
}

const PROVIDERS = [
  quickFixes,
  solveActions,
  linkActions,
  transformActions,
  extractName,
  inlineName,
  finderActions,
  searchActions,
];

export function actionsAt(cursor: ActionCursor): SheetAction[] {
  return PROVIDERS.flatMap((provider) => provider(cursor));
}

/** Slow edits, for a long selection or a long alg, are left to `codeAction/resolve` if the editor supports it. */
export function codeActions(
  { sheet, uri, version }: Document,
  selection: TextRange,
  { only }: CodeActionContext,
  editor: EditorCapabilities,
): CodeAction[] {
  const range = editor.isAlgsmith ? selection : withoutBlockCursor(selection);
  const isLong = range.end.line - range.start.line > 10;
  // A keybinding may ask for any transform by its kind.
  const hasPicker = editor.isAlgsmith && !only?.some((kind) => kind.startsWith("refactor.rewrite."));
  return actionsAt({ sheet, range, hasPicker }).flatMap((action, index) => {
    const { title, kind, diagnostic, isPreferred, command, edits, isSlow } = action;
    if (only?.length && !only.some((wanted) => isOfKind(kind, wanted))) return [];
    return {
      title,
      kind,
      ...(diagnostic && { diagnostics: [diagnostic] }),
      ...(isPreferred && { isPreferred }),
      ...(command && { command: { title, ...command } }),
      ...(edits &&
        (editor.resolvesActions && (isLong || isSlow)
          ? { data: { uri, version, range, hasPicker, index } satisfies ActionAddress }
          : { edit: { changes: { [uri]: edits() } } })),
    };
  });
}

/** Kinds are dotted paths, and the empty kind matches all of them. */
function isOfKind(kind: string, wanted: string): boolean {
  return wanted === "" || `${kind}.`.startsWith(`${wanted}.`);
}

/** Helix's cursor is a selection of one character. */
function withoutBlockCursor({ start, end }: TextRange): TextRange {
  const isCursor = start.line === end.line && end.character === start.character + 1;
  return { start, end: isCursor ? start : end };
}

export function resolveCodeAction(
  { sheet, uri, version }: Document,
  address: ActionAddress,
): WorkspaceEdit | undefined {
  if (version !== address.version) return undefined;
  const edits = actionsAt({ ...address, sheet })[address.index]?.edits;
  return edits && { changes: { [uri]: edits() } };
}

/** Turns the Twizzle or alg.cubing.net link under the cursor into its alg. */
function linkActions({ sheet, range }: ActionCursor): SheetAction[] {
  const { line } = range.start;
  const place = { line, text: sheet.lineText(line) };
  const link = isFreeText(sheet.format)
    ? findLinks(place.text).find((span) => rangesOverlap(rangeIn(place, span), range))
    : undefined;
  if (!link) return [];
  const read = catchFailure(() => readLink(place.text.slice(link.start, link.end)));
  if (!read.ok) return [];
  // In Markdown's HTML, a link inside a tag is an attribute's value, so leave it.
  if (/<\w[^<>]*$/.test(place.text.slice(0, link.start))) return [];
  const edits = [placeExcerpt(sheet, rangeIn(place, link), read.value)];
  if (!keepsMarkup(sheet, edits)) return [];
  return [{ title: "Turn this link into an alg", kind: "refactor.rewrite", edits: () => edits }];
}

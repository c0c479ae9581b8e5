import * as vscode from "vscode";
import { AlgsmithError, fail, ok, type Result } from "../../core/util/index.js";
import {
  FromCompareSchema,
  MAX_COMPARED,
  type Comparison,
  type FromCompare,
  type ToCompare,
} from "../../protocol/compare.js";
import { attempt, command, inform } from "../commands.js";
import type { Context } from "../context.js";
import { openPage, type Channel } from "../panels/channel.js";
import { SinglePanel } from "../panels/single.js";
import type { Server } from "../server.js";
import { focusedSheet } from "../sheets/activeSheet.js";
import { fileNameOf } from "../sheets/document.js";
import { editorRange, selectionsIn } from "../sheets/edits.js";
import { focusSheet, openSheet } from "../sheets/showing.js";
import { nearestOffset } from "./nearest.js";

/** Each window has one comparison panel, which every new comparison reuses. */
export function registerCompare({ extensionUri, server }: Context): vscode.Disposable {
  /** Undefined after a reload, when the page shows the comparison that it saved. */
  let comparison: Comparison | undefined;
  const single = new SinglePanel({ viewType: "algsmith.compare", title: "Compare Algs", connect });

  function connect(panel: vscode.WebviewPanel): Channel<ToCompare> {
    return openPage<FromCompare, ToCompare>(panel, {
      extensionUri,
      name: "compare",
      accepts: FromCompareSchema,
      settings: ({ palette, hands }) => [{ type: "settings", palette, hands }],
      receive: (message) =>
        message.type === "ready" ? send() : attempt("go to the alg", () => goTo(message, panel)),
    });
  }

  function send(): void {
    if (comparison) single.current?.view.post({ type: "comparison", comparison });
  }

  async function compare(): Promise<void> {
    const selected = await selectedComparison(server);
    if (!selected.ok) return void inform(selected.message);
    comparison = selected.value;
    send();
    if (!single.current?.panel.visible) single.reveal(undefined, true);
  }

  return vscode.Disposable.from(single, command("algsmith.compareAlgs", "compare the algs", compare));
}

const ADVICE = "Select two or more algs to compare, or put the cursor on one that has alternatives.";

/** The algs selected in the active editor, or why there is nothing to compare. */
async function selectedComparison(server: Server): Promise<Result<Comparison>> {
  const editor = focusedSheet(server);
  if (!editor) return fail(`Open a sheet first. ${ADVICE}`);
  const { document } = editor;
  const { uri, ranges } = selectionsIn(editor);
  const selected = await server.request("algsmith/selectedAlgs", { uri, ranges, orAlternatives: true });
  const { algs = [], unreadable = 0, otherAlg } = selected ?? {};
  if (algs.length < 2 && otherAlg) return fail("Only the algs of cubes can be compared.");
  if (algs.length < 2)
    return fail(unreadable > 0 ? `An alg with an error cannot be compared. ${ADVICE}` : ADVICE);

  return ok({
    uri,
    fileName: fileNameOf(document.uri),
    algs: algs
      .slice(0, MAX_COMPARED)
      .map((alg) => ({ ...alg, source: document.getText(editorRange(alg.range)) })),
    unreadable,
    leftOut: Math.max(0, algs.length - MAX_COMPARED),
  });
}

async function goTo(
  { uri, start, source }: Extract<FromCompare, { type: "algPicked" }>,
  panel: vscode.WebviewPanel,
): Promise<void> {
  const document = await openSheet(uri);
  const near = document.offsetAt(new vscode.Position(start.line, start.character));
  const offset = nearestOffset(document.getText(), source, near);
  if (offset === undefined) throw new AlgsmithError("it has changed since it was compared.");
  const [from, to] = [document.positionAt(offset), document.positionAt(offset + source.length)];
  await focusSheet(uri, { start: from, end: to }, panel);
}

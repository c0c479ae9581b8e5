import type * as vscode from "vscode";
import { PATTERNS } from "../../core/cases/index.js";
import { FromPatternsSchema, type FromPatterns, type ToPatterns } from "../../protocol/patterns.js";
import type { Context } from "../context.js";
import { openPage, type DisposableLike } from "../panels/channel.js";
import { registerSinglePanel } from "../panels/single.js";
import { Inserter, insertExcerpt } from "../sheets/insertion.js";

/** The gallery keeps the focus and stays in view, so that several patterns can be picked in a row. */
export function registerPatterns({ extensionUri, activeSheet }: Context): vscode.Disposable {
  function connect(panel: vscode.WebviewPanel): DisposableLike {
    const inserter = new Inserter(activeSheet, panel);
    return openPage<FromPatterns, ToPatterns>(panel, {
      extensionUri,
      name: "patterns",
      accepts: FromPatternsSchema,
      settings: ({ palette }) => [{ type: "palette", palette }],
      receive(message) {
        if (message.type === "ready") return;
        const pattern = PATTERNS.find(({ name, size }) => name === message.name && size === message.size);
        if (!pattern) return;
        const excerpt = { size: pattern.size, text: `${pattern.name}: ${pattern.alg}` };
        inserter.add("the pattern", message, async () => insertExcerpt(await inserter.showSheet(), excerpt));
      },
    });
  }

  return registerSinglePanel({
    command: "algsmith.openPatterns",
    viewType: "algsmith.patterns",
    title: "Pattern Gallery",
    connect,
  });
}

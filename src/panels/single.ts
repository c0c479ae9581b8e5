// Panels of which each window has at most one.
import * as v from "valibot";
import * as vscode from "vscode";
import { disposeWith, type DisposableLike } from "./channel.js";

interface PanelKind<View, Saved> {
  readonly viewType: string;
  readonly title: string;
  readonly options?: vscode.WebviewPanelOptions;
  /** What the page must have saved for its panel to be restored after a reload. */
  readonly saved?: v.GenericSchema<Saved>;
  /** Loads the page. */
  readonly connect: (panel: vscode.WebviewPanel, saved: Saved) => View;
}

/** Holds a window's only panel of a kind, and restores it after a reload. */
export class SinglePanel<View, Saved = unknown> extends vscode.Disposable {
  current: { readonly panel: vscode.WebviewPanel; readonly view: View } | undefined;

  constructor(private readonly kind: PanelKind<View, Saved>) {
    super(() => void serializer.dispose());
    const serializer = vscode.window.registerWebviewPanelSerializer(kind.viewType, {
      deserializeWebviewPanel: (panel, saved: Saved) => {
        if (!kind.saved || v.is(kind.saved, saved)) this.adopt(panel, saved);
        else panel.dispose();
        return Promise.resolve();
      },
    });
  }

  /** Opens or reveals the panel: by default beside the active editor, which it never covers. */
  reveal(saved: Saved, preserveFocus: boolean, viewColumn = vscode.ViewColumn.Beside): View {
    const { viewType, title, options } = this.kind;
    if (!this.current) {
      const panel = vscode.window.createWebviewPanel(viewType, title, { viewColumn, preserveFocus }, options);
      return this.adopt(panel, saved);
    }
    const { panel, view } = this.current;
    const wouldCoverSheet =
      panel.viewColumn && panel.viewColumn === vscode.window.activeTextEditor?.viewColumn;
    panel.reveal(wouldCoverSheet ? viewColumn : panel.viewColumn, preserveFocus);
    return view;
  }

  private adopt(panel: vscode.WebviewPanel, saved: Saved): View {
    this.current?.panel.dispose();
    this.current = { panel, view: this.kind.connect(panel, saved) };
    panel.onDidDispose(() => (this.current = undefined));
    return this.current.view;
  }
}

/** How long to wait for a tab to be restored. A tab that outlived its extension host never is. */
const MAX_RESTORE_MS = 5000;

/** Registers a single panel with a command that opens or reveals it. What `connect` returns is disposed with it. */
export function registerSinglePanel(
  kind: PanelKind<DisposableLike, unknown> & { readonly command: string },
): vscode.Disposable {
  const { command, viewType, connect } = kind;
  let onAdopted: (() => void) | undefined;
  /** Only a tab from before this activation can be waiting to be restored. */
  let hasHadPanel = false;
  let restoring: Promise<void> | undefined;
  const single = new SinglePanel({
    ...kind,
    connect(panel, saved) {
      hasHadPanel = true;
      disposeWith(panel, connect(panel, saved));
      onAdopted?.();
    },
  });

  /** After a reload, VS Code hands a panel back only once its tab comes into view. */
  async function restore(tab: vscode.Tab): Promise<void> {
    const adopted = new Promise<void>((resolve) => {
      onAdopted = resolve;
      setTimeout(resolve, MAX_RESTORE_MS);
    });
    await revealTab(tab);
    await adopted;
    const dead = single.current ? undefined : findWebviewTab(viewType);
    if (dead) await vscode.window.tabGroups.close(dead);
  }

  async function open(): Promise<void> {
    const { Active, Beside } = vscode.ViewColumn;
    const sheetColumn = vscode.window.activeTextEditor?.viewColumn;
    const tab = hasHadPanel ? undefined : findWebviewTab(viewType);
    if (tab) await (restoring ??= restore(tab).finally(() => (restoring = undefined)));
    // Restoring takes the focus from the sheet, so `reveal` cannot see that the panel covers it.
    const restored = tab && single.current?.panel;
    if (restored && restored.viewColumn === sheetColumn) restored.reveal(Beside);
    else single.reveal(undefined, false, sheetColumn ? Beside : Active);
  }

  return vscode.Disposable.from(single, vscode.commands.registerCommand(command, open));
}

const GROUP_ORDINALS = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

/** VS Code puts a prefix of its own before a tab's view type. */
function findWebviewTab(viewType: string): vscode.Tab | undefined {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .find(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType));
}

/** Uses workbench commands, because the tab API can close a tab but not show one. */
async function revealTab(tab: vscode.Tab): Promise<void> {
  const { viewColumn, tabs } = tab.group;
  const ordinal = GROUP_ORDINALS[viewColumn - 1] ?? "Last";
  await vscode.commands.executeCommand(`workbench.action.focus${ordinal}EditorGroup`);
  await vscode.commands.executeCommand("workbench.action.openEditorAtIndex", tabs.indexOf(tab));
}

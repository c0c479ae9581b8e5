import type * as vscode from "vscode";
import { registerAlgsets } from "./algset/register.js";
import { registerCases } from "./cases/register.js";
import { registerChecked } from "./checked/register.js";
import { registerCompare } from "./compare/register.js";
import { registerExchange } from "./exchange/register.js";
import { registerFiles } from "./files/register.js";
import { registerFinders } from "./finders/register.js";
import { registerFmc } from "./fmc/register.js";
import { registerGrids } from "./grids/register.js";
import { showInlinePictures } from "./inlinePictures.js";
import { extendMarkdown, type MarkdownExtension } from "./markdown/register.js";
import { registerPatterns } from "./patterns/register.js";
import { registerPractice } from "./practice/register.js";
import { registerPreview } from "./preview/register.js";
import type { Runtime } from "./runtime.js";
import { registerSearch } from "./search/register.js";
import { Server } from "./server.js";
import { registerSharing } from "./sharing/register.js";
import { ActiveSheet } from "./sheets/activeSheet.js";
import { registerFixAll } from "./sheets/fixAll.js";
import { CubeFeed } from "../client/cubeFeed.js";
import { registerSmartCube } from "./smartCube/register.js";
import { currentHold } from "./smartCube/settings.js";
import { registerSolver } from "./solver/register.js";
import { registerState } from "./state/register.js";
import { registerTemplates } from "./templates/register.js";
import { registerTransforms } from "./transform/register.js";
import { registerWalkthrough } from "./walkthrough.js";
import { registerWorkbooks } from "./workbook/provider.js";

const FEATURES = [
  registerFiles,
  registerChecked,
  registerPreview,
  registerCompare,
  registerPatterns,
  registerCases,
  registerState,
  registerSolver,
  registerSharing,
  registerSearch,
  registerFinders,
  registerFmc,
  registerExchange,
  registerGrids,
  registerAlgsets,
  registerTemplates,
  registerTransforms,
  registerFixAll,
  registerWorkbooks,
  showInlinePictures,
];

let running: Server | undefined;

/** Runs in every window, so it must not start the server. The Markdown preview reads the return value. */
export function activateIn(context: vscode.ExtensionContext, runtime: Runtime): MarkdownExtension {
  const server = (running = new Server(context, runtime));
  const activeSheet = new ActiveSheet(server);
  const feed = new CubeFeed(currentHold());
  const { extensionUri, globalState, workspaceState } = context;
  const shared = { extensionUri, globalState, workspaceState, runtime, server, activeSheet };
  context.subscriptions.push(
    activeSheet,
    registerSmartCube(shared, feed),
    registerPractice(context, server, feed, activeSheet),
    registerWalkthrough(context),
    ...FEATURES.map((register) => register(shared)),
  );
  return extendMarkdown(context);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

import * as vscode from "vscode";
import {
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  type BaseLanguageClient,
  type ClientCapabilities,
  type DynamicFeature,
  type FeatureState,
  type ServerCapabilities,
  type StaticFeature,
} from "vscode-languageclient";
import { WHOLE_MARKDOWN } from "../../protocol/documents.js";
import type { ForeignDocuments } from "./foreignDocuments.js";

/**
 * Syncs foreign documents with the server one by one: a selector for their languages would send it every README.
 * As a feature of the client, it is set up again whenever the server restarts.
 */
export class ForeignSync implements StaticFeature {
  private readonly providers = new Map<vscode.TextDocument, vscode.Disposable>();
  private listeners: vscode.Disposable | undefined;

  constructor(
    private readonly client: BaseLanguageClient,
    private readonly foreign: ForeignDocuments,
  ) {}

  /** Tells the server that this editor has Algsmith's commands. */
  fillClientCapabilities(capabilities: ClientCapabilities): void {
    capabilities.experimental = { algsmithCommands: true };
  }

  initialize(capabilities: ServerCapabilities): void {
    this.listeners = vscode.Disposable.from(
      this.foreign.onDidChange((document) => {
        this.close(document);
        this.open(document, capabilities);
      }),
      this.foreign.onDidEdit((event) => this.edit(event)),
    );
    for (const document of this.foreign.documents) this.open(document, capabilities);
  }

  getState(): FeatureState {
    return { kind: "static" };
  }

  clear(): void {
    this.listeners?.dispose();
    vscode.Disposable.from(...this.providers.values()).dispose();
    this.providers.clear();
  }

  private open(document: vscode.TextDocument, capabilities: ServerCapabilities): void {
    const { client } = this;
    const extent = this.foreign.extentOf(document);
    if (!extent) return;
    const { textDocument } = client.code2ProtocolConverter.asOpenTextDocumentParams(document);
    if (extent === "whole" && document.languageId === "markdown") textDocument.languageId = WHOLE_MARKDOWN;
    this.logFailure(client.sendNotification(DidOpenTextDocumentNotification.type, { textDocument }));
    this.providers.set(document, registerProviders(client, capabilities, document));
  }

  private edit(event: vscode.TextDocumentChangeEvent): void {
    const { uri, version } = event.document;
    const params = this.client.code2ProtocolConverter.asChangeTextDocumentParams(event, uri, version);
    this.logFailure(this.client.sendNotification(DidChangeTextDocumentNotification.type, params));
  }

  private close(document: vscode.TextDocument): void {
    this.providers.get(document)?.dispose();
    if (!this.providers.delete(document)) return;
    const params = this.client.code2ProtocolConverter.asCloseTextDocumentParams(document);
    this.logFailure(this.client.sendNotification(DidCloseTextDocumentNotification.type, params));
  }

  private logFailure(sending: Promise<void>): void {
    sending.catch((error: unknown) => this.client.error("A file did not reach the server.", error, false));
  }
}

/** VS Code merges the results of all providers of these features, so ours hide nothing of the file's language. */
const MERGED_FEATURES = {
  "textDocument/hover": "hoverProvider",
  "textDocument/codeAction": "codeActionProvider",
  "textDocument/codeLens": "codeLensProvider",
  "textDocument/inlayHint": "inlayHintProvider",
  "textDocument/definition": "definitionProvider",
  "textDocument/references": "referencesProvider",
} as const;

/** The extra features would compete with a language's own, but plain text has none. Formatting is never offered. */
const PLAIN_TEXT_FEATURES = {
  ...MERGED_FEATURES,
  "textDocument/completion": "completionProvider",
  "textDocument/rename": "renameProvider",
  "textDocument/documentSymbol": "documentSymbolProvider",
  "textDocument/foldingRange": "foldingRangeProvider",
  "textDocument/semanticTokens": "semanticTokensProvider",
} as const;

/** Offers the server's features in one document. */
function registerProviders(
  client: BaseLanguageClient,
  capabilities: ServerCapabilities,
  { languageId, uri }: vscode.TextDocument,
): vscode.Disposable {
  const id = crypto.randomUUID();
  // A glob has no escapes, so `?` stands in for each character that has a meaning in one.
  const pattern = uri.fsPath.replaceAll("\\", "/").replace(/[*[\]{}]/g, "?");
  const documentSelector = [{ language: languageId, scheme: uri.scheme, pattern }];
  const features = Object.entries(languageId === "plaintext" ? PLAIN_TEXT_FEATURES : MERGED_FEATURES).map(
    ([method, name]) => {
      // The client's overloads take only one literal method at a time.
      const feature = client.getFeature(method as "textDocument/hover") as DynamicFeature<object>;
      const options = capabilities[name];
      feature.register({
        id,
        registerOptions: { ...(typeof options === "object" && options), documentSelector },
      });
      return feature;
    },
  );
  return new vscode.Disposable(() => features.forEach((feature) => feature.unregister(id)));
}

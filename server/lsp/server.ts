import {
  CodeActionTriggerKind,
  CompletionTriggerKind,
  LSPErrorCodes,
  ResponseError,
  SemanticTokensBuilder,
  type CodeActionParams,
  type Connection,
  type SemanticTokens,
} from "vscode-languageserver";
import { layoutEdits, type Sheet } from "../../core/sheet/index.js";
import { isRecord } from "../../core/util/index.js";
import type { Notifications } from "../../protocol/requests.js";
import { readSettings } from "../../protocol/settings.js";
import { hover } from "../../service/language/annotations/hover.js";
import { inlayHints } from "../../service/language/annotations/inlayHints.js";
import { codeActions, resolveCodeAction, type ActionAddress } from "../../service/language/codeActions.js";
import { codeLenses } from "../../service/language/codeLenses.js";
import { completions } from "../../service/language/completion.js";
import { diagnosticsOf } from "../../service/language/diagnostics.js";
import type { Document } from "../../service/language/documents.js";
import { definitions, nameAt, references, rename } from "../../service/language/names.js";
import { flatSymbols, foldingRanges, symbols } from "../../service/language/outline.js";
import { semanticTokens, TOKEN_TYPES } from "../../service/language/semanticTokens.js";
import type { Service } from "../../service/service.js";
import { serveService } from "../platform/serveService.js";
import { capabilitiesFor, editorOf } from "./capabilities.js";

const TYPING_PAUSE_MS = 400;

/** Runs a task after the messages that have already arrived. Only Node can do so without a timer. */
const defer: (task: () => void) => unknown =
  "setImmediate" in globalThis ? globalThis.setImmediate : setTimeout;

/** Connects each LSP message to its feature. Nothing about cubes is decided here. */
export class LanguageServer {
  private readonly unpublished = new Set<string>();
  private editor = editorOf({});

  constructor(
    private readonly connection: Connection,
    private readonly service: Service,
  ) {}

  listen(): void {
    this.trackEditor();
    this.trackDocuments();
    this.answerStandardRequests();
    this.answerRequestsAboutNames();
    this.service.refreshHints = () => this.refreshHints();
    serveService(this.connection, this.service);
    this.connection.listen();
  }

  private trackEditor(): void {
    const { connection } = this;
    connection.onInitialize(({ capabilities, initializationOptions }) => {
      this.editor = editorOf(capabilities);
      this.service.settings = readSettings(initializationOptions);
      return { capabilities: capabilitiesFor(this.editor), serverInfo: { name: "algsmith" } };
    });
    connection.onDidChangeConfiguration(({ settings }) => {
      // Helix sends our section alone, and some editors send nothing as soon as they have started us.
      if (!isRecord(settings) || Object.keys(settings).length === 0) return;
      this.service.settings = readSettings(settings.algsmith ?? settings);
      this.refreshHints();
    });
  }

  private trackDocuments(): void {
    const { connection } = this;
    const { documents } = this.service;
    connection.onDidOpenTextDocument(({ textDocument }) => {
      documents.open(textDocument);
      // An editor that is starting up may have asked for hints before it sent the text.
      this.refreshHints();
      this.publishSoon(textDocument.uri);
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      documents.change(uri, version, contentChanges);
      this.publishSoon(uri);
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      documents.close(uri);
      this.publishSoon(uri);
    });
  }

  private refreshHints(): void {
    if (this.editor.refreshesHints) this.connection.languages.inlayHint.refresh().catch(() => undefined);
  }

  /** Edits that arrive together are checked once. */
  private publishSoon(uri: string): void {
    if (this.unpublished.has(uri)) return;
    this.unpublished.add(uri);
    defer(() => {
      this.unpublished.delete(uri);
      const document = this.service.documents.get(uri);
      const diagnostics = document ? diagnosticsOf(document) : [];
      void this.connection.sendDiagnostics({ uri, version: document?.version, diagnostics });
      if (!this.editor.isAlgsmith) return;
      const counts = document ? (document.exported ?? document).sheet.counts() : null;
      const checked: Notifications["algsmith/checked"] = { uri, counts };
      void this.connection.sendNotification("algsmith/checked", checked);
    });
  }

  private answerStandardRequests(): void {
    const { connection, service } = this;
    const { languages } = connection;
    connection.onHover(
      this.forDocument(({ sheet }, { position }) => hover(sheet, position, service.settings, this.editor)),
    );
    connection.onCompletion(
      this.forDocument(({ sheet }, { position, context }) => {
        const wasAskedFor = !context || context.triggerKind === CompletionTriggerKind.Invoked;
        // Triggers are offered only once a word is too long to be a move, so each letter must ask again.
        return {
          isIncomplete: true,
          items: completions(sheet, position, wasAskedFor, this.editor.isAlgsmith),
        };
      }),
    );
    connection.onDocumentFormatting(this.forDocument(({ sheet }) => layoutEdits(sheet)));
    connection.onCodeLens(this.forDocument((document) => codeLenses(document, this.editor)));
    connection.onDocumentSymbol(
      this.forDocument(({ sheet, uri }) =>
        this.editor.nestsSymbols ? symbols(sheet) : flatSymbols(sheet, uri),
      ),
    );
    connection.onFoldingRanges(this.forDocument(({ sheet }) => foldingRanges(sheet)));
    const actions = this.forDocument((document, { range, context }: CodeActionParams) =>
      codeActions(document, range, context, this.editor),
    );
    connection.onCodeAction(async (params, cancellation) => {
      // The light bulb asks after every key. Searching for fixes waits until the typing stops, which cancels the rest.
      const { triggerKind, diagnostics: problems } = params.context;
      if (triggerKind === CodeActionTriggerKind.Automatic && problems.length > 0)
        await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      return cancellation.isCancellationRequested ? null : actions(params);
    });
    connection.onCodeActionResolve((action) => {
      const address = action.data as ActionAddress | undefined;
      const document = address && this.service.documents.get(address.uri);
      const edit = document && resolveCodeAction(document, address);
      return edit ? { ...action, edit } : action;
    });
    languages.inlayHint.on(async (params) => {
      // The Practice panel says what is wrong with a file that cannot be read.
      const reps = await service.store.reps().catch(() => []);
      const document = service.documents.get(params.textDocument.uri);
      return document ? inlayHints(document.sheet, params.range, service.settings, reps) : null;
    });
    languages.semanticTokens.on(this.forDocument(({ sheet }) => encodeTokens(sheet, 0, sheet.lineCount)));
    languages.semanticTokens.onRange(
      this.forDocument(({ sheet }, { range }) => encodeTokens(sheet, range.start.line, range.end.line)),
    );
  }

  private answerRequestsAboutNames(): void {
    const { connection } = this;
    connection.onDefinition(
      this.forDocument(({ sheet, uri }, { position }) =>
        definitions(sheet, position).map((range) => ({ uri, range })),
      ),
    );
    connection.onReferences(
      this.forDocument(({ sheet, uri }, { position, context }) =>
        references(sheet, position, context.includeDeclaration).map((range) => ({ uri, range })),
      ),
    );
    connection.onPrepareRename(
      this.forDocument(({ sheet }, { position }) => {
        const found = nameAt(sheet, position);
        return found && { range: found.range, placeholder: found.name };
      }),
    );
    connection.onRenameRequest(
      this.forDocument(({ sheet, uri }, { position, newName }) => {
        const edits = rename(sheet, position, newName);
        if (!edits.ok) throw new ResponseError(LSPErrorCodes.RequestFailed, edits.message);
        return { changes: { [uri]: edits.value } };
      }),
    );
  }

  /** A handler for a request about a document, which answers null when that is not open. */
  private forDocument<Params extends { textDocument: { uri: string } }, Result>(
    handle: (document: Document, params: Params) => Result | undefined,
  ): (params: Params) => Result | null {
    return (params) => {
      const document = this.service.documents.get(params.textDocument.uri);
      return (document && handle(document, params)) ?? null;
    };
  }
}

function encodeTokens(sheet: Sheet, firstLine: number, lastLine: number): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const { line, character, length, type } of semanticTokens(sheet, firstLine, lastLine)) {
    builder.push(line, character, length, TOKEN_TYPES.indexOf(type), 0);
  }
  return { data: builder.build().data };
}

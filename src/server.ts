import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { AlgsmithError, fail, isRecord, unwrap, type Result } from "../core/util/index.js";
import type { RunJob } from "../protocol/jobs.js";
import type { Notifications, Requests } from "../protocol/requests.js";
import { command } from "./commands.js";
import { ForeignDocuments } from "./files/foreignDocuments.js";
import type { Runtime } from "./runtime.js";
import { onSettingsChange } from "./settings.js";
import { assertNotMisread, REFUSE_EDIT } from "./sheets/document.js";

/** Messages for users, keyed by `vscode-jsonrpc` error code. */
const CONNECTION_ERRORS = new Map<unknown, string>([
  [-32097, "the language server stopped in the meantime. Try again."],
  [-32096, "the language server has stopped. Run “Algsmith: Restart Language Server”."],
]);

/** The language server, which starts when it is first needed. */
export class Server {
  readonly foreignDocuments: ForeignDocuments;
  private client: BaseLanguageClient | undefined;
  private readonly subscriptions: ((client: BaseLanguageClient) => void)[] = [];
  private started: Promise<BaseLanguageClient> | undefined;

  constructor(
    context: vscode.ExtensionContext,
    private readonly runtime: Runtime,
  ) {
    this.foreignDocuments = new ForeignDocuments(context);
    const startFor = (document: vscode.TextDocument): void => {
      // The client reports a failure to start itself.
      if (this.serves(document)) this.start().catch(() => undefined);
    };
    context.subscriptions.push(
      command("algsmith.restartServer", "restart the language server", () => this.restart()),
      command(REFUSE_EDIT, "edit", () => assertNotMisread(vscode.window.activeTextEditor!.document)),
      this.foreignDocuments.onDidChange(startFor),
      vscode.workspace.onDidOpenTextDocument(startFor),
      onSettingsChange(() => {
        if (!this.client?.isRunning()) return;
        const settings = { algsmith: vscode.workspace.getConfiguration("algsmith") };
        void this.client.sendNotification("workspace/didChangeConfiguration", { settings });
      }),
    );
    vscode.workspace.textDocuments.forEach(startFor);
  }

  async stop(): Promise<void> {
    if (this.client?.isRunning()) await this.client.stop();
  }

  serves(document: vscode.TextDocument): boolean {
    return document.languageId === "alg" || this.foreignDocuments.extentOf(document) !== undefined;
  }

  /** Throws a failure as an `AlgsmithError`. */
  async request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]["params"],
  ): Promise<Requests[Method]["result"]> {
    return unwrap(await this.tryRequest(method, params));
  }

  /** Like `request`, but returns a failure as a `Result`. Still rejects if the connection is lost. */
  tryRequest<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]["params"],
  ): Promise<Result<Requests[Method]["result"]>> {
    return this.withClient((client) => client.sendRequest(method, params));
  }

  readonly runJob: RunJob = (job, listener = {}) =>
    this.withClient(async (client) => {
      // Imported here, so that activation does not load the RPC library.
      const { requestJob } = await import("../protocol/jobRpc.js");
      return requestJob(client, job, listener);
    }).catch((error: unknown) => fail(`The search did not finish: ${(error as Error).message}`, "system"));

  /** Subscribes to a notification without starting the server. */
  listen<Method extends keyof Notifications>(
    method: Method,
    handle: (params: Notifications[Method]) => void,
  ): void {
    const subscribe = (client: BaseLanguageClient): void => void client.onNotification(method, handle);
    if (this.client) subscribe(this.client);
    else this.subscriptions.push(subscribe);
  }

  private async withClient<Value>(use: (client: BaseLanguageClient) => Promise<Value>): Promise<Value> {
    try {
      return await use(await this.start());
    } catch (error) {
      const cause = isRecord(error) ? CONNECTION_ERRORS.get(error.code) : undefined;
      throw cause === undefined ? error : new AlgsmithError(cause, "system");
    }
  }

  /** The client restarts a server that dies, but gives up on one that does so five times in three minutes. */
  private async restart(): Promise<void> {
    await this.started?.catch(() => (this.started = undefined));
    await this.stop();
    await (await this.start()).start();
  }

  private start(): Promise<BaseLanguageClient> {
    // Loading the client's library is much of the cost of activation, which a plain README need not pay.
    return (this.started ??= import("./client.js").then(async ({ createClient }) => {
      const client = (this.client = await createClient(this.runtime, this.foreignDocuments));
      for (const subscribe of this.subscriptions) subscribe(client);
      await client.start();
      return client;
    }));
  }
}

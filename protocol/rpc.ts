// Requests over anything that can post and receive messages: a panel, a web worker or a socket.
// package.json maps `#jsonrpc` to the build of vscode-jsonrpc for Node or for the browser.
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  createMessageConnection,
  Emitter,
  ErrorCodes,
  ResponseError,
  type Message,
  type MessageConnection,
} from "#jsonrpc";
import { readParams, type RequestsOf, type RequestTable, type RpcMessage } from "./requestTable.js";

type Post = (message: RpcMessage) => void;

/** One end of a connection. Its owner passes it each `RpcMessage` that arrives. */
export interface RpcEnd {
  readonly receive: (message: RpcMessage) => void;
}

export interface RpcClient<Table extends RequestTable> extends RpcEnd {
  /** Rejects with the message of whatever the handler threw. */
  readonly request: <Method extends keyof Table & string>(
    method: Method,
    params: RequestsOf<Table>[Method]["params"],
  ) => Promise<RequestsOf<Table>[Method]["result"]>;
}

export type RpcHandlers<Table extends RequestTable> = {
  readonly [Method in keyof Table]: (
    params: RequestsOf<Table>[Method]["params"],
  ) => RequestsOf<Table>[Method]["result"] | Promise<RequestsOf<Table>[Method]["result"]>;
};

/** Request ids start again in a reloaded page, so each client has a session, and ignores the answers of any other. */
export function createRpcClient<Table extends RequestTable>(post: Post): RpcClient<Table> {
  const { connection, receive } = openSession(Math.random(), post);
  return { receive, request: (method, params) => connection.sendRequest(method, params) };
}

/** Serves one client at a time. Pending requests of an earlier client still run to completion. */
export function createRpcServer<Table extends RequestTable>(
  table: Table,
  handlers: RpcHandlers<Table>,
  post: Post,
): RpcEnd {
  let current: Session | undefined;

  async function answer(method: keyof Table & string, params: unknown): Promise<unknown> {
    const read = readParams(table, method, params);
    if (!read.ok) {
      const code = Object.hasOwn(table, method) ? ErrorCodes.InvalidParams : ErrorCodes.MethodNotFound;
      throw new ResponseError(code, read.message);
    }
    try {
      return await handlers[method](read.value);
    } catch (error) {
      throw new ResponseError(
        ErrorCodes.InternalError,
        error instanceof Error ? error.message : String(error),
      );
    }
  }

  return {
    receive(message): void {
      if (current?.id !== message.session) {
        current = openSession(message.session, post);
        current.connection.onRequest(answer);
      }
      current.receive(message);
    },
  };
}

interface Session extends RpcEnd {
  readonly id: number;
  readonly connection: MessageConnection;
}

function openSession(id: number, post: Post): Session {
  const reader = new PortReader();
  const writer = new PortWriter((message) => post({ type: "rpc", session: id, message }));
  const connection = createMessageConnection(reader, writer);
  connection.listen();
  return {
    id,
    connection,
    receive({ session, message }): void {
      if (session === id) reader.arrivals.fire(message);
    },
  };
}

class PortReader extends AbstractMessageReader {
  readonly arrivals = new Emitter<Message>();
  readonly listen = this.arrivals.event;
}

class PortWriter extends AbstractMessageWriter {
  constructor(private readonly post: (message: Message) => void) {
    super();
  }

  write(message: Message): Promise<void> {
    this.post(message);
    return Promise.resolve();
  }

  end(): void {
    // Nothing to close: the caller that supplied `post` owns the channel.
  }
}

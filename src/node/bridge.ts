import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import * as v from "valibot";
import { WebSocketServer, type WebSocket } from "ws";
import { FromLinkSchema, type ToLink } from "../../protocol/cubeLink.js";
import { renderPageHtml } from "../panels/page.js";
import type { Bridge, BridgeOptions } from "../runtime.js";

export const MAX_MESSAGE_BYTES = 8192;
/** A cube with a gyro sends about 40 a second. A stalled link then brings many at once. */
export const RATE = { perSecond: 200, burst: 2000 };
const IDLE_TIMEOUT_MS = { first: 300_000, next: 30_000 };
const POLICY_VIOLATION = 1008;

/** The address holds the token, so it is kept from caches and from other sites. */
const HEADERS = {
  "Cache-Control": "no-store",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

const ASSET = /^(?:smartCube|chunk-\w+|codicon)\.(js|css|ttf)$/;
const TYPES: Readonly<Record<string, string>> = { js: "text/javascript", css: "text/css", ttf: "font/ttf" };

/** A bridge on a loopback port. The cube's events come over a WebSocket. */
export class HttpBridge implements Bridge {
  static async open(options: BridgeOptions): Promise<HttpBridge> {
    const bridge = new HttpBridge(options);
    try {
      await once(bridge.server.listen(0, "127.0.0.1"), "listening");
      const { port } = bridge.server.address() as AddressInfo;
      const root = new URL(`http://127.0.0.1:${port}/`);
      // Only the root is resolved, since code-server drops any path.
      const withToken = (address: URL): URL =>
        Object.assign(new URL(address), { pathname: address.pathname.replace(/\/?$/, `/${bridge.token}/`) });
      bridge.addresses = { local: withToken(root), external: withToken(await options.resolve(root)) };
      // Codespaces and dev tunnels rewrite Host and Origin to localhost, with either scheme.
      const tunnelled = ["http", "https"].map((scheme) => new URL(`${scheme}://localhost:${port}/`));
      bridge.known = [...Object.values<URL>(bridge.addresses), ...tunnelled];
      return bridge;
    } catch (error) {
      bridge.close();
      throw error;
    }
  }

  addresses!: Bridge["addresses"];
  /** Nothing is answered until the addresses are known. */
  private known: readonly URL[] = [];
  private readonly token = randomBytes(24).toString("base64url");
  private readonly server = createServer((request, response) => void this.serve(request, response));
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  private page: WebSocket | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  private constructor(private readonly options: BridgeOptions) {
    this.server.on("upgrade", (request, socket, head) => this.upgrade(request, socket, head));
    this.closeAfter("first");
  }

  post(message: ToLink): void {
    this.page?.send(JSON.stringify(message));
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.dropPage();
    clearTimeout(this.timer);
    this.server.close();
    this.server.closeAllConnections();
    this.options.onClosed();
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = request.method === "GET" ? this.authorisedPath(request) : undefined;
    if (name === undefined) return void response.writeHead(403, HEADERS).end();
    const file = await readPageFile(name, this.options.readAsset);
    if (!file) return void response.writeHead(404, HEADERS).end();
    response.writeHead(200, { ...HEADERS, "Content-Type": file.type }).end(file.contents);
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on("error", () => socket.destroy());
    if (this.authorisedPath(request) === "socket" && request.headers.origin !== undefined) {
      this.sockets.handleUpgrade(request, socket, head, (page) => this.adopt(page));
    } else {
      socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n", () => socket.destroy());
    }
  }

  /** The path after the token. Undefined if the token, the Host header or the Origin header is wrong. */
  private authorisedPath({ url = "", headers: { host, origin } }: IncomingMessage): string | undefined {
    const { known } = this;
    if (!known.some((address) => address.host === host)) return undefined;
    if (origin !== undefined && !known.some((address) => address.origin === origin)) return undefined;
    const [, token = "", name] = /^\/([^/]*)\/([^?]*)/.exec(url) ?? [];
    const [given, wanted] = [Buffer.from(token), Buffer.from(this.token)];
    return given.length === wanted.length && timingSafeEqual(given, wanted) ? name : undefined;
  }

  /** A newer page, such as the same one reloaded, takes the place of the last. */
  private adopt(page: WebSocket): void {
    this.dropPage();
    clearTimeout(this.timer);
    this.page = page;
    const isWithinRate = createRateLimiter();
    const leave = (code?: number): void => {
      if (page === this.page) this.dropPage(code);
    };
    page.on("error", () => leave());
    page.on("close", () => leave());
    page.on("message", (data, isBinary) => {
      if (page !== this.page) return;
      const message = isBinary ? undefined : parseJson((data as Buffer).toString());
      if (isWithinRate() && v.is(FromLinkSchema, message)) this.options.onMessage(message);
      else leave(POLICY_VIOLATION);
    });
    this.options.onPage();
  }

  private dropPage(code?: number): void {
    if (!this.page) return;
    this.page.close(code);
    this.page = undefined;
    this.closeAfter("next");
    this.options.onPageGone();
  }

  private closeAfter(wait: keyof typeof IDLE_TIMEOUT_MS): void {
    this.timer = setTimeout(() => this.close(), (this.options.patienceMs ?? IDLE_TIMEOUT_MS)[wait]);
  }
}

/** A token bucket. The function it returns says whether one more message is allowed. */
function createRateLimiter(): () => boolean {
  let [allowance, last] = [RATE.burst, performance.now()];
  return () => {
    const now = performance.now();
    allowance = Math.min(RATE.burst, allowance + ((now - last) / 1000) * RATE.perSecond) - 1;
    last = now;
    return allowance >= 0;
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The page (for the empty name) or one of its assets. Its URLs are relative, so it works behind a proxy. */
async function readPageFile(
  name: string,
  readAsset: BridgeOptions["readAsset"],
): Promise<{ type: string; contents: string | Uint8Array } | undefined> {
  if (name === "") {
    const sources = { script: "smartCube.js", styles: "smartCube.css", origin: "'self'" };
    const contents = renderPageHtml({ ...sources, hasSocket: true, hasWorker: true });
    return { type: "text/html; charset=utf-8", contents };
  }
  const type = TYPES[ASSET.exec(name)?.[1] ?? ""];
  const contents = type && (await Promise.resolve(readAsset(name)).catch(() => undefined));
  return contents ? { type, contents } : undefined;
}

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** What a page must be sent with for its workers to share memory. */
export const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "cross-origin",
};

/**
 * Serves folders on loopback. `mounts` has each folder by its path, which starts and ends with a slash. `onRequest`
 * sees each request first, and may answer it.
 */
export async function serveStatic(mounts, { port = 0, headers = {}, onRequest } = {}) {
  const handlers = Object.entries(mounts).map(([path, folder]) => ({
    path,
    serve: sirv(folder, { dev: true }),
  }));
  const server = createServer((request, response) => {
    onRequest?.(request, response);
    if (response.headersSent) return;
    const mount = handlers.find(({ path }) => request.url.startsWith(path));
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!mount) return response.writeHead(404).end();
    request.url = request.url.slice(mount.path.length - 1);
    mount.serve(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${port} is in use. Choose another with --port.`)
      : error;
  });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

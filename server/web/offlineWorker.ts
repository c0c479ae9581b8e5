// The web app's service worker, which keeps a copy of every file. See webview/app/offline.ts for the page's side.
// A new version takes over once all of it is stored. Open pages go on with the old one, which is kept for them.

interface Release {
  /** Changes with any file. */
  readonly version: string;
  /** The folder of the scripts and styles, with its closing slash. Its name changes with its contents. */
  readonly assets: string;
  readonly files: readonly { readonly name: string; readonly integrity?: string }[];
}

/** Defined by scripts/lib/webApp.js. */
declare const RELEASE: Release;
declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
/** All of an origin shares its caches, and it may have other copies of the app. */
const CACHE_PREFIX = `algsmith ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;
const ANY_ASSET = /^assets-\w+\//;

self.addEventListener("install", (event) => event.waitUntil(storeRelease().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const name = event.request.method === "GET" ? fileNameOf(event.request.url) : undefined;
  if (name !== undefined) event.respondWith(respond(name, event.request));
});

// Each page sends the address of its assets.
self.addEventListener("message", (event) => {
  if (event.data === scope + RELEASE.assets) event.waitUntil(tidyCaches());
  else event.source?.postMessage("outdated");
});

/** Stores nothing until every file has arrived. One at a time, they leave most of the network to the page. */
async function storeRelease(): Promise<void> {
  const responses = new Map<string, Response>();
  for (const file of RELEASE.files) responses.set(file.name, await download(file));
  const wasStored = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    for (const [name, response] of responses) await cache.put(scope + name, response);
  } catch (error) {
    if (!wasStored) await caches.delete(CACHE);
    throw error;
  }
}

async function download({ name, integrity }: Release["files"][number]): Promise<Response> {
  const response = await fetch(scope + name, { cache: "no-cache", priority: "low", integrity });
  if (!response.ok) throw new Error(`${name} could not be loaded (status ${response.status}).`);
  const contents = await response.blob();
  // Some hosts add to pages, so a page has no digest. It must not be another version's, or a network's sign-in page.
  if (name.endsWith(".html") && !(await contents.text()).includes(RELEASE.assets))
    throw new Error(`${name} is not of this version.`);
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  // A browser refuses a page that was reached by a redirect, and the copy does not remember one.
  return new Response(contents, { headers });
}

/** Undefined for what is not the app's. Some hosts show `practice.html` as `practice`. */
function fileNameOf(url: string): string | undefined {
  if (!url.startsWith(scope)) return undefined;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index";
  if (ANY_ASSET.test(path)) return path;
  return RELEASE.files.find(({ name }) => name === path || name === `${path}.html`)?.name;
}

async function respond(name: string, request: Request): Promise<Response> {
  // An asset's address names its version, so any cache that has it is right.
  const where = ANY_ASSET.test(name) ? {} : { cacheName: CACHE };
  const stored = await caches.match(scope + name, where).catch(() => undefined);
  return withIsolation(stored ?? (await fetch(request)));
}

/** Adds the headers that let workers share memory, which few static hosts can be told to send. */
function withIsolation(response: Response): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

/** Called by a page of this version. If it is the only page, nothing needs an old version. */
async function tidyCaches(): Promise<void> {
  // Another app on this origin may have deleted every cache but its own.
  if (!(await caches.has(CACHE))) await storeRelease();
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.filter(({ url }) => fileNameOf(url)).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

export {};

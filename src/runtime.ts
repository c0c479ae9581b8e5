import type { BaseLanguageClient, LanguageClientOptions } from "vscode-languageclient";
import type { FromLink, ToLink } from "../protocol/cubeLink.js";

/** What differs between the extension in Node and in a browser. `node/main.ts` and `browser/main.ts` each give one. */
export interface Runtime {
  /** Makes a client that starts its own language server. */
  readonly createClient: (
    id: string,
    name: string,
    options: LanguageClientOptions,
  ) => Promise<BaseLanguageClient>;
  /** A browser lacks this: there, even a `file:` Uri has no path that can be opened. */
  readonly disk?: { readonly isReadOnly: (path: string) => Promise<boolean> };
  /** A browser lacks this, because it cannot listen on a port. */
  readonly openBridge?: OpenBridge;
}

export type OpenBridge = (options: BridgeOptions) => Promise<Bridge>;

/** Serves the Smart Cube page to the user's own browser, and receives the cube's events from it. */
export interface Bridge {
  readonly addresses: { readonly local: URL; readonly external: URL };
  post(message: ToLink): void;
  close(): void;
}

export interface BridgeOptions {
  /** Reads a file of dist/webview. */
  readonly readAsset: (name: string) => PromiseLike<Uint8Array>;
  /** Maps a local address to the one that the user's browser must use, which differs in a remote window. */
  readonly resolve: (address: URL) => Promise<URL>;
  readonly onPage: () => void;
  readonly onMessage: (message: FromLink) => void;
  readonly onPageGone: () => void;
  readonly onClosed: () => void;
  /** How long to listen without a page: before the first, and after one has closed. */
  readonly patienceMs?: { readonly first: number; readonly next: number };
}

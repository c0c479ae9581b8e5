import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { FromLinkSchema, NO_LINK } from "../../protocol/cubeLink.js";
import type { ToSmartCube } from "../../protocol/smartCube.js";
import { CopyButton } from "../ui/copyButton.js";
import type { Host } from "../ui/host.js";
import { LiveCube } from "../ui/live/liveCube.js";
import { useMirror } from "../ui/live/useMirror.js";
import { LinkBar } from "./linkBar.js";
import { useBluetooth, type SmartCubeHost } from "./useBluetooth.js";
import "./browser.css";
import "./smartCube.css";

/** The page in the user's own browser. It holds the connection, and all else is done in the editor. */
export function BrowserPage({ host }: { readonly host: SmartCubeHost }): JSX.Element {
  const { changes, status, palette } = useMirror(host);
  const { connect, disconnect, tryMac } = useBluetooth(host);
  const [isLinked, setLinked] = useState(false);
  const [hasBluetooth, setHasBluetooth] = useState("bluetooth" in navigator);

  useLayoutEffect(() => {
    document.title = "Algsmith Smart Cube";
    return host.listen((message) => message.type === "bridge" && setLinked(message.isOpen));
  }, []);

  if (!hasBluetooth) return <NoBluetooth />;
  return (
    <main class="smart-cube">
      <LinkBar
        status={status}
        hint={isLinked ? "Turn a face to wake your cube, then connect." : ""}
        onConnect={isLinked ? () => void connect().then(setHasBluetooth) : undefined}
        onDisconnect={disconnect}
        onMac={tryMac}
      />
      <LiveCube label="Your cube" {...{ changes, palette }} />
      {status.link.phase === "connected" && (
        <p class="muted">Go back to the editor, and leave this page open. It passes your turns on.</p>
      )}
    </main>
  );
}

function NoBluetooth(): JSX.Element {
  return (
    <main class="empty-page no-bluetooth">
      <h1>This browser has no Web Bluetooth</h1>
      <p>Open this address in Chrome or Edge.</p>
      <p class="address">
        <code>{location.href}</code>
        <CopyButton label="Copy the address" text={location.href} />
      </p>
      {!isSecureContext && (
        <p>Browsers allow Bluetooth only over https, or on this computer’s own address.</p>
      )}
      {navigator.userAgent.includes("Linux") && (
        <p>
          On Linux, first turn on <code>chrome://flags/#enable-web-bluetooth</code>.
        </p>
      )}
    </main>
  );
}

const UNLINKED = {
  ...NO_LINK,
  problem: "This page is no longer linked to the editor. Close it, and press Connect there.",
};

/** The messages that the page delivers to itself when the socket closes. */
const CLOSE_MESSAGES: ToSmartCube[] = [
  { type: "bridge", isOpen: false },
  { type: "disconnect" },
  { type: "status", status: { link: UNLINKED, battery: null, gyro: "none" } },
];

export const IS_IN_BROWSER = typeof acquireVsCodeApi === "undefined";

/** A `Host` that reaches the extension from the user's own browser, over a WebSocket. It sends only the cube's events. */
export function connectToBridge<Incoming, Outgoing>(
  accepts: v.GenericSchema<Incoming>,
): Host<Incoming, Outgoing> {
  const listeners = new Set<(message: Incoming) => void>();
  const deliver = (message: unknown): void => {
    if (v.is(accepts, message)) for (const receive of listeners) receive(message);
  };
  // Without Bluetooth the page does not connect, so that the bridge keeps waiting for another browser.
  const socket =
    "bluetooth" in navigator
      ? new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"))
      : undefined;
  socket?.addEventListener("open", () => deliver({ type: "bridge", isOpen: true }));
  socket?.addEventListener("message", ({ data }) => deliver(JSON.parse(data as string)));
  socket?.addEventListener("close", () => CLOSE_MESSAGES.forEach(deliver));
  return {
    hasEditor: false,
    post(message): void {
      if (v.is(FromLinkSchema, message) && socket?.readyState === WebSocket.OPEN)
        socket.send(JSON.stringify(message));
    },
    listen(receive): () => void {
      listeners.add(receive);
      return () => listeners.delete(receive);
    },
    saved: undefined,
    save: () => undefined,
  };
}

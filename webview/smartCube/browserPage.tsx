import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CopyButton } from "../ui/copyButton.js";
import { LiveCube } from "../ui/live/liveCube.js";
import { LinkBar } from "./linkBar.js";
import { useBluetooth, type SmartCubeHost } from "./useBluetooth.js";
import { useMirror } from "../ui/live/useMirror.js";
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
    document.body.classList.add("in-browser");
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

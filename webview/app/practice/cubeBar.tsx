import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { Connection, type LinkPage } from "../../../client/cubeConnection.js";
import type { CubeFeed } from "../../../client/cubeFeed.js";
import { FromLinkSchema, type ToLink } from "../../../protocol/cubeLink.js";
import { LinkBar } from "../../smartCube/linkBar.js";
import { mayUseBluetooth, useBluetooth, type SmartCubeHost } from "../../smartCube/useBluetooth.js";
import { Button } from "../../ui/button.js";
import { ErrorMessage, IconButton } from "../../ui/controls.js";
import { HoldSelect } from "../../ui/cubeSelects.js";
import { useMessages } from "../../ui/hooks.js";
import { readStored, writeStored } from "../stored.js";
import { changeHold, currentHold } from "./hold.js";

/** Holds the Bluetooth connection to a smart cube, and passes the cube's events to the feed. */
export function CubeBar({ feed }: { readonly feed: CubeFeed }): JSX.Element {
  const [connection] = useState(() => new Connection(feed, { get: readStored, update: writeStored }));
  const [host] = useState(() => hostFor(connection, feed));
  const bluetooth = useBluetooth(host);
  const [status, setStatus] = useState(feed.status);
  const [hold, setHold] = useState(currentHold);
  const [hasBluetooth, setHasBluetooth] = useState(mayUseBluetooth);
  const [showsOptions, setShowsOptions] = useState(false);
  useMessages(host, (message) => message.type === "status" && setStatus(message.status));

  if (!hasBluetooth) return <NoBluetooth />;
  const isConnected = status.link.phase === "connected";
  return (
    <>
      <LinkBar
        status={status}
        hint="Turn a face to wake your cube, then connect."
        onConnect={() => void bluetooth.connect().then(setHasBluetooth)}
        onDisconnect={() => connection.disconnect()}
        onMac={bluetooth.tryMac}
      />
      {isConnected && (
        <IconButton
          icon="settings"
          label="Cube options"
          pressed={showsOptions}
          onClick={() => setShowsOptions(!showsOptions)}
        />
      )}
      {isConnected && showsOptions && (
        <div class="toolbar">
          <Button
            icon="pass"
            tooltip="Use this when your cube is solved and the picture is not"
            onClick={() => connection.markSolved()}
          >
            Mark Solved
          </Button>
          {status.gyro !== "none" && (
            <Button
              icon="compass"
              tooltip="Hold the cube level, then press this"
              onClick={() => feed.confirmPose()}
            >
              {status.gyro === "followed" ? "Recentre" : "Follow Gyro"}
            </Button>
          )}
          <HoldSelect
            value={hold}
            onChange={(chosen) => {
              setHold(chosen);
              changeHold(chosen);
            }}
          />
        </div>
      )}
    </>
  );
}

/** Joins `useBluetooth` to the connection, as the editor's messages do. */
function hostFor(connection: Connection, feed: CubeFeed): SmartCubeHost {
  const listeners = new Set<(message: ToLink) => void>();
  const page: LinkPage = { post: (message) => listeners.forEach((listener) => listener(message)) };
  feed.listen((update) => page.post(update));
  return {
    hasEditor: false,
    post(message): void {
      if (message.type === "ready") connection.greet(page);
      else if (v.is(FromLinkSchema, message)) connection.receive(page, message);
    },
    listen(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    saved: undefined,
    save: () => undefined,
  };
}

function NoBluetooth(): JSX.Element {
  const isLinuxDesktop = navigator.userAgent.includes("Linux") && !navigator.userAgent.includes("Android");
  return (
    <ErrorMessage>
      This browser has no Web Bluetooth, so it cannot connect a smart cube.{" "}
      {isSecureContext
        ? "Use Chrome or Edge, or on an iPhone or iPad a browser that adds it, such as Bluefy."
        : "Browsers allow it only at an address that starts with https."}
      {isLinuxDesktop && (
        <>
          {" "}
          On Linux, first turn on <code>chrome://flags/#enable-web-bluetooth</code>.
        </>
      )}
    </ErrorMessage>
  );
}

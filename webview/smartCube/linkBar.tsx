import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readMac } from "../../core/smartcube/index.js";
import type { CubeStatus } from "../../protocol/cubeLink.js";
import { Button } from "../ui/button.js";
import { ErrorMessage } from "../ui/controls.js";
import { runKeys, TextField } from "../ui/fields.js";
import { joinStatus } from "../ui/figures.js";
import "./linkBar.css";

interface LinkBarProps {
  readonly status: CubeStatus;
  /** The text to show while no cube is connected. */
  readonly hint: string;
  readonly onConnect: (() => void) | undefined;
  readonly onDisconnect: () => void;
  /** Undefined when another page holds the connection. */
  readonly onMac: ((mac: string) => void) | undefined;
}

const PHASE_TEXTS = {
  connecting: "Connecting…",
  needsMac: "Waiting for its MAC address",
  connected: "Connected",
  reconnecting: "The connection was lost. Trying again…",
};

export function LinkBar({ status, hint, onConnect, onDisconnect, onMac }: LinkBarProps): JSX.Element {
  const { phase, name, mac, problem } = status.link;
  const battery = status.battery === null ? "" : `battery ${status.battery}%`;
  return (
    <header class="link-bar">
      <div class="heading" role="status">
        <h1>{phase === "off" ? "No cube connected" : name}</h1>
        <p>{phase === "off" ? hint : joinStatus(PHASE_TEXTS[phase], battery)}</p>
      </div>
      {phase !== "off" && <Button onClick={onDisconnect}>Disconnect</Button>}
      {phase === "off" && onConnect && (
        <Button icon="plug" primary onClick={onConnect}>
          Connect
        </Button>
      )}
      {phase === "needsMac" && onMac && <MacForm tried={mac} onMac={onMac} />}
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
    </header>
  );
}

interface MacFormProps {
  readonly tried: string | null;
  readonly onMac: (mac: string) => void;
}

function MacForm({ tried, onMac }: MacFormProps): JSX.Element {
  const [text, setText] = useState(tried ?? "");
  const [problem, setProblem] = useState<string>();

  function submit(): void {
    const mac = readMac(text);
    if (mac) onMac(mac);
    else setProblem("A MAC address is six pairs of hexadecimal digits.");
  }

  return (
    <div class="mac-form" onKeyDown={runKeys(submit, () => undefined)}>
      <p>
        This cube encrypts its turns with its MAC address, which browsers hide. Look it up in the cube’s own
        app, or on Windows, Linux and Android under Devices at <code>chrome://bluetooth-internals</code>. You
        are asked only once.
      </p>
      <p>
        Or, except on Linux, let the browser read it: turn on{" "}
        <code>chrome://flags/#enable-experimental-web-platform-features</code>, restart the browser, and
        connect again.
      </p>
      <TextField
        label="MAC address"
        value={text}
        placeholder="AB:12:34:56:78:9A"
        problem={problem}
        onChange={setText}
      />
      <Button primary onClick={submit}>
        Use It
      </Button>
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
    </div>
  );
}

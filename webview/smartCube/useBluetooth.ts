import { useLayoutEffect, useRef } from "preact/hooks";
import { setTimeout } from "worker-timers";
import { NO_LINK, type KnownMac } from "../../protocol/cubeLink.js";
import type { FromSmartCube, ToSmartCube } from "../../protocol/smartCube.js";
import type { Host } from "../ui/host.js";
import { CubeLink } from "./bluetooth/cubeLink.js";
import { chooseCube } from "./bluetooth/gatt.js";

export type SmartCubeHost = Host<ToSmartCube, FromSmartCube>;

export interface BluetoothControls {
  /** Resolves to false where this page may not use Bluetooth. */
  readonly connect: () => Promise<boolean>;
  readonly disconnect: () => void;
  /** Undefined unless this page holds the connection. */
  readonly tryMac: ((mac: string) => void) | undefined;
}

/** Lets this page hold the connection to a cube. */
export function useBluetooth(host: SmartCubeHost): BluetoothControls {
  const link = useRef<CubeLink | undefined>(undefined);
  const knownMacs = useRef<readonly KnownMac[]>([]);

  function disconnect(): void {
    link.current?.end();
    link.current = undefined;
  }

  async function connect(): Promise<boolean> {
    if (!mayUseBluetooth()) return false;
    try {
      const device = await chooseCube(navigator.bluetooth);
      if (!device) return true;
      disconnect();
      link.current = new CubeLink(device, {
        knownMacs: knownMacs.current,
        post: (message) => host.post(message),
        sleep,
      });
      await link.current.connect();
    } catch (error) {
      const { name, message } = error as Error;
      if (name === "SecurityError") return false;
      host.post({ type: "link", link: { ...NO_LINK, problem: `Could not look for a cube. ${message}` } });
    }
    return true;
  }

  useLayoutEffect(
    () =>
      host.listen((message) => {
        if (message.type === "macs") knownMacs.current = message.macs;
        else if (message.type === "markSolved") link.current?.markSolved();
        else if (message.type === "disconnect") disconnect();
      }),
    [],
  );
  return { connect, disconnect, tryMac: link.current && ((mac) => void link.current?.tryMac(mac)) };
}

/** Uses a worker's timer, because a hidden page's own timers are throttled to once a second or once a minute. */
function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export function mayUseBluetooth(): boolean {
  const { featurePolicy } = document as {
    featurePolicy?: { features(): string[]; allowsFeature(name: string): boolean };
  };
  const isForbidden =
    featurePolicy?.features().includes("bluetooth") && !featurePolicy.allowsFeature("bluetooth");
  return "bluetooth" in navigator && !isForbidden;
}

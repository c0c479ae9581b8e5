import {
  COMPANY_IDS,
  macAdvertised,
  NAME_PREFIXES,
  protocolOf,
  PROTOCOLS,
  type GattAddress,
  type GattCommand,
  type Packet,
  type Protocol,
  type Traffic,
} from "../../../core/smartcube/index.js";
import { AlgsmithError } from "../../../core/util/index.js";

export interface GattListener {
  readonly onPacket: (packet: Packet) => void;
  /** Called for all traffic except incoming packets. */
  readonly onTraffic: (op: Traffic["op"], address: GattAddress, bytes?: Uint8Array) => void;
}

/** One GATT connection to a cube. It runs one operation at a time, as Bluetooth stacks require. */
export class Gatt {
  /** Rejects once `timeout` resolves, since a browser waits for a sleeping cube without end. */
  static open(device: BluetoothDevice, listener: GattListener, timeout: Promise<void>): Promise<Gatt> {
    const closing = new AbortController();
    async function connect(): Promise<Gatt> {
      const server = await device.gatt!.connect();
      closing.signal.throwIfAborted();
      const services = await server.getPrimaryServices();
      const uuids = services.map(({ uuid }) => uuid);
      const protocol = protocolOf(device.name ?? "", uuids);
      if (!protocol) throw new AlgsmithError("It does not speak any protocol that Algsmith knows.");
      const gatt = new Gatt(protocol, services, listener, closing);
      for (const address of protocol.notifies) await gatt.subscribe(address);
      return gatt;
    }

    const expiry = timeout.then(() => Promise.reject(new Error("It did not answer in time.")));
    return Promise.race([connect(), expiry]).catch((error: unknown) => {
      closing.abort();
      // This also cancels a connect() that is still waiting.
      device.gatt?.disconnect();
      throw error;
    });
  }

  private readonly characteristics = new Map<string, BluetoothRemoteGATTCharacteristic>();
  private queue = Promise.resolve();

  private constructor(
    readonly protocol: Protocol,
    private readonly services: readonly BluetoothRemoteGATTService[],
    private readonly listener: GattListener,
    private readonly closing: AbortController,
  ) {}

  /** Queues commands. A failed one is dropped: important requests are repeated, and a lost connection has its own event. */
  send(commands: readonly GattCommand[]): Promise<void> {
    for (const command of commands)
      this.queue = this.queue.then(() => this.perform(command)).catch(() => undefined);
    return this.queue;
  }

  /** Removes the listeners, since the browser may reuse the characteristics for the next connection. */
  close(): void {
    this.closing.abort();
  }

  private async subscribe(address: GattAddress): Promise<void> {
    const characteristic = await this.find(address);
    const onValue = (): void => this.listener.onPacket({ address, bytes: bytesOf(characteristic!.value!) });
    characteristic?.addEventListener("characteristicvaluechanged", onValue, { signal: this.closing.signal });
    await characteristic?.startNotifications();
  }

  private async perform({ address, bytes }: GattCommand): Promise<void> {
    const characteristic = !this.closing.signal.aborted && (await this.find(address));
    if (!characteristic) return;
    if (!bytes) {
      await characteristic.readValue();
      return;
    }
    this.listener.onTraffic("write", address, bytes);
    const value = Uint8Array.from(bytes);
    if (characteristic.properties.write) await characteristic.writeValueWithResponse(value);
    else await characteristic.writeValueWithoutResponse(value);
  }

  private async find(address: GattAddress): Promise<BluetoothRemoteGATTCharacteristic | undefined> {
    const service = this.services.find(({ uuid }) => uuid === address.service);
    if (service && !this.characteristics.has(address.characteristic)) {
      const found = await service.getCharacteristic(address.characteristic);
      this.characteristics.set(address.characteristic, found);
      this.listener.onTraffic("discover-char", address);
    }
    return this.characteristics.get(address.characteristic);
  }
}

/** Shows the browser's device chooser. Undefined if the user cancels. */
export async function chooseCube(bluetooth: Bluetooth): Promise<BluetoothDevice | undefined> {
  try {
    return await bluetooth.requestDevice({
      filters: NAME_PREFIXES.map((namePrefix) => ({ namePrefix })),
      optionalServices: PROTOCOLS.flatMap(({ notifies }) => notifies.map(({ service }) => service)),
      optionalManufacturerData: COMPANY_IDS,
    });
  } catch (error) {
    if ((error as Error).name === "NotFoundError" && /cancel/i.test((error as Error).message))
      return undefined;
    throw error;
  }
}

/** Whether advertisements can be watched. Chrome allows it only behind a flag, and not on Linux. */
export function canWatch(device: BluetoothDevice): boolean {
  return "watchAdvertisements" in device;
}

/** A cube advertises only while it is not connected, and its first advertisement may be empty. */
export function advertisedMac(device: BluetoothDevice, timeout: Promise<void>): Promise<string | undefined> {
  const watching = new AbortController();
  const { signal } = watching;
  return new Promise<string | undefined>((resolve) => {
    void timeout.then(() => resolve(undefined));
    const onAdvertisement = (event: Event): void => {
      for (const [company, data] of (event as BluetoothAdvertisingEvent).manufacturerData) {
        const mac = macAdvertised(company, bytesOf(data));
        if (mac) resolve(mac);
      }
    };
    device.addEventListener("advertisementreceived", onAdvertisement, { signal });
    device.watchAdvertisements({ signal }).catch(() => resolve(undefined));
  }).finally(() => watching.abort());
}

function bytesOf({ buffer, byteOffset, byteLength }: DataView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength).slice();
}

import type { Frame, Page } from "playwright-core";

const ADDRESS = "09:09:09:09:09:09";
const NOTIFICATIONS = "00002902-0000-1000-8000-00805f9b34fb";

/**
 * Puts one of test/support/firmware.ts within reach of Chromium's own Web Bluetooth. The simulation cannot push a
 * notification, so the page is made to read the characteristic, which fires the same event.
 */
export async function simulatePeripheral(page: Page, cube) {
  const browser = await page.context().browser()!.newBrowserCDPSession();
  const send = (method, params) => browser.send(`BluetoothEmulation.${method}`, params);
  const waiting: Buffer[] = [];
  let [holder, reading] = [page as Page | Frame, Promise.resolve()];

  await send("enable", { state: "powered-on", leSupported: true });
  await send("simulatePreconnectedPeripheral", {
    address: ADDRESS,
    name: cube.name,
    manufacturerData: [],
    knownServiceUuids: [cube.service],
  });
  await addService();

  browser.on("BluetoothEmulation.gattOperationReceived", (operation) =>
    send("simulateGATTOperationResponse", { ...operation, code: 0 }),
  );
  browser.on("BluetoothEmulation.descriptorOperationReceived", ({ descriptorId, type }) =>
    send("simulateDescriptorOperationResponse", { descriptorId, type, code: 0 }),
  );
  browser.on(
    "BluetoothEmulation.characteristicOperationReceived",
    async ({ characteristicId, type, data }) => {
      const value = type === "read" ? { data: waiting.shift()!.toString("base64") } : {};
      await send("simulateCharacteristicOperationResponse", { characteristicId, type, code: 0, ...value });
      const answer = type === "write" && cube.answer(Buffer.from(data!, "base64"));
      if (answer) void notify(answer);
    },
  );

  async function addService() {
    const { serviceId } = await send("addService", { address: ADDRESS, serviceUuid: cube.service });
    await send("addCharacteristic", {
      serviceId,
      characteristicUuid: cube.write,
      properties: { write: true },
    });
    const { characteristicId } = await send("addCharacteristic", {
      serviceId,
      characteristicUuid: cube.notify,
      properties: { read: true, notify: true },
    });
    await send("addDescriptor", { characteristicId, descriptorUuid: NOTIFICATIONS });
  }

  /** One that is sent while there is no connection is lost. */
  function notify(packet) {
    return (reading = reading.then(async () => {
      waiting.splice(0, Infinity, packet);
      await holder.evaluate("window.notifying.readValue().then(() => {})").catch(() => undefined);
    }));
  }

  return {
    /** Presses Connect in a page or a frame of it, and picks the cube in the browser's list. */
    async connect(top: Page, frame: Page | Frame = top) {
      holder = frame;
      await frame.evaluate(`{
        const { prototype } = BluetoothRemoteGATTCharacteristic;
        const start = prototype.startNotifications;
        prototype.startNotifications = function () { return start.call((window.notifying = this)); };
      }`);
      const session = await top.context().newCDPSession(top);
      await session.send("DeviceAccess.enable");
      let answered;
      session.on("DeviceAccess.deviceRequestPrompted", ({ id, devices: [device] }) => {
        // Chromium crashes when one prompt is answered twice.
        if (!device || answered === id) return;
        answered = id;
        void session.send("DeviceAccess.selectPrompt", { id, deviceId: device.id });
      });
      await frame.getByRole("button", { name: "Connect", exact: true }).click();
    },
    async turn(moves) {
      for (const move of moves.split(" ")) await notify(cube.turn(move));
    },
    /** Only the last packet arrives, so the cube's own clock times the turns, however busy the computer is. */
    turnAtOnce: (moves) =>
      notify(
        moves
          .split(" ")
          .map((move) => cube.turn(move))
          .at(-1),
      ),
    disconnect: () => send("simulateGATTDisconnection", { address: ADDRESS }),
    /** A disconnection takes the simulated services along. */
    comeBack: addService,
    /** A browser has one simulation at a time. */
    remove: () => send("disable", {}).then(() => browser.detach()),
  };
}

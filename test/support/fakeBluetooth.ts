/** A `BluetoothDevice` with one of test/support/firmware.ts behind it. */
export function fakeDevice(cube) {
  const notifying = Object.assign(new EventTarget(), {
    value: undefined as DataView | undefined,
    startNotifications: async () => undefined,
    stopNotifications: async () => undefined,
  });
  let isBusy = false;
  const write = async (bytes) => {
    device.overlaps += Number(isBusy);
    isBusy = true;
    await new Promise(setImmediate);
    isBusy = false;
    const answer = cube.answer(bytes);
    if (answer) setImmediate(() => device.notify(answer));
  };
  const writing = { properties: { write: true }, writeValue: write, writeValueWithResponse: write };
  const service = {
    uuid: cube.service,
    getCharacteristic: async (id) => (id === cube.notify ? notifying : writing),
  };
  const gatt = {
    connected: false,
    async connect() {
      if (device.isOutOfReach) throw new Error("It is out of reach.");
      gatt.connected = true;
      return gatt;
    },
    disconnect() {
      if (!gatt.connected) return;
      gatt.connected = false;
      device.dispatchEvent(new Event("gattserverdisconnected"));
    },
    getPrimaryServices: async () => [service],
  };
  const device = Object.assign(new EventTarget(), {
    name: cube.name,
    gatt,
    isOutOfReach: false,
    /** Writes that began before the last had ended. */
    overlaps: 0,
    /** How far into its buffer a value starts. */
    padding: 0,
    notify(bytes) {
      if (!gatt.connected) return;
      const { buffer } = Uint8Array.from([...Array(device.padding).fill(0), ...bytes]);
      notifying.value = new DataView(buffer, device.padding);
      notifying.dispatchEvent(new Event("characteristicvaluechanged"));
    },
  });
  return device;
}

import assert from "node:assert/strict";
import { createCipheriv } from "node:crypto";
import { useCli } from "../../support/cli.js";
import { crypt, MOYU_KEYS, MoYuCube } from "../../support/firmware.js";

describe("algsmith replay", () => {
  const cli = useCli();
  const cube = new MoYuCube();
  const packets = [
    cube.answer(crypt(createCipheriv, MOYU_KEYS, cube.mac, Buffer.alloc(20, 0xa3))),
    cube.turn("R"),
    cube.turn("U'"),
  ];
  const traffic = packets.map((bytes, index) => ({
    t: 120 * index,
    op: "notify",
    service: cube.service,
    characteristic: cube.notify,
    data: bytes.toString("hex"),
  }));
  const device = { name: cube.name, mac: cube.mac };
  const replay = (capture, ...options) =>
    cli.run(["replay", cli.write("log.json", JSON.stringify(capture)), ...options]);

  it("prints the turns on one line", () => {
    assert.deepEqual(replay({ device, traffic }), { status: 0, stdout: "R U'\n", stderr: "" });
    assert.equal(replay({ device, traffic }, "--times").stdout, "R@0 U'@120\n");
  });

  it("says what is wrong with a log, and where", () => {
    for (const [capture, reason] of [
      [[], /not a Bluetooth log/],
      [{ version: 2, device, traffic }, /newer version/],
      [{ device, traffic: [traffic[0], { t: 1 }] }, /traffic\[1\] needs/],
      [{ device, traffic: [{ ...traffic[0], t: 1e308 }] }, /traffic\[0\] needs a time/],
      [{ device, traffic: [{ ...traffic[0], data: "xyz" }] }, /traffic\[0\].data is not a packet/],
      [{ device: { name: cube.name }, traffic }, /without a MAC address/],
      [{ device: { ...device, mac: "00:00:00:00:00:01" }, traffic }, /MAC address may be wrong/],
    ]) {
      const { status, stderr } = replay(capture);
      assert.equal(status, 2);
      assert.match(stderr, reason);
    }
  });
});

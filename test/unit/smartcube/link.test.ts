import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { setImmediate, setTimeout } from "node:timers/promises";
import * as v from "valibot";
import { stickerString } from "../../../core/puzzle/index.js";
import { NAME_PREFIXES, replayTraffic } from "../../../core/smartcube/index.js";
import { seededRandom } from "../../../bench/measure.js";
import { FromLinkSchema } from "../../../protocol/cubeLink.js";
import { TrafficLog } from "../../../client/trafficLog.js";
import { CubeLink } from "../../../webview/smartCube/bluetooth/cubeLink.js";
import { eventually } from "../../support/eventually.js";
import { fakeDevice } from "../../support/fakeBluetooth.js";
import { GanGen3Cube, MoYuCube } from "../../support/firmware.js";
import { turnText } from "../../support/turning.js";

// Its ES module build does not load in Node.
const { connectGanCube } = createRequire(import.meta.url)("gan-web-bluetooth");
const WAITS = { connection: 300, answer: 150, advertisement: 50, retry: 10, tick: 10 };

describe("the link to a smart cube", () => {
  const links = [];
  afterEach(() => links.splice(0).forEach((link) => link.end()));

  function linkTo(cube, { knownMacs = [], device = fakeDevice(cube) } = {}) {
    const seen = { link: undefined, events: [], log: new TrafficLog() };
    const post = (sent) => {
      const message = JSON.parse(JSON.stringify(sent));
      assert.ok(v.is(FromLinkSchema, message));
      if (message.type === "link") return seen.log.onLink((seen.link = message.link));
      seen.log.add(message.traffic);
      seen.events.push(...message.events);
    };
    const link = new CubeLink(device, { knownMacs, post, sleep: setTimeout, waits: WAITS });
    links.push(link);
    const turn = (moves) => moves.split(" ").forEach((move) => device.notify(cube.turn(move)));
    const until = (phase) => eventually(() => assert.equal(seen.link.phase, phase));
    return { link, device, seen, turn, until };
  }

  it("finds the address by the name, one operation at a time, and reads values at an offset", async () => {
    const { link, device, seen, turn, until } = linkTo(new MoYuCube("WCU_MY33_AF9E  ", "CF:30:16:02:AF:9E"));
    device.padding = 3;
    await link.connect();
    await until("connected");
    turn("R U'");
    assert.deepEqual(seen.link, {
      phase: "connected",
      name: "WCU_MY33_AF9E",
      mac: "CF:30:16:02:AF:9E",
      problem: null,
    });
    assert.deepEqual([turnText(seen.events), device.overlaps], ["R U'", 0]);
    await eventually(() => assert.ok(seen.events.some(({ percent }) => percent === 87)));
  });

  it("asks for an address that it cannot find, and accepts only one that gives a legal state", async () => {
    const cube = new GanGen3Cube();
    const { link, seen, until } = linkTo(cube, {
      knownMacs: [{ name: cube.name, mac: "00:11:22:33:44:55" }],
    });
    await link.connect();
    assert.equal(seen.link.phase, "needsMac");
    await link.tryMac("AB:12:34:5D:FE:C8");
    assert.deepEqual(
      [seen.link.phase, seen.link.problem],
      ["needsMac", "The cube did not answer to AB:12:34:5D:FE:C8."],
    );
    await link.tryMac(cube.mac);
    await until("connected");
  });

  it("takes the address from an advertisement, after an empty one", async () => {
    const cube = new GanGen3Cube();
    const device = fakeDevice(cube);
    device.watchAdvertisements = async () => {
      assert.ok(!device.gatt.connected);
      for (const data of [[], [0, 0, 0, 0xc7, 0xfe, 0x5d, 0x34, 0x12, 0xab]]) {
        const manufacturerData = new Map([[0x0101, new DataView(Uint8Array.from(data).buffer)]]);
        device.dispatchEvent(Object.assign(new Event("advertisementreceived"), { manufacturerData }));
      }
    };
    const { link, seen } = linkTo(cube, { device });
    await link.connect();
    assert.equal(seen.link.mac, cube.mac);
  });

  it("tries again when connecting fails or hangs, and hears each packet once", async () => {
    const cube = new MoYuCube();
    const { link, device, seen, turn } = linkTo(cube);
    const { connect } = device.gatt;
    let endHang;
    const attempts = [
      () => Promise.reject(new Error("Connection attempt failed.")),
      () => new Promise((resolve) => (endHang = resolve)),
      connect,
    ];
    device.gatt.connect = () => attempts.shift()!();
    await link.connect();
    assert.equal(seen.link.phase, "connected");

    endHang(device.gatt);
    await eventually(() => assert.ok(seen.events.some(({ percent }) => percent === 87)));
    const packets = () => seen.log.text().match(/notify/g).length;
    const before = packets();
    turn("R");
    assert.deepEqual([turnText(seen.events), packets() - before], ["R", 1]);
  });

  it("gives up on a cube that never connects, and cancels each attempt", async () => {
    const { link, device, seen } = linkTo(new MoYuCube());
    const calls = [];
    device.gatt.connect = () => new Promise(() => calls.push("connect"));
    device.gatt.disconnect = () => calls.push("disconnect");
    await link.connect();
    assert.match(calls.join(" "), /^(?:connect disconnect ){3}disconnect$/);
    assert.equal(seen.link.phase, "off");
    assert.match(seen.link.problem, /WCU_MY32_A388\. It did not answer in time\. Turn a face/);
  });

  it("leaves the next link alone when it is ended in mid-attempt", async () => {
    const cube = new MoYuCube();
    const first = linkTo(cube);
    const { connect } = first.device.gatt;
    first.device.gatt.connect = () => new Promise(() => undefined);
    const abandoned = first.link.connect();
    first.link.end();
    await setImmediate();

    first.device.gatt.connect = connect;
    const second = linkTo(cube, { device: first.device });
    await Promise.all([second.link.connect(), abandoned]);
    assert.equal(second.seen.link.phase, "connected");
    assert.doesNotMatch(second.seen.log.text(), /disconnected/);
  });

  it("lists a smart 2x2x2, and says that it is not supported", async () => {
    for (const name of [
      "GAN251Ui_AB12",
      "gan251ui_AB12",
      "GANic251_AB12",
      "ganic251_AB12",
      "WCU_MY22_1037",
    ]) {
      assert.ok(
        NAME_PREFIXES.some((prefix) => name.startsWith(prefix)),
        name,
      );
      const { link, seen } = linkTo(new MoYuCube(name));
      await link.connect();
      assert.equal(
        seen.link.problem,
        `Could not connect to ${name}. It is a 2x2x2, and only 3x3x3 smart cubes are supported.`,
      );
    }
  });

  it("recovers a lost last turn when the turning stops", async () => {
    const cube = new MoYuCube();
    const { link, seen, turn } = linkTo(cube);
    await link.connect();
    turn("R U");
    cube.turn("R'");
    await eventually(() => assert.equal(turnText(seen.events), "R U R'"));
  });

  it("reconnects, recovers what was turned meanwhile, and leaves a log that replays the same", async () => {
    const cube = new MoYuCube();
    const { link, device, seen, turn, until } = linkTo(cube);
    await link.connect();
    turn("R U");
    device.gatt.disconnect();
    turn("F D'");
    assert.equal(seen.link.phase, "reconnecting");
    await until("connected");
    turn("L");
    assert.equal(turnText(seen.events), "R U F D' L");
    assert.equal(turnText(replayTraffic(JSON.parse(seen.log.text()))), "R U F D' L");

    device.isOutOfReach = true;
    device.gatt.disconnect();
    await until("off");
    assert.match(seen.link.problem, /WCU_MY32_A388 has gone/);
  });

  for (const obeysReset of [true, false]) {
    it(`stays marked as solved on a cube that ${obeysReset ? "obeys" : "ignores"} the command`, async () => {
      const cube = Object.assign(new MoYuCube(), { obeysReset });
      const { link, seen, turn } = linkTo(cube);
      await link.connect();
      turn("R U");
      link.markSolved();
      await eventually(() => assert.match(seen.log.text(), /marked-solved[^]*write[^]*write[^]*notify/));
      cube.turn("F");
      await eventually(() => assert.equal(turnText(seen.events), "R U F"));
      assert.deepEqual(
        seen.events.flatMap(({ cause }) => cause ?? []),
        ["connected", "marked"],
      );
    });
  }

  it("reads GAN Gen3 as gan-web-bluetooth does, through lost packets and the counter's wrap", async () => {
    const cubes = [new GanGen3Cube(200), new GanGen3Cube(200)];
    for (const cube of cubes) for (const move of ["F", "R'", "B", "D", "L", "U'"]) cube.turn(move);
    const ours = linkTo(cubes[0], { knownMacs: [cubes[0]] });
    await ours.link.connect();

    const [peerDevice, peerEvents] = [fakeDevice(cubes[1]), []];
    const navigator = Object.getOwnPropertyDescriptor(globalThis, "navigator");
    Object.defineProperty(globalThis, "navigator", {
      value: { bluetooth: { requestDevice: () => peerDevice } },
      configurable: true,
    });
    const peer = await connectGanCube(async () => cubes[1].mac).finally(() =>
      navigator ? Object.defineProperty(globalThis, "navigator", navigator) : delete globalThis.navigator,
    );
    peer.events$.subscribe((event) => peerEvents.push(event));
    for (const type of ["REQUEST_FACELETS", "REQUEST_BATTERY"]) await peer.sendCubeCommand({ type });
    await eventually(() => assert.equal(peerEvents.length, 2));
    assert.deepEqual(
      [peerEvents[0].facelets, peerEvents[1].batteryLevel],
      [ours.seen.events[0].stickers, 64],
    );
    assert.equal(peerEvents[0].facelets, stickerString(cubes[0].state));

    const random = seededRandom(3);
    const moves = Array.from({ length: 150 }, () => "URFDLB"[random(6)] + ["", "'"][random(2)]);
    for (const [index, move] of moves.entries()) {
      const packets = cubes.map((cube) => cube.turn(move));
      const isLost = random(4) === 0 && index < 145;
      if (!isLost) [ours.device, peerDevice].forEach((device, side) => device.notify(packets[side]));
      for (let wait = 0; wait < 8; wait++) await setImmediate();
    }
    const peerMoves = peerEvents.filter(({ type }) => type === "MOVE");
    assert.deepEqual(
      [turnText(ours.seen.events), peerMoves.map(({ move }) => move).join(" ")],
      [moves.join(" "), moves.join(" ")],
    );
    const gaps = (times) =>
      times.map((time) => (time === undefined ? time : Math.round(time - times.at(-1))));
    const ourTimes = ours.seen.events.filter(({ type }) => type === "turn").map(({ cubeTime }) => cubeTime);
    assert.deepEqual(gaps(ourTimes), gaps(peerMoves.map(({ cubeTimestamp }) => cubeTimestamp ?? undefined)));
    assert.ok(ours.seen.events.some(({ percent }) => percent === 64));
  });
});

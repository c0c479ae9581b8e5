import assert from "node:assert/strict";
import { createCipheriv } from "node:crypto";
import fc from "fast-check";
import { STANDARD_CUBE } from "../../../core/puzzle/puzzle.js";
import { stateAfter, stickerString } from "../../../core/puzzle/state.js";
import { Driver } from "../../../core/smartcube/driver.js";
import { macAdvertised, macBytes, macsSuggestedBy, readMac } from "../../../core/smartcube/mac.js";
import { uuid } from "../../../core/smartcube/protocols/protocol.js";
import { protocolOf, PROTOCOLS } from "../../../core/smartcube/protocols/protocols.js";
import { crypt, GAN_KEYS, MOYU_KEYS, MoYuCube } from "../../support/firmware.js";
import { movesIn, turnText } from "../../support/turning.js";

const MAC = "CF:30:16:00:A3:88";
const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");
const stickersAfter = (moves) => stickerString(stateAfter(movesIn(moves), STANDARD_CUBE));

/** A driver that has greeted a cube. `send` gives what each packet brings, and `events` keeps it all. */
function driving(id, { name = "", mac = MAC } = {}) {
  const protocol = PROTOCOLS.find((each) => each.id === id)!;
  const driver = new Driver();
  const greeting = driver.start(protocol.decoderFor({ name, mac: macBytes(mac) }));
  const events = [];
  const send = (bytes, now = 0, address = protocol.notifies[0]) => {
    const outcome = driver.receive({ address, bytes }, now);
    events.push(...outcome.events);
    return outcome;
  };
  return { driver, greeting, events, send };
}

function qiyiWire(start) {
  let crc = 0xffff;
  for (const byte of start) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >> 1) ^ 0xa001 : crc >> 1;
  }
  const frame = Buffer.alloc(16 * Math.ceil((start.length + 2) / 16));
  frame.set([...start, crc & 0xff, crc >> 8]);
  return createCipheriv("aes-128-ecb", hex("57B1F9ABCD5AE8A79CB98CE7578C5108"), null).update(frame);
}

/** `turns` are `[move, ticks]`, the frame's own first. Without any it answers the greeting. */
function qiyiFrame(after, turns = [], isSolved = false) {
  const frame = Buffer.alloc(turns.length > 0 ? 92 : 36, 0xff);
  frame.set([0xfe, frame.length + 2, turns.length > 0 ? 3 : 2, 0, 0, 0, 0]);
  const colours = [...stickersAfter(after)].map((face) => "LRDUFB".indexOf(face));
  for (let pair = 0; pair < 27; pair++) frame[7 + pair] = colours[2 * pair] + 16 * colours[2 * pair + 1];
  turns.forEach(([move, ticks], index) => {
    frame.writeUInt32BE(ticks, index === 0 ? 3 : 31 + 5 * index);
    frame[index === 0 ? 34 : 35 + 5 * index] = "L' L R' R D' D U' U F' F B' B".split(" ").indexOf(move) + 1;
  });
  frame[35] = 50;
  if (turns.length > 0) frame[91] = Number(isSolved);
  return qiyiWire(frame);
}

function goCubeFrame(type, payload) {
  const start = [0x2a, payload.length + 4, type, ...payload];
  return Buffer.from([...start, start.reduce((sum, byte) => sum + byte) & 0xff, 13, 10]);
}

const GOCUBE_SOLVED = goCubeFrame(2, [
  ...Array.from({ length: 54 }, (_, at) => Math.floor(at / 9)),
  0,
  0,
  0,
  0,
  0,
  0,
]);
const ganWire = (plain, mac = MAC, keys = GAN_KEYS) =>
  crypt(createCipheriv, keys, mac, Buffer.concat([hex(plain)], 20));
const gen4Solved = (counter) => `ED 0E ${counter} 00 05 39 70 00 00 09 1A 2B 3C 4D 00 00`;
const GEN2_SOLVED = "40 00 53 97 00 00 02 46 8A CF 13 40 00";

describe("smart cube protocols", () => {
  it("are chosen by service, but not for GAN's timer", () => {
    assert.equal(
      protocolOf("GAN12ui", [uuid("180a"), "00000010-0000-fff7-fff6-fff5fff4fff0"])?.name,
      "GAN Gen4",
    );
    assert.equal(protocolOf("QY-QYSC-S-A0E6", [uuid("fff0")])?.name, "QiYi");
    assert.equal(protocolOf("GAN-Timer", [uuid("fff0")]), undefined);
  });

  it("read MoYu's known state, but not by another address", () => {
    const wire = hex("9e3a18f9683082dda82330629d3575d457ef83ee");
    assert.equal(stickerString(driving("moyu32").send(wire).events[0].state), stickersAfter(""));
    assert.deepEqual(driving("moyu32", { mac: "CF:30:16:01:A3:88" }).send(wire).events, []);
  });

  it("time MoYu's turns by the cube's clock, across the counter's wrap and four lost packets", () => {
    const [cube, { greeting, send, events }] = [new MoYuCube(), driving("moyu32")];
    send(cube.answer(greeting[1].bytes));
    "R U F' D L B' R' U' D'".split(" ").forEach((move, index) => {
      const packet = cube.turn(move);
      if (index < 3 || index > 6) send(packet, 1000 + 120 * index + (index % 2) * 40);
    });
    assert.equal(turnText(events), cube.made.join(" "));
    assert.deepEqual(
      events.slice(1).map(({ cubeTime }) => cubeTime),
      cube.made.map((_, index) => 1000 + 120 * index),
    );
  });

  it("ask for the state when more turns are lost than a packet repeats, and say so", () => {
    const [cube, { greeting, send }] = [new MoYuCube(), driving("moyu32")];
    send(cube.answer(greeting[1].bytes));
    const { events, commands } = send("R U F D L B".split(" ").map((move) => cube.turn(move))[5]);
    assert.deepEqual(events, []);
    const [{ cause, state }] = send(cube.answer(commands[0].bytes)).events;
    assert.deepEqual([cause, stickerString(state)], ["lost", stickersAfter("R U F D L B")]);
  });

  it("greet and acknowledge a QiYi", () => {
    const { greeting, send } = driving("qiyi", { mac: "CC:A3:00:00:A0:E6" });
    assert.deepEqual(
      Buffer.from(greeting[0].bytes),
      hex("3852b5fa66fdc408149b113bade5b00942d85dea0716e80b6467fa8027c9ba2f"),
    );
    const { events, commands } = send(
      qiyiWire(hex("fe26020001b8873333333313111111114444444424222222220000000050555555550056")),
    );
    assert.deepEqual([stickerString(events[0].state), events[1].percent], [stickersAfter(""), 86]);
    assert.deepEqual(Buffer.from(commands[0].bytes), qiyiWire(hex("fe09020001b887")));
  });

  it("believe a QiYi that says it is solved, and do not repeat the turn that it tells of later", () => {
    const { send, events } = driving("qiyi");
    send(qiyiFrame("L R'"));
    send(qiyiFrame("L", [["R", 100]], true));
    assert.equal(turnText(events), "R L'");
    send(
      qiyiFrame("U", [
        ["U", 900],
        ["R", 100],
        ["L'", 101],
      ]),
    );
    assert.equal(turnText(events), "R L' U");
  });

  it("read GAN Gen4's known turn, and two in one packet", () => {
    const mac = "0C:3D:5E:BD:A2:6E";
    const { send, events } = driving("gan-gen4", { mac });
    send(ganWire(gen4Solved("05"), mac));
    send(hex("83b0530b1c0d16540787da1fdd919318084fe233"));
    send(ganWire("01 07 00460000 0700 50  01 07 01460000 0800 20", mac));
    assert.equal(turnText(events), "R L' R");
  });

  it("read MoYu AI 2023 with a key of its own", () => {
    const keys = ["05120245020129561278127681010803", "01442806862122285105083182022106"];
    assert.equal(
      driving("gan-gen2", { name: "AiCube_1" }).send(ganWire(GEN2_SOLVED, MAC, keys)).events.length,
      1,
    );
    assert.equal(
      driving("gan-gen2", { name: "GANic" }).send(ganWire(GEN2_SOLVED, MAC, keys)).events.length,
      0,
    );
  });

  it("read a GoCube, and drop a frame that is damaged or a copy", () => {
    const { send, events } = driving("gocube");
    send(GOCUBE_SOLVED);
    for (const frame of ["2a060108063f0d0a", "2a060108063f0d0a", "2a060109063f0d0a"]) send(hex(frame));
    send(goCubeFrame(1, [8, 9, 5, 3]));
    assert.equal(turnText(events), "R R U'");
    assert.deepEqual(send(hex("2a050564980d0a")).events, [{ type: "battery", percent: 100 }]);
  });

  it("take a GiiKER's turn only when its state changes", () => {
    const { send, events } = driving("giiker");
    const afterR = hex("fab8bfcaf93b79dc230517f64c0608bc4079a737");
    for (const packet of [hex("12345678 33333333 123456789abc 0000 4351 0000"), afterR, afterR]) send(packet);
    assert.equal(turnText(events), "R");
    assert.equal(events.length, 2);
  });

  describe("on random bytes", () => {
    const gan = (bytes) => crypt(createCipheriv, GAN_KEYS, MAC, Buffer.concat([bytes], 20));
    /** For each: a legal state, first bytes that mean something, and how garbage gets past the cipher or checksum. */
    const WAYS = {
      "gan-gen2": [ganWire(GEN2_SOLVED), ["10", "20", "40", "90", GEN2_SOLVED], gan],
      "gan-gen3": [ganWire(`5502${gen4Solved("00").slice(2)}`), ["5501", "5502", "5506", "5510"], gan],
      "gan-gen4": [
        ganWire(gen4Solved("00")),
        ["0107000000000300", "01", "ED", "D1", "EF", "EC", gen4Solved("09")],
        gan,
      ],
      moyu32: [
        hex("9e3a18f9683082dda82330629d3575d457ef83ee"),
        ["A3", "A4", "A5", "AB"],
        (bytes) => crypt(createCipheriv, MOYU_KEYS, MAC, Buffer.concat([bytes], 20)),
      ],
      gocube: [GOCUBE_SOLVED, ["01", "02", "03", "05"], (bytes) => goCubeFrame(bytes[0], bytes.subarray(1))],
      giiker: [
        hex("12345678 33333333 123456789abc 0000 4351 0000"),
        ["12345678", "51346278113311331534a27896bc0000"],
        (bytes) => Buffer.concat([bytes], 20),
      ],
      qiyi: [
        qiyiFrame(""),
        ["CC0000", "FE0002", "FE0003", "FE0003000000013333333313111111114444444424222222220000000050555555"],
        (bytes) => qiyiWire([bytes[0], bytes.length + 2, ...bytes.subarray(2)]),
      ],
    };

    for (const { id, name, notifies } of PROTOCOLS) {
      it(`${name} never throws, and gives only turns of a face at real times`, () => {
        const [state, starts, wrap] = WAYS[id];
        const noise = fc.uint8Array({ maxLength: 100, size: "max" });
        const disguised = fc
          .tuple(fc.constantFrom(...starts), noise)
          .map(([start, rest]) => wrap(Buffer.concat([hex(start), rest])));
        const packets = fc.array(
          fc.tuple(fc.oneof(noise, disguised, disguised), fc.constantFrom(...notifies)),
          { minLength: 15, maxLength: 25 },
        );
        const survives = (all) => {
          const { driver, send, events } = driving(id);
          send(state);
          assert.ok(driver.isReady);
          all.forEach(([bytes, address], index) => send(bytes, 400 * index, address));
          for (const { turn, time } of events.filter(({ type }) => type === "turn")) {
            assert.ok(Number.isFinite(time) && turn.first === turn.last && turn.first !== 1);
          }
        };
        fc.assert(fc.property(packets, survives), { seed: 7, numRuns: 60 });
      });
    }
  });
});

describe("a MAC address", () => {
  it("is read however it is typed", () => {
    for (const text of ["ab:12:34:00:de:ef", " AB-12-34-00-DE-EF ", "ab123400deef"])
      assert.equal(readMac(text), "AB:12:34:00:DE:EF");
    for (const text of ["", "AB:12:34:00:DE", "AB:12:34:00:DE:EG"]) assert.equal(readMac(text), undefined);
  });

  it("is guessed from a name", () => {
    assert.deepEqual(
      macsSuggestedBy("WCU_MY33_AF9E"),
      ["00", "01", "02"].map((byte) => `CF:30:16:${byte}:AF:9E`),
    );
    assert.equal(macsSuggestedBy("QY-QYSC-S-A0E6   ")[0], "CC:A3:00:00:A0:E6");
    assert.deepEqual(macsSuggestedBy("XMD-TornadoV4-i-034C "), ["CC:A6:00:00:03:4C"]);
    assert.deepEqual(macsSuggestedBy("GANi4_A26E"), []);
  });

  it("is taken from each maker's advertisement", () => {
    const data = hex("00 01 02 03 04 05 06 07 08 09 0A");
    assert.deepEqual(
      [0x2701, 0x0300, 0x0504].map((company) => macAdvertised(company, data)),
      ["08:07:06:05:04:03", "0A:09:08:07:06:05", "05:04:03:02:01:00"],
    );
    assert.equal(macAdvertised(0x0101, hex("")), undefined);
  });
});

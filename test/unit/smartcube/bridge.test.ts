import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { WebSocket } from "ws";
import { NO_LINK } from "../../../protocol/cubeLink.js";
import { HttpBridge, MAX_MESSAGE_BYTES, RATE } from "../../../src/node/bridge.js";
import { eventually } from "../../support/eventually.js";

const LINK = { type: "link", link: NO_LINK };
const traffic = (event) => ({
  type: "traffic",
  traffic: { t: 1, op: "notify", service: "s" },
  events: [event],
});
const TURN = { type: "turn", turn: { axis: 0, first: 0, last: 0, amount: 1 }, time: 1 };

describe("the bridge", () => {
  let bridge, heard, local;

  async function open(patienceMs?) {
    const log = (heard = []);
    bridge = await HttpBridge.open({
      readAsset: async (name) => Buffer.from(name),
      resolve: async ({ port }) => new URL(`https://editor.example/proxy/${port}`),
      onPage: () => log.push("page"),
      onMessage: (message) => log.push(message),
      onPageGone: () => log.push("gone"),
      onClosed: () => log.push("closed"),
      patienceMs,
    });
    local = bridge.addresses.local;
  }

  async function statusOf(path, options = {}) {
    const [response] = await once(
      request({ host: "127.0.0.1", port: local.port, path, agent: false, ...options }).end(),
      "response",
    );
    return response.resume().statusCode;
  }

  async function connect(options = { origin: local.origin }, path = `${local.pathname}socket`) {
    const socket = new WebSocket(`ws://${local.host}${path}`, options);
    await once(socket, "open");
    return socket;
  }

  async function closeCodeAfter(...messages) {
    const socket = await connect();
    for (const message of messages) socket.send(message);
    return (await once(socket, "close"))[0];
  }

  beforeEach(() => open());
  afterEach(() => bridge.close());

  it("serves its page and passes a cube's events, at its own address and at the resolved one", async () => {
    const resolved = { origin: "https://editor.example", headers: { host: "editor.example" } };
    assert.deepEqual(
      [await statusOf(local.pathname), await statusOf(`${local.pathname}smartCube.js`, resolved)],
      [200, 200],
    );
    assert.equal(bridge.addresses.external.pathname, `/proxy/${local.port}${local.pathname}`);
    const socket = await connect(resolved);
    socket.send(JSON.stringify(traffic(TURN)));
    await eventually(() => assert.deepEqual(heard, ["page", traffic(TURN)]));
    bridge.post({ type: "markSolved" });
    assert.equal(String((await once(socket, "message"))[0]), '{"type":"markSolved"}');
  });

  it("answers through a tunnel, which calls it localhost", async () => {
    const headers = { host: `localhost:${local.port}` };
    assert.equal(await statusOf(local.pathname, { headers }), 200);
    for (const origin of [`http://${headers.host}`, `https://${headers.host}`, "https://editor.example"])
      await connect({ origin, headers });
    assert.equal(await statusOf("/", { headers }), 403);
    await assert.rejects(connect({ origin: "http://localhost:1", headers }), /403/);
  });

  it("has a fresh token of 192 bits, and refuses any other", async () => {
    const { pathname } = local;
    assert.match(pathname, /^\/[\w-]{32}\/$/);
    bridge.close();
    await open();
    for (const path of ["/", "/smartCube.js", pathname, `${local.pathname.slice(0, -2)}/`, "/%C3%A9/"])
      assert.equal(await statusOf(path), 403, path);
    await assert.rejects(connect(undefined, `${pathname}socket`), /403/);
  });

  it("refuses another Host", async () => {
    const headers = { host: `elsewhere.example:${local.port}` };
    assert.equal(await statusOf(local.pathname, { headers }), 403);
    await assert.rejects(connect({ origin: local.origin, headers }), /403/);
  });

  it("refuses another Origin, or a socket with none", async () => {
    assert.equal(await statusOf(local.pathname, { headers: { origin: "https://elsewhere.example" } }), 403);
    for (const origin of ["https://elsewhere.example", "null", "http://127.0.0.1:1", undefined])
      await assert.rejects(connect({ origin }), /403/);
    assert.deepEqual(heard, []);
  });

  it("serves nothing but the page's own files", async () => {
    for (const name of ["../package.json", "solver.js", "chunk-A/../../x.js"])
      assert.equal(await statusOf(local.pathname + name), 404, name);
    assert.equal(await statusOf(local.pathname, { method: "POST" }), 403);
  });

  it("drops a page that sends anything but cube events", async () => {
    const others = [
      { type: "act", action: "record" },
      { ...TURN, type: "key" },
      traffic({ ...TURN, turn: { ...TURN.turn, last: 2 } }),
      traffic({ type: "state", stickers: "text", cause: "lost" }),
      { type: "link", link: { ...NO_LINK, mac: "$(x)" } },
    ];
    for (const message of [
      ...others.map((each) => JSON.stringify(each)),
      "{",
      Buffer.from(JSON.stringify(LINK)),
    ]) {
      assert.equal(await closeCodeAfter(message, JSON.stringify(LINK)), 1008);
    }
    assert.deepEqual(new Set(heard), new Set(["page", "gone"]));
  });

  it("drops a page whose message is too large", async () => {
    assert.equal(
      await closeCodeAfter(JSON.stringify({ ...LINK, padding: "x".repeat(MAX_MESSAGE_BYTES) })),
      1009,
    );
    assert.deepEqual(heard, ["page", "gone"]);
  });

  it("drops a page that sends too fast", async () => {
    assert.equal(await closeCodeAfter(...Array(5 * RATE.burst).fill(JSON.stringify(LINK))), 1008);
    assert.ok(heard.length >= RATE.burst && heard.length < 5 * RATE.burst);
  });

  it("stops listening when no page comes, and after the last has gone", async () => {
    bridge.close();
    await open({ first: 20, next: 60_000 });
    await eventually(() => assert.deepEqual(heard, ["closed"]));
    await assert.rejects(statusOf(local.pathname), /ECONNREFUSED/);

    await open({ first: 60_000, next: 20 });
    await connect();
    (await connect()).close();
    await eventually(() => assert.deepEqual(heard, ["page", "gone", "page", "gone", "closed"]));
  });
});

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { RATE_LIMITS } from "../../club/http/rateLimits.js";
import { CLUB_ROUTES } from "../../protocol/club.js";
import { emptyDatabase, enter, PASSWORD, postJson, visitor } from "../support/club.js";
import { describeOnEachDatabase, TestClub } from "../support/testClub.js";
import { page } from "../unit/docs/pages.js";

/** Written out, so that a change to a route's access has to be made here too. Any other route is for members. */
const OPEN = ["club", "health", "join", "signIn", "resetPassword", "deviceCode", "deviceToken"];
const PUBLIC_READS = ["replay", "ratingBoard", "dailyBoard", "profile"];
const OWNER_ONLY = ["strike", "changeSettings", "invite", "revokeInvitations", "resetLink", "suspend"];

/** Valid for every route. */
const anyParams = () => ({
  ...{
    id: randomUUID(),
    handle: "owner",
    input: "keyboard",
    entry: { contest: "ranked" },
    moves: "",
    uses: 1,
  },
  ...{ password: "a wrong password", current: "wrong", token: "t", deviceCode: "d", userCode: "u" },
  ...{ isStruck: true, isSuspended: true, isApproved: true },
});

describeOnEachDatabase("every route", (club) => {
  const names = Object.keys(CLUB_ROUTES);

  async function refusedAs(code, caller, tried = names) {
    const refused = [];
    for (const name of tried) {
      const answer = await caller.tryTo(name, anyParams());
      assert.notEqual(answer.ok || answer.code, "system", name);
      if (!answer.ok && answer.code === code) refused.push(name);
    }
    return refused.sort();
  }
  const allBut = (...lists) => names.filter((name) => !lists.flat().includes(name)).sort();

  it("refuses a stranger, an expired session and a forged one, unless it is open to all", async () => {
    const expired = await club().join();
    await club().query(
      `update session set "expiresAt" = now() - interval '1 second' where "userId" = (select id from member where name = $1)`,
      expired.handle,
    );
    const forged = visitor(club().address, {
      cookie: club().owner.headers.cookie.replace(/\..{4}(?=[^.]*$)/, ".AAAA"),
      authorization: "Bearer x",
    });
    for (const caller of [club().stranger, expired, forged])
      assert.deepEqual(await refusedAs("signed-out", caller), allBut(OPEN));
    await club().owner.call("changeSettings", { isPublic: true });
    assert.deepEqual(await refusedAs("signed-out", club().stranger), allBut(OPEN, PUBLIC_READS));
  });

  it("keeps the owner's routes from another member", async () => {
    assert.deepEqual(
      await refusedAs("forbidden", await club().join(), allBut(["join", "signOut"])),
      OWNER_ONLY.toSorted(),
    );
  });

  it("answers any other JSON with a refusal or a result, and never fails", async () => {
    const member = await club().join();
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom("\u0000", "\ud800", "' or 1=1 --", 1e99, -1, { toString: 1 }),
    );
    const keys = fc.constantFrom(
      ...Object.keys(anyParams()),
      "name",
      "event",
      "day",
      "before",
      "phase",
      "invitation",
    );
    const routes = Object.entries(CLUB_ROUTES).filter(([name]) => name !== "signOut");
    const send = async ([, { method, path, access }], key, given) => {
      const params = { ...anyParams(), handle: member.handle, isSuspended: false, [key]: given };
      const text = (name) =>
        encodeURIComponent(String(typeof params[name] === "string" ? params[name] : 1).toWellFormed()) || "x";
      const query =
        method === "GET"
          ? `?${Object.keys(params)
              .map((name) => `${name}=${text(name)}`)
              .join("&")}`
          : "";
      const { headers } = access === "owner" && key !== "isSuspended" ? club().owner : member;
      const response = await fetch(
        new URL(`api/${path.replace(/:(\w+)/, (_, name) => text(name))}${query}`, club().address),
        {
          method,
          headers: { ...headers, "content-type": "application/json" },
          body: method === "GET" ? undefined : JSON.stringify(params),
        },
      );
      assert.ok(response.status < 500, await response.text());
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(...routes), keys, value, send), {
      seed: 1,
      numRuns: 300,
    });
  });

  it("takes nothing that another site's form could send, and shares no cookie with other origins", async () => {
    const { headers } = await club().join();
    const post = (more) => fetch(new URL("api/rooms", club().address), { method: "POST", headers, ...more });
    const bodies = [undefined, "{}", new URLSearchParams("a=1"), new FormData()];
    assert.deepEqual(
      await Promise.all(bodies.map(async (body) => (await post({ body })).status)),
      [400, 415, 415, 415],
    );
    const asked = { origin: "https://other.example", "access-control-request-method": "POST" };
    const preflight = await post({ method: "OPTIONS", headers: asked });
    const allows = (what) => preflight.headers.get(`access-control-allow-${what}`);
    assert.deepEqual([allows("origin"), allows("credentials")], ["*", null]);
  });

  it("refuses what is too large or broken, with the cause", async () => {
    const member = await club().join();
    const { id } = await member.open();
    const refusalOf = async (sending) => [(await sending).status, (await (await sending).json()).message];
    const submit = (moves) =>
      refusalOf(postJson(club().address, `attempts/${id}/submission`, { moves }, member.headers));
    assert.deepEqual(await submit("R@0 ".repeat(20_000)), [413, "A request takes at most 64 kB."]);
    assert.deepEqual(await submit("R@0 ".repeat(12_501)), [
      400,
      "moves: The moves take more than 50000 characters.",
    ]);
    assert.match((await submit("((R U)999)999"))[1], /written plainly/);
    assert.equal((await member.call("home")).open.id, id);
    const headers = { "content-type": "application/json" };
    assert.match(
      (
        await refusalOf(fetch(new URL("api/session", club().address), { method: "POST", headers, body: "{" }))
      )[1],
      /JSON/,
    );
    assert.equal((await postJson(club().address, "session", { handle: { toString: 1 } })).status, 400);
    for (const path of ["api/nothing", "api/auth/sign-up/email"])
      assert.deepEqual(await refusalOf(fetch(new URL(path, club().address))), [
        404,
        "The club has no such page or route.",
      ]);
  });

  it("is described by OpenAPI", async () => {
    const { openapi, paths } = await (await fetch(new URL("api/openapi.json", club().address))).json();
    const described = Object.values(paths).flatMap((path: object) => Object.values(path));
    assert.deepEqual(
      [openapi, described.map(({ operationId }) => operationId).sort()],
      ["3.1.0", names.toSorted()],
    );
    const { parameters, requestBody, responses } = paths["/api/attempts/{id}/submission"].post;
    assert.deepEqual(
      [parameters[0].name, requestBody.content["application/json"].schema.required],
      ["id", ["moves"]],
    );
    assert.ok("time" in responses[200].content["application/json"].schema.properties);
  });
});

describeOnEachDatabase("a club behind https, with the usual limits", (_, kind) => {
  let club: TestClub;
  before(async () => {
    const options = {
      rateLimits: RATE_LIMITS,
      proxies: "loopback",
      address: new URL("https://cubes.example/club/"),
    };
    club = await new TestClub().start(await emptyDatabase(kind), options);
  });
  after(() => club.server.close());
  const statusesOf = async (count, send) => {
    const statuses = [];
    for (let index = 0; index < count; index++) statuses.push((await send(index)).status);
    return statuses;
  };
  const from = (address) => ({ "x-forwarded-for": address });

  it("has secure cookies for its own path, and links to its public address", async () => {
    const response = await postJson(club.address, "session", { handle: "owner", password: PASSWORD });
    assert.match(response.headers.get("set-cookie")!, /^__Secure-.*Path=\/club\/; HttpOnly; Secure/);
    assert.match(
      (await club.owner.call("invite", { uses: 1 })).link,
      /^https:\/\/cubes\.example\/club\/club\.html#invitation=/,
    );
  });

  it("stops guesses at one handle, but not its member at another address", async () => {
    const guess = (index) =>
      postJson(
        club.address,
        "session",
        { handle: index % 2 ? "OWNER" : "owner", password: "x" },
        from("192.0.2.1"),
      );
    assert.deepEqual(await statusesOf(11, guess), [...Array(10).fill(400), 429]);
    const refused = await guess(0);
    assert.match((await refused.json()).message, /^That is too many requests\. Try again in \d+ seconds?\.$/);
    assert.ok(Number(refused.headers.get("retry-after")) > 0);
    await enter(club.address, "session", { handle: "owner" });
    const join = () =>
      postJson(club.address, "members", { handle: "ab", password: PASSWORD }, from("192.0.2.2"));
    assert.deepEqual(await statusesOf(61, join), [...Array(60).fill(403), 429]);
  });

  it("limits each member by themselves", async () => {
    const [busy, other] = await club.members(2);
    assert.deepEqual(await statusesOf(61, () => postJson(club.address, "rooms", {}, busy.headers)), [
      ...Array(60).fill(200),
      429,
    ]);
    const read = () => fetch(new URL("api/health", club.address), { headers: busy.headers });
    assert.deepEqual(await statusesOf(540, read), [...Array(539).fill(200), 429]);
    await other.call("createRoom");
  });

  it("has the limits that the manual gives", () => {
    const given = [...page("reference/club.md").matchAll(/\| (\d+) a minute/g)].map(([, count]) =>
      Number(count),
    );
    assert.deepEqual(given, Object.values(RATE_LIMITS));
  });
});

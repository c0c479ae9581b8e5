import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { DNF, verifySolve } from "../../core/practice/index.js";
import { HOUR, timedSolution } from "../support/club.js";
import { describeOnEachDatabase } from "../support/testClub.js";
import { endsSolved } from "../unit/support/cubing.js";

const RANKED = { contest: "ranked" };

describeOnEachDatabase("attempts", (club) => {
  const historyOf = async (member) => (await member.call("profile", { handle: member.handle })).results;

  it("get a fresh scramble and one stamp, which a reload and a repeated request show again", async () => {
    const member = await club().join();
    const request = { id: randomUUID(), input: "keyboard", entry: RANKED };
    const [first, second] = await Promise.all([member.call("open", request), member.call("open", request)]);
    assert.deepEqual(second, first);
    assert.deepEqual([first.openedAt, first.inspectedMs, first.bot], [club().now, 0, null]);
    club().wait(4000);
    assert.deepEqual((await member.call("home")).open, { ...first, inspectedMs: 4000 });

    await club().finish(member, first);
    assert.equal((await member.call("home")).open, null);
    await member.isRefused("open", request, "conflict", /is over/);
    assert.notEqual((await member.open()).scramble, first.scramble);
  });

  it("take their time from the moves, and nothing else that a client says", async () => {
    const member = await club().join();
    const { id, scramble } = await member.open();
    club().wait(12_345 + 16_600);
    const body = { moves: timedSolution(scramble, 12_345), ms: 1, penalty: 0, time: { ms: 1, penalty: 0 } };
    const headers = { ...member.headers, "content-type": "application/json" };
    const url = new URL(`api/attempts/${id}/submission`, club().address);
    const result = await (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
    assert.deepEqual(
      [result.time, result.hasReplay, result.handle],
      [{ ms: 12_345, penalty: 2000 }, true, member.handle],
    );
    assert.match(result.reason, /15\.1 s/);
    assert.equal((await member.call("home")).standings[0].bestSingle, 14_340);
  });

  it("take one submission, and give the same result for the same one again", async () => {
    const member = await club().join();
    const { id, scramble } = await member.open();
    const first = await club().finish(member, { id, scramble });
    club().wait(60_000);
    assert.deepEqual(await member.call("submit", { id, moves: timedSolution(scramble, 10_000) }), first);
    await member.isRefused(
      "submit",
      { id, moves: timedSolution(scramble, 9000) },
      "conflict",
      /one submission/,
    );
    assert.deepEqual(await historyOf(member), [first]);
  });

  it("keep one of several submissions that come at once", async () => {
    const member = await club().join();
    for (let round = 0; round < 5; round++) {
      const { id, scramble } = await member.open();
      club().wait(12_000);
      const answers = await Promise.all(
        [8000, 9000, 10_000, 11_000].map((ms) =>
          member.tryTo("submit", { id, moves: timedSolution(scramble, ms) }),
        ),
      );
      const accepted = answers.flatMap((each) => (each.ok ? [each.value] : []));
      assert.deepEqual(accepted, (await historyOf(member)).slice(0, 1));
    }
    assert.equal((await member.call("home")).standings[0].attempts, 5);
  });

  it("are a DNF once another opens, even if several open at once", async () => {
    const member = await club().join();
    const first = await member.open();
    await Promise.all([member.open(), member.open(), member.open()]);
    const history = await historyOf(member);
    assert.deepEqual(
      history.map(({ time, reason }) => [time.penalty, reason]),
      Array(3).fill([DNF, "Another attempt was opened."]),
    );
    assert.deepEqual(await club().finish(member, first), history.at(-1));
    assert.deepEqual((await member.call("home")).standings[0].window, [null, null, null]);
  });

  it("stay open when the opening of another is refused", async () => {
    const member = await club().join();
    const { id } = await member.open();
    const entry = { contest: "challenge", round: randomUUID() };
    await member.isRefused(
      "open",
      { id: randomUUID(), input: "keyboard", entry },
      "not-found",
      /no such challenge/,
    );
    assert.equal((await member.call("home")).open.id, id);
  });

  it("are a DNF after an hour, whoever asks next", async () => {
    const [member, other] = await club().members(2);
    await member.open();
    const seen = async () => (await other.call("profile", { handle: member.handle })).results;
    club().wait(HOUR);
    assert.deepEqual(await seen(), []);
    club().wait(1);
    const [[{ time, reason }]] = await Promise.all([seen(), seen(), seen()]);
    assert.deepEqual([time.penalty, reason], [DNF, "It was not finished within an hour."]);
  });

  it("belong to their member alone", async () => {
    const [member, other] = await club().members(2);
    const attempt = await member.open(RANKED, "smart");
    const { id, scramble } = attempt;
    await other.isRefused("submit", { id, moves: timedSolution(scramble, 10) }, "not-found");
    await other.isRefused("submit", { id: randomUUID(), moves: "" }, "not-found", /no such attempt/);
    await other.isRefused(
      "open",
      { id, input: "keyboard", entry: RANKED },
      "conflict",
      /Another attempt has that id/,
    );
    await other.isRefused("replay", { id }, "not-found");
    await club().owner.isRefused("strike", { id, isStruck: true }, "not-found", /no such result/);
    await club().owner.isRefused("strike", { id: randomUUID(), isStruck: true }, "not-found");
    await other.call("ready", { id });
    assert.deepEqual((await member.call("home")).open, attempt);
  });

  it("start a smart cube's inspection once, when it is scrambled", async () => {
    const member = await club().join();
    const attempt = await member.open(RANKED, "smart");
    assert.equal(attempt.inspectedMs, -60_000);
    club().wait(25_000);
    await member.call("ready", { id: attempt.id });
    club().wait(10_000);
    await member.call("ready", { id: attempt.id });
    assert.equal((await club().finish(member, attempt, 10_000, 7000)).time.penalty, 2000);
  });

  it("have a bot whose moves are stored at the opening, and pass the same verifier", async () => {
    const member = await club().join();
    const attempt = await member.open({ contest: "duel", botMs: 20_000 });
    const { scramble, bot } = attempt;
    assert.ok(endsSolved(`${scramble} ${bot.moves.replace(/@\d+/g, "")}`));
    assert.ok(verifySolve(scramble, bot, 3).ok && Math.abs(bot.ms - 20_000) <= 3000);
    assert.deepEqual((await member.call("home")).open.bot, bot);
    const own = await club().finish(member, attempt);
    const { duels, standings } = await member.call("home");
    assert.deepEqual([duels, standings], [[{ own, bot: { ms: bot.ms, penalty: 0 } }], []]);
  });
});

describeOnEachDatabase("ratings", (club) => {
  const boardOf = async (viewer, members, input = "keyboard") =>
    (await viewer.call("ratingBoard", { input }))
      .filter(({ handle }) => members.some((each) => each.handle === handle))
      .map(({ handle, rating }) => [handle, rating.points]);
  const rate = async (member, ms, input = "keyboard") => {
    const results = [];
    for (let count = 0; count < 5; count++) results.push(await club().solve(member, ms, RANKED, input));
    return results;
  };

  it("come from ranked attempts only, in a pool for each input", async () => {
    const members = await club().members(2);
    const [ann, bob] = members;
    await club().solve(ann, 1000, { contest: "daily" });
    await rate(ann, 15_000);
    await rate(bob, 5000);
    await club().solve(bob, 15_000, RANKED, "smart");
    assert.deepEqual(await boardOf(ann, members, "smart"), []);
    await rate(bob, 15_000, "smart");
    assert.deepEqual(await boardOf(ann, members), [
      [bob.handle, 3000],
      [ann.handle, 2000],
    ]);
    assert.deepEqual(await boardOf(ann, members, "smart"), [[bob.handle, 2000]]);
    const [{ bestSingle, bestAverage, attempts }] = (await bob.call("profile", { handle: ann.handle }))
      .standings;
    assert.deepEqual([bestSingle, bestAverage, attempts], [15_000, 15_000, 5]);
  });

  it("leave the board with a member who abandons, or who is suspended", async () => {
    const members = await club().members(2);
    const [ann, bob] = members;
    for (const member of members) await rate(member, 15_000);
    for (let count = 0; count <= 10; count++) await ann.open();
    assert.deepEqual(await boardOf(bob, members), [[bob.handle, 2000]]);
    assert.deepEqual((await ann.call("home")).standings[0].rating, { points: 2000, margin: 300, windows: 1 });
    await club().owner.call("suspend", { handle: bob.handle, isSuspended: true });
    assert.deepEqual(await boardOf(ann, members), []);
  });

  it("count a struck result as a DNF until it is restored", async () => {
    const member = await club().join();
    const { id } = await club().solve(member, 500);
    await rate(member, 15_000);
    const figures = async () => {
      const { standings, results } = await member.call("profile", { handle: member.handle });
      return [standings[0].bestSingle, results.at(-1).isStruck, results.at(-1).time.penalty];
    };
    await club().owner.call("strike", { id, isStruck: true });
    assert.deepEqual(await figures(), [15_000, true, DNF]);
    await club().owner.call("strike", { id, isStruck: false });
    assert.deepEqual(await figures(), [500, false, 0]);
  });

  it("have a history in pages, with a replay of each verified solve", async () => {
    const [member, other] = await club().members(2);
    const attempt = await member.open();
    const result = await club().finish(member, attempt);
    for (let count = 0; count <= 25; count++) await member.open();
    const first = await other.call("profile", { handle: member.handle.toUpperCase() });
    const second = await other.call("profile", { handle: member.handle, before: first.results.at(-1).id });
    assert.deepEqual(
      [first.results.length, first.hasMore, second.results, second.hasMore],
      [25, true, [result], false],
    );
    const { scramble } = attempt;
    assert.deepEqual(await other.call("replay", { id: result.id }), {
      ...result,
      scramble,
      moves: timedSolution(scramble, 10_000),
    });
    await other.isRefused("replay", { id: first.results[0].id }, "not-found", /no replay/);
  });
});

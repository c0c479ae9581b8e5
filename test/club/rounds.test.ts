import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { DNF, dayOf } from "../../core/practice/index.js";
import { CLUB_ROUTES } from "../../protocol/club.js";
import { DAY, HOUR } from "../support/club.js";
import { describeOnEachDatabase } from "../support/testClub.js";

const DAILY = { contest: "daily" };
const opening = (entry) => ({ id: randomUUID(), input: "keyboard", entry });

/** All that the viewer can read about a member's attempt, from every route that reads. */
async function everythingSeenBy(viewer, { handle }, { id }, day?) {
  const reads = Object.entries(CLUB_ROUTES).filter(([, { method }]) => method === "GET");
  return JSON.stringify(
    await Promise.all(reads.map(([name]) => viewer.tryTo(name, { id, handle, day, input: "keyboard" }))),
  );
}

async function assertSecret(viewer, member, attempt, day?) {
  const seen = await everythingSeenBy(viewer, member, attempt, day);
  assert.ok(!seen.includes(attempt.scramble) && !seen.includes("@0"), seen);
  await viewer.isRefused("replay", { id: attempt.id }, "not-found", /secret/);
}

describeOnEachDatabase("the daily", (club) => {
  it("has one scramble for all and one attempt each, and another the next UTC day", async () => {
    const members = await club().members(4);
    const [ann, bob] = members;
    assert.equal((await ann.call("home")).isDailyTaken, false);
    const attempts = await Promise.all(members.map((each) => each.open(DAILY)));
    assert.equal(new Set(attempts.map(({ scramble }) => scramble)).size, 1);
    club().wait(1000);
    assert.deepEqual(await ann.open(DAILY), { ...attempts[0], inspectedMs: 1000 });
    await club().finish(ann, attempts[0], 9000, 0);
    await club().finish(bob, attempts[1], 8000, 0);
    await members[2].call("submit", { id: attempts[2].id, moves: "" });
    await ann.isRefused("open", opening(DAILY), "conflict", /had your attempt at this daily/);
    assert.equal((await ann.call("home")).isDailyTaken, true);
    const { day, results } = await ann.call("dailyBoard");
    assert.equal(day, dayOf(club().now));
    assert.deepEqual(
      results.map(({ handle }) => handle),
      [bob.handle, ann.handle, members[2].handle],
    );

    club().wait(DAY - (club().now % DAY));
    assert.notEqual((await ann.open(DAILY)).scramble, attempts[0].scramble);
    assert.deepEqual((await ann.call("dailyBoard")).results, []);
    assert.equal((await ann.call("dailyBoard", { day })).results[0].handle, bob.handle);
  });

  it("is a DNF once its member opens a challenge", async () => {
    const [ann, bob] = await club().members(2);
    const daily = await ann.open(DAILY);
    const other = await ann.open({ contest: "challenge", round: (await ann.call("challenge", bob)).id });
    assert.notEqual(other.scramble, daily.scramble);
    assert.equal((await bob.call("dailyBoard")).results[0].time.penalty, DNF);
  });

  it("shows no scramble or replay to anyone who may still attempt it, the owner included", async () => {
    const [ann, bob] = await club().members(2);
    await club().owner.call("changeSettings", { isPublic: true });
    const attempt = await ann.open(DAILY);
    await club().finish(ann, attempt);
    for (const viewer of [bob, club().owner, club().stranger]) await assertSecret(viewer, ann, attempt);
    assert.deepEqual((await club().stranger.call("dailyBoard")).results[0].time, { ms: 10_000, penalty: 0 });
    assert.ok((await everythingSeenBy(ann, ann, attempt)).includes(attempt.scramble));

    const own = await bob.open(DAILY);
    await bob.isRefused("replay", { id: attempt.id }, "not-found");
    await club().finish(bob, own);
    assert.equal((await bob.call("replay", { id: attempt.id })).scramble, attempt.scramble);
    await assertSecret(club().stranger, ann, attempt);
  });

  it("stays secret after midnight for as long as someone is solving it", async () => {
    const [ann, bob] = await club().members(2);
    const attempt = await ann.open(DAILY);
    await club().finish(ann, attempt);
    const day = dayOf(club().now);
    club().wait(DAY - (club().now % DAY) - 1);
    const late = await bob.open(DAILY);
    club().wait(2000);
    await assertSecret(club().owner, ann, attempt, day);
    assert.equal((await club().finish(bob, late)).time.penalty, 0);
    assert.equal((await club().owner.call("replay", { id: attempt.id })).scramble, attempt.scramble);
  });
});

describeOnEachDatabase("a challenge", (club) => {
  async function setUp() {
    const [ann, bob, eve] = await club().members(3);
    const { id } = await ann.call("challenge", { handle: bob.handle });
    const inbox = async (member) => (await member.call("home")).challenges[0];
    return { ann, bob, eve, id, inbox, entry: { contest: "challenge", round: id } };
  }

  it("hides its scramble and its first time from everyone until both have finished", async () => {
    const { ann, bob, eve, id, inbox, entry } = await setUp();
    const lapsesAt = club().now + 2 * DAY;
    assert.deepEqual(await inbox(bob), {
      id,
      rival: ann.handle,
      lapsesAt,
      mayOpen: true,
      own: null,
      theirs: null,
      outcome: null,
    });
    const attempt = await ann.open(entry);
    await club().finish(ann, attempt, 12_345, 17_000);
    await club().owner.call("strike", { id: attempt.id, isStruck: true });
    const assertHidden = async (viewer) => {
      assert.doesNotMatch(await everythingSeenBy(viewer, ann, attempt), /"ms":12345/);
      const [{ time, reason, isStruck, hasReplay }] = (await viewer.call("profile", { handle: ann.handle }))
        .results;
      assert.deepEqual([time, reason, isStruck, hasReplay], [null, null, false, false]);
    };
    for (const viewer of [bob, eve, club().owner]) {
      await assertSecret(viewer, ann, attempt);
      await assertHidden(viewer);
    }
    await club().owner.call("strike", { id: attempt.id, isStruck: false });
    assert.deepEqual([(await inbox(ann)).mayOpen, (await inbox(ann)).own.time.ms], [false, 12_345]);

    const answer = await bob.open(entry);
    assert.equal(answer.scramble, attempt.scramble);
    await assertHidden(bob);
    await club().finish(bob, answer, 14_000);
    const settled = await inbox(bob);
    assert.deepEqual(
      [settled.outcome, settled.theirs.time, (await inbox(ann)).outcome],
      ["won", { ms: 12_345, penalty: 2000 }, "lost"],
    );
    assert.equal((await eve.call("replay", { id: attempt.id })).scramble, attempt.scramble);
  });

  it("is for its two members, once each, and is not made twice", async () => {
    const { ann, bob, eve, id, entry } = await setUp();
    await eve.isRefused("open", opening(entry), "conflict", /not in this challenge/);
    await ann.isRefused("open", opening({ ...entry, contest: "race" }), "not-found");
    await ann.isRefused("challenge", { handle: ann.handle }, "invalid", /yourself/);
    await ann.isRefused("challenge", { handle: "nobody" }, "not-found", /no member nobody/);
    await club().solve(ann, 10_000, entry);
    await ann.isRefused("open", opening(entry), "conflict", /had your attempt/);
    assert.deepEqual(await bob.call("challenge", { handle: ann.handle }), { id });
    const made = await Promise.all([
      ann.call("challenge", eve),
      eve.call("challenge", ann),
      ann.call("challenge", eve),
    ]);
    assert.deepEqual([new Set(made.map((each) => each.id)).size, made[0].id === id], [1, false]);

    await club().solve(bob, 10_000, entry);
    club().wait(1);
    const next = await ann.call("challenge", bob);
    const inbox = (await ann.call("home")).challenges.map((each) => [each.id, each.outcome]);
    assert.deepEqual(inbox, [
      [next.id, null],
      [made[0].id, null],
      [id, "drawn"],
    ]);
    await club().owner.call("suspend", { handle: eve.handle, isSuspended: true });
    await bob.isRefused("challenge", eve, "invalid", /suspended/);
  });

  it("lapses after two days, as a win for whoever solved", async () => {
    const { ann, bob, inbox, entry } = await setUp();
    const { lapsesAt } = await inbox(ann);
    await club().solve(bob, 10_000, entry);
    club().now = lapsesAt - 1;
    assert.deepEqual([(await inbox(ann)).outcome, (await inbox(ann)).mayOpen], [null, true]);
    club().wait(1);
    assert.deepEqual([(await inbox(ann)).outcome, (await inbox(bob)).outcome], ["lost", "won"]);
    await ann.isRefused("open", opening(entry), "conflict", /too late/);
    club().wait(30 * DAY);
    assert.deepEqual(
      (await bob.call("home")).challenges.map(({ outcome }) => outcome),
      ["won"],
    );
  });

  it("waits past its end for an attempt that is under way, and lapses if nobody solved", async () => {
    const { ann, bob, inbox, entry } = await setUp();
    club().wait(2 * DAY - 1);
    await bob.open(entry);
    club().wait(HOUR);
    assert.equal((await inbox(ann)).outcome, null);
    club().wait(1);
    assert.deepEqual([(await inbox(ann)).outcome, (await inbox(bob)).own.time.penalty], ["lapsed", DNF]);
  });

  it("stays in the inbox while it waits, however many later ones are settled", async () => {
    const { ann, eve, id } = await setUp();
    for (let count = 0; count < 9; count++) {
      club().wait(1);
      const entry = { contest: "challenge", round: (await ann.call("challenge", eve)).id };
      for (const member of [ann, eve])
        await member.call("submit", { id: (await member.open(entry)).id, moves: "" });
    }
    const { challenges } = await ann.call("home");
    assert.deepEqual([challenges.length, challenges[0].id], [9, id]);
    assert.deepEqual([challenges[0].own, challenges[0].theirs], [null, null]);
    club().now = challenges[0].lapsesAt - 1;
    assert.equal((await ann.call("home")).challenges[0].id, id);
  });
});

describeOnEachDatabase("a live race", (club) => {
  async function setUp(count) {
    const members = await club().members(count);
    const { id } = await members[0].call("createRoom");
    const visit = (member, phase?) => member.call("visitRoom", { id, phase });
    for (const member of members) await visit(member);
    async function start() {
      await members[0].call("startRace", { id });
      return { contest: "race", round: (await visit(members[0])).race.id };
    }
    const seatOf = async (viewer, { handle }) =>
      (await visit(viewer)).seats.find((each) => each.handle === handle);
    return { members, id, visit, start, seatOf };
  }

  it("gives all one scramble at one moment, shows their phases, and ranks them", async () => {
    const { members, id, visit, seatOf } = await setUp(3);
    const [ann, bob, cat] = members;
    assert.equal((await visit(ann)).race, null);
    await Promise.all(members.map((each) => each.call("startRace", { id })));
    const { race } = await visit(bob);
    assert.deepEqual(race, { id: race.id, startsInMs: 4000, mayOpen: false, isRunning: true });
    assert.equal(
      (
        await club().query(
          `select id from round where contest = 'race' and "opensAt" > $1`,
          new Date(club().now),
        )
      ).length,
      1,
    );
    const entry = { contest: "race", round: race.id };
    club().wait(3999);
    await ann.isRefused("open", opening(entry), "conflict", /has not started/);
    club().wait(1);
    const first = await ann.open(entry);
    club().wait(700);
    assert.deepEqual((await visit(bob)).race, { ...race, startsInMs: 0, mayOpen: true });
    const [second, third] = [await bob.open(entry), await cat.open(entry)];
    assert.deepEqual(
      [second.scramble, second.openedAt, second.inspectedMs],
      [first.scramble, first.openedAt, 700],
    );

    await visit(ann, "Pair 2");
    await visit(ann);
    assert.deepEqual([(await seatOf(bob, ann)).phase, (await seatOf(ann, bob)).phase], ["Pair 2", null]);
    await cat.call("submit", { id: third.id, moves: "" });
    await club().finish(ann, first, 4000, 0);
    assert.deepEqual((await seatOf(bob, ann)).result.time, { ms: 4000, penalty: 0 });
    await bob.isRefused("replay", { id: first.id }, "not-found");
    await club().finish(bob, second, 3000, 0);
    const room = await visit(bob);
    assert.deepEqual(
      room.seats.map(({ handle }) => handle),
      [bob.handle, ann.handle, cat.handle],
    );
    assert.deepEqual(
      [room.race.isRunning, room.race.mayOpen, room.seats[1].result.hasReplay],
      [false, false, true],
    );
    await ann.call("startRace", { id });
    assert.notEqual((await visit(ann)).race.id, race.id);
  });

  it("lets a dropped member rejoin with the same attempt, and the others go on without one who stays away", async () => {
    const { members, id, visit, start, seatOf } = await setUp(3);
    const [ann, bob, cat] = members;
    const entry = await start();
    club().wait(4000);
    const [own, dropped] = [await ann.open(entry), await bob.open(entry)];
    await club().finish(ann, own, 10_999, 0);
    assert.equal((await seatOf(ann, bob)).isPresent, true);
    club().wait(1);
    assert.deepEqual(await seatOf(ann, bob), {
      handle: bob.handle,
      isPresent: false,
      isRacing: true,
      phase: null,
      result: null,
    });
    assert.equal((await visit(ann)).race.isRunning, false);

    assert.deepEqual([(await visit(bob)).race.mayOpen, (await visit(ann)).race.isRunning], [true, true]);
    assert.deepEqual(await bob.open(entry), { ...dropped, inspectedMs: 11_000 });
    await visit(bob, "Solving");
    club().wait(68_999);
    assert.equal((await seatOf(ann, cat)).isRacing, true);
    club().wait(1);
    assert.deepEqual([(await seatOf(ann, cat)).isRacing, (await seatOf(ann, bob)).isRacing], [false, true]);
    await cat.isRefused("open", opening(entry), "conflict", /too late/);
    await cat.isRefused("startRace", { id }, "forbidden", /not in that room/);
  });

  it("can be between just two, and does not wait for one who lets the inspection run out", async () => {
    const { members, start, visit } = await setUp(2);
    const entry = await start();
    club().wait(4000);
    assert.equal((await members[0].open(entry)).scramble, (await members[1].open(entry)).scramble);
    await club().solve(members[0], 13_499, entry);
    assert.equal((await visit(members[1])).race.isRunning, true);
    club().wait(1);
    assert.equal((await visit(members[1])).race.isRunning, false);
  });

  it("takes two to eight members, and nobody who comes after the start", async () => {
    const { members, id, visit, start, seatOf } = await setUp(1);
    const [ann] = members;
    await ann.isRefused("startRace", { id }, "invalid", /at least two/);
    await ann.isRefused("visitRoom", { id: randomUUID() }, "not-found", /no such room/);
    const others = await club().members(9);
    const answers = await Promise.all(others.map((each) => each.tryTo("visitRoom", { id })));
    const [inside, outside] = [true, false].map((isIn) =>
      others.filter((_, index) => answers[index].ok === isIn),
    );
    assert.equal(inside.length, 7);

    const entry = await start();
    await outside[0].isRefused("visitRoom", { id }, "conflict", /full/);
    await inside[0].call("leaveRoom", { id });
    assert.equal((await seatOf(outside[0], outside[0])).isRacing, false);
    club().wait(4000);
    await outside[0].isRefused("open", opening(entry), "conflict", /not in this race/);
    assert.equal((await visit(inside[0])).seats.length, 9);

    for (const member of [ann, ...inside])
      await member.call("submit", { id: (await member.open(entry)).id, moves: "" });
    await ann.isRefused("startRace", { id }, "invalid", /at most 8/);
  });
});

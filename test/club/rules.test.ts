import assert from "node:assert/strict";
import fc from "fast-check";
import { challengeOutcome } from "../../club/rules/rounds.js";
import { computeStanding } from "../../club/rules/standing.js";
import { judge } from "../../club/rules/verdict.js";
import { maySee } from "../../club/rules/visibility.js";
import { DNF } from "../../core/practice/index.js";
import { timedSolution } from "../support/club.js";
import { SCRAMBLE, STEPS } from "../support/solving.js";
import { endsSolved, sequences } from "../unit/support/cubing.js";

const issued = { scramble: SCRAMBLE, input: "keyboard", openedAt: new Date(1e6), readyAt: null } as const;
const verdictAfter = (elapsedMs, moves, changes = {}) =>
  judge({ ...issued, ...changes }, moves, 1e6 + elapsedMs);

describe("the club's verdict", () => {
  const tenSeconds = timedSolution(SCRAMBLE, 10_000);

  it("gives +2 from 15 s of inspection and a DNF from 17 s, after 1.5 s for the network", () => {
    const penalties = [14_999, 15_000, 16_999, 17_000].map(
      (ms) => verdictAfter(ms + 1500 + 10_000, tenSeconds).penalty,
    );
    assert.deepEqual(penalties, [0, 2000, 2000, DNF]);
    assert.deepEqual(verdictAfter(12_000, tenSeconds), {
      ms: 10_000,
      penalty: 0,
      reason: null,
      isVerified: true,
    });
    assert.match(verdictAfter(27_700, tenSeconds).reason!, /took 16\.2 s/);
  });

  it("never refuses an honest solve at 11 turns a second, on a slow network, with a clock that is 0.5% off", () => {
    const turns = STEPS.join(" ").split(" ");
    const moves = turns.map((move, index) => `${move}@${Math.round((1000 * index) / 11)}`).join(" ");
    const ms = Math.round((1000 * (turns.length - 1)) / 11);
    const honest = fc.tuple(fc.nat(14_900), fc.nat(1500), fc.integer({ min: -5, max: 5 }));
    fc.assert(
      fc.property(honest, ([inspectionMs, networkMs, drift]) => {
        const verdict = verdictAfter(inspectionMs + networkMs + ms * (1 + drift / 1000), moves);
        assert.deepEqual([verdict.ms, verdict.penalty], [ms, 0]);
      }),
      { seed: 1 },
    );
    assert.equal(verdictAfter(8000 + 8000 + ms, moves).penalty, 0, "8 s of inspection and 8 s on the way");
  });

  it("verifies just those moves that solve the scramble in cubing", () => {
    const extra = sequences(["R", "U", "M", "x", "y", "Rw", "L"], 3);
    fc.assert(
      fc.property(extra, (tail) => {
        const moves = `${tenSeconds} ${tail.replace(/\S+/g, "$&@10000")}`;
        assert.equal(verdictAfter(12_000, moves).isVerified, endsSolved(tail), tail);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it("is a DNF, with the reason, for moves that are missing, wrong, untimed or longer than the attempt", () => {
    const reasons = {
      "": /given up/,
      " ": /do not solve/,
      "R@0 U@5": /do not solve/,
      "R U": /do not solve/,
      "R@0 Q@5": /cannot be read/,
      [tenSeconds.replace(/@\d+/, "")]: /not all timed/,
      [tenSeconds.replace(/@0/, "@9999")]: /not all timed, in order/,
      [tenSeconds.replace("@10000", "@99999999999999999999")]: /longer than the attempt|cannot be read/,
    };
    for (const [moves, reason] of Object.entries(reasons)) {
      const { ms, penalty, isVerified, reason: given } = verdictAfter(12_000, moves);
      assert.deepEqual([ms, penalty, isVerified], [0, DNF, false], moves);
      assert.match(given!, reason);
    }
    const longest = (ms) => verdictAfter(100_000, timedSolution(SCRAMBLE, ms)).isVerified;
    assert.deepEqual([longest(101_250), longest(101_251)], [true, false]);
  });

  it("counts the time that squeezed stamps leave out as inspection", () => {
    assert.equal(verdictAfter(25_000, timedSolution(SCRAMBLE, 4000)).penalty, DNF);
  });

  it("gives a smart cube up to a minute for scrambling, and the keyboard none", () => {
    const penaltyOf = (input, readyMs, startMs) =>
      verdictAfter(startMs + 1500 + 10_000, tenSeconds, {
        input,
        readyAt: readyMs && new Date(1e6 + readyMs),
      }).penalty;
    assert.deepEqual([penaltyOf("smart", 20_000, 34_999), penaltyOf("smart", 20_000, 35_000)], [0, 2000]);
    assert.deepEqual([penaltyOf("smart", 90_000, 74_999), penaltyOf("smart", 90_000, 75_000)], [0, 2000]);
    assert.deepEqual([penaltyOf("smart", null, 74_999), penaltyOf("smart", null, 75_000)], [0, 2000]);
    assert.equal(penaltyOf("keyboard", 20_000, 21_000), DNF);
  });
});

describe("a member's standing", () => {
  const five = (ms) => Array(5).fill(ms);

  it("has the rating of the manual, the bests, and the results that wait for an average", () => {
    assert.deepEqual(computeStanding([14_000, 15_000, 9000, null, 16_000, 20_000, null]), {
      ...{ points: 2000, margin: 200, windows: 1, isOnBoard: true, attempts: 7 },
      ...{ bestSingle: 9000, bestAverage: 15_000, pending: [20_000, null] },
    });
    assert.equal(computeStanding([...five(20_000), ...five(18_000), ...five(19_000)]).bestAverage, 18_000);
    assert.deepEqual(computeStanding([null]), {
      ...{ points: null, margin: 0, windows: 0, isOnBoard: false, attempts: 1 },
      ...{ bestSingle: null, bestAverage: null, pending: [null] },
    });
  });

  it("leaves the board when abandoned averages widen its margin past 250", () => {
    const after = (dnfs) => computeStanding([...five(15_000), ...Array(5 * dnfs).fill(null)]);
    assert.deepEqual(
      [1, 2].map((dnfs) => [after(dnfs).margin, after(dnfs).isOnBoard]),
      [
        [250, true],
        [300, false],
      ],
    );
  });

  it("is never raised by abandoning: an average with a DNF is no better than with any time, or does not count", () => {
    const times = (length) =>
      fc.array(fc.integer({ min: 4000, max: 90_000 }), { minLength: length, maxLength: length });
    const abandoned = fc.uniqueArray(fc.nat(4), { minLength: 1 });
    fc.assert(
      fc.property(times(10), times(5), abandoned, (before, last, indexes) => {
        const { points } = computeStanding([
          ...before,
          ...last.map((ms, index) => (indexes.includes(index) ? null : ms)),
        ]);
        if (indexes.length === 1) assert.ok(points! <= computeStanding([...before, ...last]).points!);
        else assert.equal(points, computeStanding(before).points);
      }),
      { seed: 1 },
    );
  });
});

describe("the rules of rounds", () => {
  it("give a challenge to the quicker, or to whoever solved, or to nobody", () => {
    const [fast, slow, dnf] = [
      { ms: 5000, penalty: 0 },
      { ms: 4000, penalty: 2000 },
      { ms: 0, penalty: DNF },
    ];
    const pairs = [
      [fast, slow],
      [slow, fast],
      [dnf, dnf],
      [slow],
      [undefined, slow],
      [dnf],
      [undefined, dnf],
      [],
    ];
    assert.deepEqual(
      pairs.map(([own, theirs]) => challengeOutcome(own, theirs)),
      ["won", "lost", "drawn", "won", "lost", "lapsed", "lapsed", "lapsed"],
    );
  });

  it("show a stranger nothing of a private club", () => {
    const sees = (isClubPublic) => maySee({ memberId: undefined, isClubPublic, now: 0 }, { part: "boards" });
    assert.deepEqual([sees(false), sees(true)], [false, true]);
  });

  it("show nobody another member's unfinished attempt", () => {
    const attempt = { part: "time", memberId: "a", isFinished: false, round: undefined } as const;
    const sees = (memberId) => maySee({ memberId, isClubPublic: true, now: 0 }, attempt);
    assert.deepEqual(["a", "b", undefined].map(sees), [true, false, false]);
  });
});

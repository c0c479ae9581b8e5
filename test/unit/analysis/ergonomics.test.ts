import assert from "node:assert/strict";
import fc from "fast-check";
import {
  actionsFor,
  AT_REST,
  canOverlap,
  gripsAfter,
  isPossible,
  readinessAfter,
  regripsFor,
} from "../../../core/analysis/ergonomics/actions.js";
import { DEFAULT_COSTS, effortOf, ergonomicsOf, withCosts } from "../../../core/analysis/index.js";
import { HANDS } from "../../../core/analysis/ergonomics/hands.js";
import { gestureIndex, GESTURES } from "../../../core/analysis/ergonomics/techniques.js";
import { gripPrice, strokePrice } from "../../../core/analysis/ergonomics/pricing.js";
import { CubePuzzle, movesOf, STANDARD_CUBE } from "../../../core/puzzle/index.js";
import { mirrorMove } from "../../../core/transform/index.js";
import { algOf } from "../support/text.js";

const SUNE = "R U R' U R U2 R'";
const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";
const NAMES = [..."RLUDFBrludfbMESxyz"];
const SUFFIXES = ["", "'", "2", "2'", "3", "3'"];

const movesIn = (text, size = 3) => movesOf(algOf(text, size));
const effort = (text, hands?, size = 3) => effortOf(movesIn(text, size), CubePuzzle.of(size), hands);
const analyse = (text, hands?, size = 3) => ergonomicsOf(movesIn(text, size), CubePuzzle.of(size), hands);
const fingering = (text, hands?) =>
  analyse(text, hands).steps.map(({ hand, technique }) => `${hand} ${technique}`);

function assertEasier(easier, harder, hands?) {
  assert.ok(effort(easier, hands) < effort(harder, hands), `${easier} should be easier than ${harder}`);
}

function forRandomAlgs(maxLength, check) {
  const move = fc
    .tuple(fc.constantFrom(...NAMES), fc.constantFrom(...SUFFIXES))
    .map((parts) => parts.join(""));
  const moves = fc.array(move, { minLength: 1, maxLength, size: "max" }).map((all) => movesIn(all.join(" ")));
  fc.assert(fc.property(moves, fc.constantFrom(...HANDS), check), { seed: 3, numRuns: 150 });
}

describe("ergonomics", () => {
  it("counts in plain U flicks", () => {
    assert.deepEqual([effort("U"), effort("U'", "left")], [1, 1]);
  });

  it("fingers the common triggers as cubers do", () => {
    assert.deepEqual(fingering("R U R' U'"), [
      "right wrist turn",
      "right index flick",
      "right wrist turn",
      "left index flick",
    ]);
    assert.deepEqual(fingering("M2 U2"), ["right ring double flick", "right index double flick"]);
    assert.deepEqual(fingering("D y"), ["left ring flick", "both rotation"]);
    assert.deepEqual(fingering("R U'", "one-handed-left"), ["left pinky pull", "left index flick"]);
  });

  it("finds no regrip in algs known to have none", () => {
    for (const alg of [SUNE, T_PERM, "F R U R' U' F'", "R2 D R' U2 R D' R' U2 R'"]) {
      assert.deepEqual(analyse(alg).regrips, [], alg);
    }
  });

  it("regrips when a wrist can turn no further", () => {
    assert.equal(analyse("R R R").regrips.length, 1);
    assert.deepEqual(analyse("R R R R").regrips, [{ before: 2, hand: "right" }]);
    assert.deepEqual(analyse("L' U' L' U' L' U' L'").regrips, [{ before: 4, hand: "left" }]);
  });

  it("orders algs as cubers would", () => {
    assertEasier(SUNE, "F U F' U F U2 F'");
    assertEasier(SUNE, "B U B' U B U2 B'");
    assertEasier("R U R' U'", "F B' F' B");
    assertEasier("R U R' U R", "R U R U R");
    assertEasier("R U R' U R U' R'", "R U L' U R' U' L");
    assertEasier("R U R' U R U R'", "R U R' y R U R'");
    assertEasier("M' U M'", "M U M");
    assertEasier("R U D' R'", "R U F' R'");
    assertEasier(SUNE, "L' U' L U' L' U2 L");
    assertEasier(SUNE, "L' U' L U' L' U2 L", "one-handed-left");
    assert.ok(effort(T_PERM) < effort(T_PERM, "one-handed-left"));
  });

  it("rates comfort apart from length", () => {
    assert.ok(analyse(T_PERM).comfort > analyse("B2 F").comfort && effort(T_PERM) > effort("B2 F"));
    assert.ok(analyse("M2 U M2 U2 M2 U M2").comfort > 5);
    assert.ok(analyse(SUNE).comfort > 8 && analyse("F B' L D2 B R' F2 L").comfort < 5);
  });

  it("overlaps U with D in pairs, not in a chain", () => {
    const [, second, , fourth] = analyse("U D U D").steps;
    assert.ok(second.effort < effort("D") && fourth.effort < effort("D"));
    assert.ok(effort("U D U D") >= 2 * effort("U D") - 0.1);
  });

  it("lets the hands choose the direction of a half turn", () => {
    assert.equal(effort("R U2' R2' U' R2 U' R2' U2 R"), effort("R U2 R2 U' R2 U' R2 U2 R"));
  });

  it("sweeps R3 when that saves a regrip, and otherwise turns R'", () => {
    const regrips = (last) => analyse(`R U R' U R' U ${last}`).regrips.length;
    assert.deepEqual([regrips("R3"), regrips("R'")], [0, 1]);
    assert.equal(effort("R3"), effort("R'"));
  });

  it("totals the fingers and hands, leaving out rotations", () => {
    const { fingerUse, balance } = analyse("y R U R' U'");
    assert.deepEqual(fingerUse.right, { thumb: 0, index: 1, middle: 0, ring: 0, pinky: 0, wrist: 2 });
    assert.deepEqual(balance, { right: 0.75, left: 0.25 });
    assert.deepEqual(analyse(T_PERM, "one-handed-left").balance, { right: 0, left: 1 });
  });

  it("charges nothing for no moves, or for moves that turn nothing", () => {
    for (const text of ["", "R4"]) {
      const { effort, seconds, comfort, steps, balance } = analyse(text);
      assert.deepEqual([effort, seconds, comfort, steps, balance], [0, 0, 10, [], { right: 0, left: 0 }]);
    }
    assert.equal(effort(""), 0);
    assert.deepEqual(analyse("R U4 R R R").regrips, [{ before: 3, hand: "right" }]);
  });

  it("has a way to make every move on every size", () => {
    for (const size of [2, 3, 4, 5, 7, 21]) {
      const inner = [..."RLUDFB"].flatMap((face) => [`2${face}`, `3${face}w`, `2-3${face}w`]);
      const names = [...NAMES, ...inner, "m"].filter((name) => !CubePuzzle.of(size).nameError(name));
      for (const move of names.flatMap((name) => [...SUFFIXES, "7"].map((suffix) => name + suffix))) {
        for (const hands of HANDS) {
          const value = effort(move, hands, size);
          assert.ok(value > 0.5 && value < 12, `${move} on size ${size}, ${hands}: ${value}`);
        }
      }
    }
  });

  it("takes longer on a bigger cube, where inner layers are harder", () => {
    assert.ok(analyse(SUNE, "right", 7).seconds > analyse(SUNE).seconds);
    assert.ok(effort("2R", "right", 5) > effort("M'"));
  });

  it("costs the same for the mirror image in the other hand", () => {
    forRandomAlgs(20, (moves, hands) => {
      const mirrored = moves.map((move) => mirrorMove(move, 0));
      const other = HANDS[HANDS.indexOf(hands) ^ 1];
      assert.equal(effortOf(mirrored, STANDARD_CUBE, other), effortOf(moves, STANDARD_CUBE, hands));
    });
  });

  it("gives steps that add up to the effort", () => {
    forRandomAlgs(20, (moves, hands) => {
      const { effort, steps } = ergonomicsOf(moves, STANDARD_CUBE, hands);
      assert.equal(effort, effortOf(moves, STANDARD_CUBE, hands));
      assert.equal(steps.length, moves.length);
      assert.ok(Math.abs(steps.reduce((sum, step) => sum + step.effort, 0) - effort) < 0.0501);
    });
  });

  it("agrees with trying every way to perform a short alg", () => {
    forRandomAlgs(4, (moves, hands) => {
      const style = { lead: hands.endsWith("left") ? "left" : "right", alone: hands.startsWith("one") };
      const ways = moves.map((move) => actionsFor(GESTURES[gestureIndex(move, STANDARD_CUBE)], style));
      const least = (posture, index) => {
        if (index === moves.length) return 0;
        const total = (action) => {
          const overlapped = canOverlap(posture, action) && regripsFor(posture, action).length === 0;
          return (
            gripPrice(posture, action, style, DEFAULT_COSTS) +
            strokePrice(posture, action, overlapped, style, DEFAULT_COSTS) +
            least({ ...readinessAfter(posture, action, overlapped), grips: gripsAfter(action) }, index + 1)
          );
        };
        return Math.min(...ways[index].filter((action) => isPossible(posture, action)).map(total));
      };
      const { steps } = ergonomicsOf(moves, STANDARD_CUBE, hands);
      const kinds = new Set(moves.map(({ name }) => name)).size;
      const expected = least(AT_REST, 0) + Math.max(0, kinds - 2) * DEFAULT_COSTS.newKind;
      assert.ok(Math.abs(steps.reduce((sum, step) => sum + step.effort, 0) - expected) < 0.005);
    });
  });

  it("follows 100,000 moves", () => {
    const { steps, regrips } = analyse("(R U R' U')25000");
    assert.deepEqual([steps.length, regrips.length], [100_000, 0]);
  });

  it("takes the caller's costs", () => {
    assert.equal(effort("y", withCosts("right", { rotation: 9 })), 9);
    assert.equal(effort("y"), DEFAULT_COSTS.rotation);
  });

  it("prices a slice below the two turns that equal it", () => {
    assertEasier("U' R U M' U' R' U M", "U' R U r R' U' R' U R r'");
  });

  it("prefers a wrist that springs back, and few kinds of move", () => {
    const free = withCosts("right", { springFactor: 1, newKind: 0 });
    assert.ok(effort("R U R'") < effort("R U R'", free));
    assert.equal(effort("R U D R'", withCosts(free, { springFactor: 0 })), effort("R U D R'", free));
    assert.equal(Math.round(effort("R U D F", withCosts(free, { newKind: 3 })) - effort("R U D F", free)), 6);
  });
});

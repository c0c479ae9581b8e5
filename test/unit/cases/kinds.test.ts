import assert from "node:assert/strict";
import fc from "fast-check";
import { CASE_KINDS, casesOf, examine, isNothingToSolve } from "../../../core/cases/index.js";
import { caseSolvedBy, inverseState, stateOfCubies } from "../../../core/puzzle/index.js";
import { after, afterMirrored, OLL_PARITY, PLL_PARITY, SUNE, T_PERM, UA_PERM, Y_PERM } from "./algs.js";

const SEEDED = { seed: 4, numRuns: 40 };

describe("what an alg breaks", () => {
  const broken = (kind, text, size = 3) => [...examine(kind, after(text, size)).broken].sort();

  it("names the pieces, and says when they are only turned", () => {
    assert.deepEqual(broken("oll", "R U R'"), ["DFR", "FR"]);
    assert.deepEqual(broken("oll", "(R U R' U')2"), ["DFR (twisted)", "FR"]);
    assert.deepEqual(broken("zbll", "F R U R' U' F'"), ["UB (flipped)", "UF (flipped)"]);
    assert.deepEqual(broken("pll", SUNE), ["UBL (twisted)", "UBR (twisted)", "UFR (twisted)"]);
  });

  it("spares the slot that leaves least to blame", () => {
    for (const text of ["R U R'", "L' U' L", "R' U' R", "L U L'"]) assert.deepEqual(broken("f2l", text), []);
    assert.deepEqual(broken("f2l", "L' U' L M' U2 M"), ["DF"]);
    assert.equal(broken("f2l", "R U R' L U L'").length, 2);
  });

  it("lets Roux algs leave the M slice off, and LSE algs the top layer", () => {
    assert.deepEqual(broken("cmll", "R U R' U R U2 r'"), []);
    assert.deepEqual(broken("cmll", "R U R' M x"), ["DFR", "FR"]);
    assert.deepEqual(broken("lse", "M' U M' U"), []);
    assert.deepEqual(broken("lse", `${T_PERM} U`), ["UBR", "UFR"]);
  });

  it("finds the bottom of an even cube however it ends", () => {
    assert.deepEqual(broken("cll", "R U R' U R U2 L'", 2), []);
    assert.deepEqual(broken("eg", "R2 F2 R2 z", 2), []);
    assert.equal(broken("cll", "R2 F2 R2", 2).length, 2);
    assert.deepEqual(broken("parity", OLL_PARITY, 4), []);
    assert.deepEqual(broken("parity", "R U R' z", 4), ["DFR", "FRd", "FRu"]);
  });

  it("gives the upright case", () => {
    const state = after("x R' U R' D2 R U' R' D2 R2");
    assert.deepEqual(examine("pll", state).caseState, caseSolvedBy(state));
  });

  it("answers for every kind on every size", () => {
    for (const size of [2, 3, 4, 5, 8]) {
      for (const kind of CASE_KINDS) {
        const scrambled = examine(kind, after("R U F' D2 L B' U R2 F D", size));
        assert.ok(!scrambled.isValid && scrambled.broken.length > 0, `${kind} ${size}`);
        const idle = examine(kind, after("U z y", size));
        assert.ok(idle.isValid && isNothingToSolve(idle.key), `${kind} ${size}`);
      }
    }
  });
});

describe("case keys", () => {
  const LAST_LAYER = [SUNE, T_PERM, "F R U R' U' F'", "U"];
  const LAST_SLOT = ["R U R'", "F' U F", "R U2 R'", "U"];
  const ORIENTED = [SUNE, T_PERM, "U"];
  const PARTS = {
    f2l: LAST_SLOT,
    wv: LAST_SLOT,
    zbls: LAST_SLOT,
    oll: LAST_LAYER,
    ollcp: LAST_LAYER,
    ll: LAST_LAYER,
    coll: ORIENTED,
    zbll: ORIENTED,
    pll: [T_PERM, Y_PERM, "U"],
    cmll: [...LAST_LAYER, "M"],
    lse: ["M", "M'", "U", "U2"],
    cll: LAST_LAYER,
    eg: [...LAST_LAYER, "R2 F2 R2", "R2 U F2 U2 R2 U R2", "D"],
    parity: [...LAST_LAYER, OLL_PARITY, PLL_PARITY],
  };
  const SIZES = { cll: [2], eg: [2], parity: [4], oll: [2, 3, 4], pll: [2, 3, 5], f2l: [3, 4] };
  const optional = (name) => fc.constantFrom("", name, `${name}2`, `${name}'`);

  for (const kind of CASE_KINDS) {
    it(`${kind}: do not change with AUFs or rotations, and nor do those of mirror images`, () => {
      const algs = fc.array(fc.constantFrom(...PARTS[kind]), { minLength: 3, maxLength: 10 });
      const sizes = fc.constantFrom(...(SIZES[kind] ?? [3]));
      const adjustments = fc.tuple(...["y", "U", "U", "x", "y", "z"].map(optional));
      const property = fc.property(algs, sizes, adjustments, (parts, size, [y, u, ...ending]) => {
        for (const turned of [after, afterMirrored]) {
          const plain = examine(kind, turned(parts.join(" "), size));
          const adjusted = examine(kind, turned([y, u, ...parts, ...ending].join(" "), size));
          assert.ok(plain.isValid && adjusted.isValid);
          assert.equal(adjusted.key, plain.key);
        }
      });
      fc.assert(property, SEEDED);
    });
  }

  it("tell a slot's case by turning the cube, not by mirroring it", () => {
    const key = (text) => examine("f2l", after(text)).key;
    assert.equal(key("L' U' L"), key("F' U' F"));
    assert.equal(key("L U L'"), key("R U R'"));
    assert.notEqual(key("L' U' L"), key("R U R'"));
  });

  it("tell a PLL from the same with parity", () => {
    assert.notEqual(
      examine("pll", after(UA_PERM, 4)).key,
      examine("pll", after(`${UA_PERM} ${PLL_PARITY}`, 4)).key,
    );
  });
});

describe("every position, by brute force", () => {
  const permutations = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((item) =>
          permutations(items.filter((each) => each !== item)).map((rest) => [item, ...rest]),
        );
  const turnings = (count, sides) =>
    Array.from({ length: sides ** count }, (_, code) =>
      Array.from(code.toString(sides).padStart(count, "0"), Number),
    ).filter((turns) => turns.reduce((a, b) => a + b) % sides === 0);
  const parity = (items) => items.flatMap((a, index) => items.slice(index).filter((b) => b < a)).length % 2;
  const spread = (length, places, values, otherwise) =>
    Array.from({ length }, (_, place) => values[places.indexOf(place)] ?? otherwise(place));

  /** Solved cubes after the algs for every arrangement and turning of these corners and edges. */
  function* positions(corners, edges, arrangements) {
    for (const [cp, ep] of arrangements) {
      for (const co of turnings(corners.length, 3)) {
        for (const eo of turnings(edges.length, 2)) {
          const cubies = {
            cp: spread(8, corners, cp, (place) => place),
            co: spread(8, corners, co, () => 0),
            ep: spread(12, edges, ep, (place) => place),
            eo: spread(12, edges, eo, () => 0),
            so: [0, 1, 2, 3, 4, 5],
          };
          yield inverseState(stateOfCubies(cubies));
        }
      }
    }
  }

  function checkCounts(states, expected) {
    const all = [...states];
    for (const [kind, count] of Object.entries(expected)) {
      const sound = all.map((state) => examine(kind, state)).filter(({ isValid }) => isValid);
      const keys = new Set(sound.map(({ key }) => key).filter((key) => !isNothingToSolve(key)));
      assert.equal(keys.size, count, kind);
      if (kind !== "ll") assert.deepEqual(new Set(casesOf(kind, 3).map(({ key }) => key)), keys, kind);
    }
  }

  it("of the last layer gives the known counts, and the lists are complete", () => {
    const top = [0, 1, 2, 3];
    // One corner stays put, since a final AUF changes nothing.
    const arrangements = permutations([1, 2, 3]).flatMap((cp) =>
      permutations(top)
        .filter((ep) => parity(ep) === parity(cp))
        .map((ep) => [[0, ...cp], ep]),
    );
    const counts = { pll: 21, oll: 57, zbll: 493, coll: 42, cmll: 42, cll: 42, ollcp: 331, ll: 3915 };
    checkCounts(positions(top, top, arrangements), counts);
  });

  it("of the last slot gives the known counts, and the lists are complete", () => {
    const [corners, edges] = [
      [0, 1, 2, 3, 4],
      [0, 1, 2, 3, 8],
    ];
    const shifts = (items) => items.map((_, by) => [...items.slice(by), ...items.slice(0, by)]);
    const arrangements = [corners, shifts(corners)[1]].flatMap((cp) => shifts(edges).map((ep) => [cp, ep]));
    const open = [...positions(corners, edges, arrangements)].filter(
      (state) => examine("f2l", state).key !== 0,
    );
    checkCounts(open, { f2l: 41, zbls: 302 });

    const insert = examine("f2l", after("U R U' R'")).key;
    const isWv = (state) =>
      examine("f2l", state).key === insert && examine("zbls", state).key === casesOf("zbls", 3)[0].key;
    checkCounts(open.filter(isWv), { wv: 27 });
  });
});

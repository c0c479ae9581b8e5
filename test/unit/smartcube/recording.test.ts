import assert from "node:assert/strict";
import fc from "fast-check";
import { movesText } from "../../../core/notation/index.js";
import {
  HOLDS,
  STANDARD_CUBE,
  stateAfter,
  stickerString,
  upright,
  YELLOW_TOP,
} from "../../../core/puzzle/index.js";
import {
  detourOf,
  endsInGesture,
  advanceGuide,
  createGuide,
  tiltOf,
  IDENTITY_ROTATION,
} from "../../../core/smartcube/index.js";
import { fromGyro } from "../../../core/smartcube/quaternion.js";
import { fittedTimes } from "../../../core/smartcube/stream.js";
import { CubeFeed } from "../../../client/cubeFeed.js";
import { movesIn, recordingOf, reportedTurns, turnsIn, turnText } from "../../support/turning.js";

const textsOf = (recording) => recording.spellings().map(({ moves }) => recording.textOf(moves));
const recorded = (text, style?) => textsOf(recordingOf(turnsIn(text), style))[0];
const uprightAfter = (moves) => stickerString(upright(stateAfter(moves, STANDARD_CUBE)));

describe("a recording", () => {
  it("spells wide turns as they were made, and offers the face turns too", () => {
    const texts = textsOf(recordingOf(turnsIn("L F R' F' L' F R F'")));
    assert.equal(texts[0], "r U R' U' r' F R F'");
    assert.ok(texts.includes("L F R' F' L' F R F'"));
  });

  for (const alg of [
    "R U R' U' R' F R2 U' R' U' R U R' F'",
    "L' U' L U' L' U2 L",
    "R U' L' U R' U' L",
    "r U R' U R U2 r'",
    "r' U2 R U R' U r",
    "f R U R' U' f'",
    "M2 U M U2 M' U M2",
    "x R' U R' D2 R U' R' D2 R2 x'",
  ]) {
    it(`gives back ${alg}`, () => assert.equal(textsOf(recordingOf(reportedTurns(alg)))[0], alg));
  }

  it("makes a slice only of opposite faces that turn within 50 ms, and leaves U with D", () => {
    const guess = (text) => movesText(recordingOf(turnsIn(text)).guess());
    assert.equal(guess("R@0 L'@15 F@300"), "M@0 D@300");
    assert.doesNotMatch(guess("R@0 L'@249 F@500"), /M/);
    assert.equal(recorded("R@0 U@100 R'@200 U@300 D'@305 R@400 U'@500 R'@600"), "R U R' U D' R U' R'");
  });

  it("drops a turn that is taken back", () => {
    assert.equal(recorded("R U F F' R' U' U"), "R U R'");
    assert.equal(recorded("R R'"), "");
  });

  it("keeps times and pauses when asked, and a keyboard's own moves", () => {
    const text = "R@500 U@600 U@700 R'@1500";
    assert.equal(recorded(text, { keepsTimes: true }), "R@0 U2@100 R'@1000");
    assert.equal(recorded(text, { keepsPauses: true }), "R U2 . R'");
    assert.equal(recorded("y L F R' M' M' r", { hasOnlyFaceTurns: false }), "y L F R' M2 r");
  });

  it("has only spellings that do what was turned, the same whether or not it guessed on the way", () => {
    const move = fc
      .tuple(fc.constantFrom(..."RLUDFBrufMSExy"), fc.constantFrom("", "'", "2"))
      .map((parts) => parts.join(""));
    const holds = (moves) => {
      const [turns, live] = [reportedTurns(moves.join(" ")), recordingOf([])];
      for (const turn of turns) {
        live.turns.push(turn);
        live.guess();
      }
      assert.deepEqual(textsOf(live), textsOf(recordingOf(turns)));
      for (const spelling of live.spellings())
        assert.equal(uprightAfter(spelling.moves), uprightAfter(movesIn(moves.join(" "))));
    };
    fc.assert(fc.property(fc.array(move, { maxLength: 8 }), holds), { seed: 5, numRuns: 40 });
  });
});

describe("the move stream", () => {
  it("fits a cube's clock to the host's", () => {
    const jitter = [0, 70, 25, 90, 40];
    const turns = Array.from({ length: 200 }, (_, index) => ({
      time: 5000 + 100 * index + jitter[index % 5],
      cubeTime: 101 * index,
    }));
    fittedTimes(turns).forEach((time, index) =>
      assert.ok(Math.abs(time - 100 * index) <= 3, `${index}: ${time}`),
    );
  });

  it("does not let jitter stretch a short alg", () => {
    assert.deepEqual(
      fittedTimes([
        { time: 0, cubeTime: 0 },
        { time: 190, cubeTime: 100 },
      ]),
      [0, 102],
    );
  });

  it("names turns as the holder sees them, and keeps the position in step", () => {
    for (const hold of HOLDS) {
      const [feed, news] = [new CubeFeed(hold), []];
      feed.listen((each) => news.push(each));
      for (const turn of turnsIn("R U F'")) feed.onCubeEvent({ type: "turn", ...turn });
      assert.equal(stickerString(upright(feed.state)), uprightAfter(movesIn("R U F'")));
      if (hold === YELLOW_TOP) assert.equal(turnText(news), "L D F'");
    }
  });

  it("tips the cube as its holder sees it", () => {
    const half = Math.SQRT1_2;
    const aboutWhite = fromGyro(0, 0, half, half);
    const rounded = (tilt) => tilt.map((part) => Math.round(100 * part * Math.sign(tilt[3])) + 0);
    assert.deepEqual(rounded(tiltOf(aboutWhite, IDENTITY_ROTATION, HOLDS[0])), [0, 71, 0, 71]);
    assert.deepEqual(rounded(tiltOf(aboutWhite, IDENTITY_ROTATION, YELLOW_TOP)), [0, -71, 0, 71]);
    assert.deepEqual(rounded(tiltOf(aboutWhite, aboutWhite, YELLOW_TOP)), [0, 0, 0, 100]);
  });

  it("takes only four quick turns of D, one way, for the gesture", () => {
    for (const text of ["R D D D D", "D' D' D' D'"]) assert.ok(endsInGesture(turnsIn(text)), text);
    for (const text of ["D D D", "U U U U", "D D D' D'", "D@0 D@1000 D@1100 D@1200"])
      assert.ok(!endsInGesture(turnsIn(text)), text);
  });
});

describe("a guide", () => {
  function after(moves, made) {
    const guide = turnsIn(made).reduce(
      (now, { turn }) => advanceGuide(now, turn, STANDARD_CUBE),
      createGuide(movesIn(moves)),
    );
    return [guide.done, movesText(guide.left), detourOf(guide)];
  }

  it("takes half turns either way, and opposite faces in either order", () => {
    assert.deepEqual(after("R2 U D F", "R'"), [0, "R' U D F", 0]);
    assert.deepEqual(after("R2 U D F", "R' R' D U"), [3, "F", 0]);
  });

  it("shows the way back after wrong turns", () => {
    assert.deepEqual(after("R U F", "R L B"), [1, "B' L' U F", 2]);
    assert.deepEqual(after("R U F", "R L B B' L' U F"), [3, "", 0]);
  });
});

import assert from "node:assert/strict";
import { Cube, stickerName, stickerNamed, WHITE_TOP, YELLOW_TOP } from "../../../core/puzzle/index.js";
import { unwrap } from "../../../core/util/index.js";
import {
  blankPainting,
  recordChange,
  createPaintHistory,
  paintStickers,
  readPainting,
  redoChange,
  solvedPainting,
  undoChange,
  checkPainting,
} from "../../../webview/ui/painter/painting.js";
import { brushForKey, placeAfterArrow, placeInOrder } from "../../../webview/ui/painter/netKeys.js";

const cube = Cube.ofSize(3);
const placeOf = (name) => stickerNamed(cube, name).index;
const nameOf = (place) => stickerName(cube, cube.stickers[place]);
const repainted = (colours, hold = WHITE_TOP) =>
  Object.entries(colours).reduce(
    (now, [name, brush]) => paintStickers(now, [placeOf(name)], brush),
    solvedPainting(cube, hold),
  );

describe("the painter", () => {
  it("starts with the centres of an odd cube only", () => {
    assert.equal(checkPainting(blankPainting(cube, WHITE_TOP)).message, "48 stickers to paint");
    assert.equal(blankPainting(Cube.ofSize(2), WHITE_TOP).stickers, ".".repeat(24));
  });

  it("reads impossible and unfinished strings, but no others", () => {
    const { cube: read, stickers } = unwrap(readPainting("uuuu uuuu\n.... DDDD LLLL BBBB", WHITE_TOP));
    assert.deepEqual([read.size, stickers], [2, "UUUUUUUU....DDDDLLLLBBBB"]);
    assert.match(readPainting("UUw", WHITE_TOP).message, /“w” at character 3/);
    assert.equal(readPainting("U".repeat(53), WHITE_TOP).message, "A 3x3x3 has 54 stickers, not 53.");
  });

  it("gives reasons in the colours of the hold, and points at the pieces", () => {
    assert.equal(checkPainting(repainted({})).kind, "possible");
    assert.deepEqual(checkPainting(repainted({ UF: "R" }, YELLOW_TOP)), {
      kind: "unfinished",
      message: "Each colour needs 9 stickers, but yellow has 8, orange has 10.",
    });
    const { message, suspects } = checkPainting(repainted({ FU: "D", DB: "F" }));
    assert.equal(message, "The edge at UF shows white–yellow, and there is no such piece.");
    assert.deepEqual(suspects.map(nameOf), ["UF", "FU"]);
    assert.equal(checkPainting(repainted({ FU: "R", RD: "F" })).suspects.length, 4);
    assert.match(
      checkPainting(repainted({ U: "R", R: "U" })).message,
      /centres red–white–green–yellow–orange–blue on U R F D L B/,
    );
    assert.match(checkPainting(repainted({ UF: "F", FU: "U" })).message, /edge is flipped/);
  });

  it("undoes a stroke as one step, and keeps no step for a change of nothing", () => {
    const start = createPaintHistory(solvedPainting(cube, WHITE_TOP));
    const paint = (history, place, stroke?) =>
      recordChange(history, (now) => paintStickers(now, [place], "R"), stroke);
    const stroke = {};
    const end = paint(paint(paint(paint(start, 0), 1, stroke), 2, stroke), 2);
    const top = ({ present }) => present.stickers.slice(0, 3);
    assert.deepEqual(
      [end, undoChange(end), undoChange(undoChange(end)), redoChange(undoChange(end))].map(top),
      ["RRR", "RUU", "UUU", "RRR"],
    );
    assert.deepEqual(paint(undoChange(end), 5).future, []);
  });

  it("moves across the net as it is drawn", () => {
    const after = (name, key) => nameOf(placeAfterArrow(cube, placeOf(name), key));
    assert.deepEqual(
      [
        after("UF", "ArrowDown"),
        after("FL", "ArrowLeft"),
        after("RB", "ArrowRight"),
        after("UR", "ArrowRight"),
      ],
      ["FU", "LF", "BR", "UR"],
    );
    assert.equal(nameOf(placeInOrder(cube, placeOf("UFR"), 1)), "LUB");
    assert.deepEqual(
      ["w", "Y", ".", "u"].map((key) => brushForKey(key, YELLOW_TOP)),
      ["D", "U", ".", undefined],
    );
  });
});

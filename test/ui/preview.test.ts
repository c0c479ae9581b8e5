import assert from "node:assert/strict";
import { PerspectiveCamera, Vector3 } from "three";
import { drawCube, drawPuzzle, STANDARD_PALETTE } from "../../core/picture/index.js";
import { colourOn, Cube, placesFromStickers, puzzleNamed, readHold } from "../../core/puzzle/index.js";
import { HOME_ORBIT } from "../../webview/cube3d/orbit.js";
import { eventually } from "../support/eventually.js";
import { useWorkbench, type Workbench } from "../support/workbench.js";
import { cubingStickers } from "../unit/support/cubing.js";

const SUNE = "R U R' U R U2 R'";
const SHEET = `Some prose to begin with.
Sune: ${SUNE}
Mine: F D

# Big
@puzzle 5x5x5
@hold red blue
Wide: 3Rw U 2F

# Huge
@puzzle 21x21x21
Long: (7Rw 5Uw' 3F 9Fw2 L)20000
`;

describe("the preview", () => {
  const workbench = useWorkbench({ files: { "sheet.alg": SHEET } });
  const panel = () => workbench.webview();
  const button = (name) => panel().getByRole("button", { name, exact: true });
  const press = (key) => workbench.page.keyboard.press(key);
  const shows = (alg, look = {}) => assertShows(workbench, alg, look);
  const goTo = async (line, column) => {
    await workbench.runCommand("View: Focus First Editor Group");
    await workbench.goTo(line, column);
  };

  before(async () => {
    await workbench.openFile("sheet.alg");
    await workbench.goTo(2, 13);
    await workbench.runCommand("Algsmith: Open Preview");
  });

  it("follows the cursor, and keeps the alg on prose", async () => {
    await shows("R U R'");
    await press("Home");
    await shows("");
    await press("End");
    await shows(SUNE);
    await press("ArrowUp");
    await workbench.page.keyboard.type(" More.");
    await shows(SUNE);
  });

  it("moves the cursor to a clicked move, though the prose above has changed", async () => {
    await panel().getByRole("option", { name: "U2" }).click();
    await shows("R U R' U R U2");
    await workbench.runCommand("View: Focus First Editor Group");
    await workbench.page.locator(".statusbar").getByText("Ln 2, Col 20").waitFor();
  });

  it("turns as a move is typed, and draws nothing while idle", async () => {
    await goTo(3, 10);
    await shows("F D");
    const drawing = await watchDrawing(workbench);
    await workbench.page.keyboard.type(" L");
    await shows("F D L");
    assert.ok((await drawing.settled()).requested > 0);
    await workbench.page.waitForTimeout(500);
    assert.deepEqual(await drawing.take(), { drawn: 0, requested: 0 });
  });

  it("draws each move once under reduced motion", async () => {
    await workbench.page.emulateMedia({ reducedMotion: "reduce" });
    await button("Go to start").click();
    await shows("");
    const drawing = await watchDrawing(workbench);
    await drawing.settled();
    await button("Play").click();
    await shows("F D L");
    assert.equal((await drawing.settled()).drawn, 3);
    await workbench.page.emulateMedia({ reducedMotion: "no-preference" });
  });

  it("marks the playing move in the text", async () => {
    const mark = workbench.page.locator(".view-overlays .cdr[class*=TextEditorDecorationType]");
    const assertMarks = (move) =>
      eventually(async () => {
        const line = workbench.page.locator(".view-line", { hasText: "Mine" });
        const [box, text] = [
          await mark.boundingBox(),
          await line.getByText(move, { exact: true }).boundingBox(),
        ];
        assert.ok(Math.hypot(box!.x - text!.x, box!.y - text!.y) < 4, `${move} is not marked`);
      });
    await press("Home");
    await press("ArrowRight");
    await assertMarks("F");
    await press("Space");
    await assertMarks("L");
    await goTo(2, 8);
    await mark.waitFor({ state: "detached" });
  });

  it("scrubs, and looks around by dragging", async () => {
    const scrubber = panel().getByRole("slider");
    const { width } = (await scrubber.boundingBox())!;
    await scrubber.click({ position: { x: width / 2, y: 10 } });
    await shows("R U R' U");

    const { mouse } = workbench.page;
    const { x, y } = (await panel().locator("canvas").boundingBox())!;
    await mouse.move(x + 300, y + 200);
    await mouse.down();
    await mouse.move(x + 120, y + 200);
    await mouse.up();
    await shows("R U R' U y");
    await button("Reset the view").click();
    await shows("R U R' U");
  });

  it("shows the case, in a chosen hold and mask", async () => {
    await button("Case").click();
    await shows(`(${SUNE})'`, { hold: "yellow green" });
    await button("Appearance").click();
    await panel().getByLabel("Hold").selectOption("Blue top, red front");
    await panel().getByLabel("Mask").selectOption("OLL");
    await shows(`(${SUNE})'`, { hold: "blue red", keeps: ({ face }) => face === "U" });
  });

  it("comes back after a reload", async () => {
    await workbench.savedText("sheet.alg");
    await goTo(1, 1);
    await workbench.reload();
    await button("Go to start").click();
    await shows(`(${SUNE})'`, { hold: "blue red", keeps: ({ face }) => face === "U" });
    await panel().getByLabel("Hold").selectOption({ index: 0 });
    await panel().getByLabel("Mask").selectOption("Whole cube");
    await button("Appearance").click();
    await button("Alg").click();
  });

  it("shows any size, held as the sheet says, and the longest alg", async () => {
    await goTo(8, 15);
    await shows("3Rw U 2F", { size: 5, hold: "red blue" });
    await workbench.goTo(12, 32);
    await panel().getByText("100,000 / 100,000").waitFor();
    assert.equal(await panel().getByRole("listbox").getByRole("option").count(), 200);
  });

  it("turns by keyboard, and writes fast keys as undoable edits", async () => {
    const { keyboard } = workbench.page;
    await workbench.openFile("keys.alg", "Keys: [F, D]\n");
    await workbench.goTo(1, 13);
    await shows("[F, D]");
    await workbench.runCommand("Algsmith: Open Preview");
    await button("Keyboard cube").press("Enter");
    await keyboard.type("ij");
    await shows("[F, D] R U");
    await press("Escape");
    await shows("[F, D]");

    await panel().getByLabel("Write moves into the sheet").press("Space");
    await keyboard.type("ijkf".repeat(5) + "u5");
    const written = `[F, D]${" R U R' U'".repeat(5)} r`;
    await shows(`${written} M`);
    await workbench.runCommand("View: Focus First Editor Group");
    await press("ControlOrMeta+z");
    await shows(written);
    assert.equal(await workbench.savedText("keys.alg"), `Keys: ${written}\n`);
  });
});

describe("the preview of other puzzles", () => {
  const ALGS = {
    pyraminx: "R U' L b",
    skewb: "R F' S",
    megaminx: "R U2 F'",
    fto: "R U' F",
    "square-1": "(0,-2) / (-2,0) / (-3,-3) /",
    clock: "UR3+ y2 D2-",
  };
  const sheet = Object.entries(ALGS)
    .map(([name, alg]) => `# ${name}\n@puzzle ${name}\nA: ${alg}\n`)
    .join("");
  const workbench = useWorkbench({ files: { "others.alg": sheet } });
  const panel = () => workbench.webview();
  const button = (name) => panel().getByRole("button", { name, exact: true });
  const shows = (name) => panel().getByRole("img", { name }).waitFor();
  const picture = async () => {
    await (await watchDrawing(workbench)).settled();
    const png = await workbench.page.screenshot({ clip: (await panel().locator("canvas").boundingBox())! });
    return png.toString("base64");
  };

  it("follows the cursor from one puzzle to the next, without the controls of cubes", async () => {
    await workbench.openFile("others.alg");
    await workbench.runCommand("Algsmith: Open Preview");
    for (const [line, title] of [
      [12, "FTO"],
      [9, "Megaminx"],
      [6, "Skewb"],
      [3, "Pyraminx"],
    ] as const) {
      await workbench.goTo(line, 5);
      await shows(`${title} after 1 of`);
    }
    await button("Appearance").click();
    await panel().getByLabel("Palette").waitFor();
    for (const control of [
      panel().getByLabel("Hold"),
      panel().getByLabel("Mask"),
      button("Keyboard cube"),
      button("Analysis"),
    ])
      assert.equal(await control.count(), 0);
    await button("Appearance").click();
  });

  it("plays a case until it is solved, and comes back after a reload", async () => {
    await button("Go to start").click();
    const solved = await picture();
    await button("Case").click();
    assert.ok((await picture()) !== solved);
    await button("Play").click();
    await shows("Pyraminx after 4 of 4 moves");
    assert.ok((await picture()) === solved);
    await panel().getByRole("option", { name: "U'" }).click();
    await shows("Pyraminx after 2 of 4 moves");
    await workbench.reload();
    await shows("Pyraminx after");
  });

  it("plays a Square-1 in three dimensions, and a Clock flat", async () => {
    for (const [line, title, length] of [
      [15, "Square-1", 6],
      [18, "Clock", 3],
    ] as const) {
      await workbench.runCommand("View: Focus First Editor Group");
      await workbench.goTo(line, 4);
      await shows(`${title} after 0 of`);
      await workbench.screenshot(`preview-${title}.png`);
      await button("Play").click();
      await shows(`${title} after ${length} of ${length} moves`);
      assert.equal(await panel().locator("canvas").count(), title === "Clock" ? 0 : 1);
    }
  });
});

describe("the preview without WebGL", () => {
  const workbench = useWorkbench({ webgl: false });

  it("follows the cursor on a net", async () => {
    const assertNet = (alg) =>
      eventually(async () => {
        const net = workbench.webview().locator("img.net");
        assert.ok(await net.evaluate((image: HTMLImageElement) => image.naturalWidth > 0));
        const svg = decodeURIComponent((await net.getAttribute("src"))!.replace(/^[^,]*,/, ""));
        const state = { cube: Cube.ofSize(3), stickers: cubingStickers(alg, 3) };
        assert.equal(svg, drawCube(state, { view: "net", size: Number(/width="(\d+)"/.exec(svg)![1]) }));
      });
    await workbench.openFile("net.alg", "R U F");
    await workbench.runCommand("Algsmith: Open Preview");
    await assertNet("");
    await workbench.page.keyboard.press("End");
    await assertNet("R U F");
  });

  it("draws the arrows of its analysis on the net", async () => {
    await workbench.openFile("arrows.alg", "M2 U M2 U2 M2 U M2");
    await workbench.webview().getByRole("button", { name: "Analysis" }).click();
    await eventually(async () =>
      assert.equal(await workbench.webview().locator(".net + .arrows .arrow").count(), 2),
    );
  });

  it("shows another puzzle's present position as a net", async () => {
    const puzzle = puzzleNamed("pyraminx");
    const state = placesFromStickers(puzzle.shape!, puzzle.apply([{ name: "R", amount: 1 }]));
    await workbench.openFile("pyraminx.alg", "@puzzle pyraminx\nR U L");
    await workbench.goTo(2, 2);
    await eventually(async () => {
      const address = (await workbench.webview().locator("img.net").getAttribute("src"))!;
      const svg = decodeURIComponent(address.replace(/^[^,]*,/, ""));
      const size = Number(/width="(\d+)"/.exec(svg)![1]);
      assert.equal(svg, drawPuzzle(puzzle.shape!, state, { view: "net", size }));
    });
  });
});

/** Reads the three faces in view off the screen, and compares them with `cubing`'s cube after `alg`. */
async function assertShows(
  workbench: Workbench,
  alg,
  { size = 3, hold = "white green", keeps = (_) => true },
) {
  const { stickers } = Cube.ofSize(size);
  const inView = stickers.slice(0, 3 * size ** 2);
  const expected = cubingStickers(alg, size)
    .slice(0, inView.length)
    .map((home) => (keeps(stickers[home]) ? colourOn(stickers[home]!.face, readHold(hold)!) : "masked"));

  const camera = new PerspectiveCamera((2 * Math.asin(Math.sqrt(6) / 11) * 180) / Math.PI);
  const [down, round] = [90 - HOME_ORBIT.latitude, HOME_ORBIT.longitude].map(
    (angle) => (angle * Math.PI) / 180,
  );
  camera.position.setFromSphericalCoords(11, down!, round!);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const points = inView.map(({ piece, normal }) =>
    new Vector3(...piece)
      .add(new Vector3(...normal))
      .divideScalar(size)
      .project(camera)
      .toArray(),
  );

  await eventually(async () => {
    const clip = (await workbench.webview().locator("canvas").boundingBox())!;
    const png = (await workbench.page.screenshot({ clip })).toString("base64");
    const pixels = await workbench.page.evaluate(readPixels, { png, points });
    assert.deepEqual(pixels.map(nearestPaint), expected);
  });
}

/** Runs in the browser. The points run from -1 to 1 across the picture's central square. */
async function readPixels({ png, points }) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
  context.drawImage(image, 0, 0);
  const side = Math.min(width, height);
  return points.map(([x, y]) => [
    ...context.getImageData((width + x * side) / 2, (height - y * side) / 2, 1, 1).data,
  ]);
}

function nearestPaint(pixel) {
  const distanceTo = (hex) =>
    Math.hypot(
      ...[0, 1, 2].map((channel) => pixel[channel] - parseInt(hex.slice(1).match(/../g)[channel], 16)),
    );
  return Object.entries(STANDARD_PALETTE).sort(([, a], [, b]) => distanceTo(a) - distanceTo(b))[0]![0];
}

/** Counts the frames that the page draws and asks for. Each reading starts the count afresh. */
async function watchDrawing(workbench: Workbench) {
  const body = workbench.webview().locator("body");
  const counts = await body.evaluateHandle(() => {
    const counts = { drawn: 0, requested: 0 };
    for (const [owner, method, count] of [
      [WebGL2RenderingContext.prototype, "clear", "drawn"],
      [window, "requestAnimationFrame", "requested"],
    ] as const) {
      const original = owner[method];
      owner[method] = function (...parameters) {
        counts[count]++;
        return original.apply(this, parameters);
      };
    }
    return counts;
  });
  const take = () =>
    counts.evaluate((now) => {
      const taken = { ...now };
      Object.assign(now, { drawn: 0, requested: 0 });
      return taken;
    });
  const settled = async () => {
    let last;
    await eventually(async () => {
      const before = last;
      await workbench.page.waitForTimeout(300);
      last = await counts.jsonValue();
      assert.deepEqual(last, before);
    });
    return take();
  };
  return { take, settled };
}

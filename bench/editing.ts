import { Sheet } from "../core/sheet/index.js";
import { readSettings } from "../protocol/settings.js";
import { codeLenses } from "../service/language/codeLenses.js";
import { diagnosticsOf } from "../service/language/diagnostics.js";
import { inlayHints } from "../service/language/annotations/inlayHints.js";
import { inlinePictures } from "../service/language/annotations/inlinePictures.js";
import { semanticTokens } from "../service/language/semanticTokens.js";
import { figure, medianTimes, randomAlg, retainedMegabytes, seededRandom, type Row } from "./measure.js";

const LINES = 10_000;
const TYPED = " R U R' U' R' F R2 U' R' U' R U R' F'";
const KEYS = 2 * TYPED.length;
const SETTINGS = readSettings(undefined);

export function editing(): Row[] {
  const [text, tenfold] = [sheetText(LINES, 25), sheetText(10 * LINES, 25)];
  const [time, tenfoldTime] = medianTimes([() => open(text), () => open(tenfold)], 5) as [number, number];
  const [memory, tenfoldMemory] = [text, tenfold].map((each) => retainedMegabytes(() => open(each))) as [
    number,
    number,
  ];
  const growth = (work: string, small: number, large: number, unit: string): Row => ({
    work,
    ours: `${figure(small, unit)} → ${figure(large, unit)}, ${figure(large / small, "×")}`,
    target: "12× at most",
    met: large / small <= 12,
  });
  return [
    ...keystrokes("sections of 25", text),
    ...keystrokes("one section", sheetText(LINES, Infinity)),
    growth("Open 10,000 → 100,000 lines: time", time, tenfoldTime, "ms"),
    growth("Open 10,000 → 100,000 lines: memory", memory, tenfoldMemory, "MB"),
  ];
}

function keystrokes(shape: string, text: string): Row[] {
  const sheet = open(text);
  const line = LINES / 2 + 3;
  const view = { start: { line: line - 25, character: 0 }, end: { line: line + 25, character: 0 } };
  const redraw = (): void => {
    semanticTokens(sheet, view.start.line, view.end.line);
    inlayHints(sheet, view, SETTINGS);
    inlinePictures(sheet, view.start.line, view.end.line, SETTINGS);
  };
  const [opening, typing, typingInView, typingWithLenses] = medianTimes([
    () => open(text),
    () => type(sheet, line, () => undefined),
    () => type(sheet, line, redraw),
    () => type(sheet, line, () => codeLenses({ sheet, uri: "" }, { isAlgsmith: true })),
  ]) as [number, number, number, number];
  const key = typing / KEYS;
  const withWork = (work: string, time: number): Row => ({
    work: `  with ${work}`,
    ours: figure(time / KEYS, "ms"),
    target: "10 ms",
    met: time / KEYS < 10,
  });
  return [
    {
      work: `Keystroke in 10,000 lines, ${shape}`,
      ours: `${figure(key, "ms")}, 1/${Math.floor(opening / key)} of opening (${figure(opening, "ms")})`,
      target: "10 ms, 1/50",
      met: key < 10 && opening / key >= 50,
    },
    withWork("colours, hints and pictures for 50 lines", typingInView),
    withWork("code lenses", typingWithLenses),
  ];
}

function open(text: string): Sheet {
  const sheet = new Sheet(text);
  diagnosticsOf({ sheet });
  return sheet;
}

/** Types an alg at the end of a line and deletes it again, with fresh diagnostics after every key. */
function type(sheet: Sheet, line: number, afterKey: () => void): void {
  const press = (deleted: number, typed: string): void => {
    const { length } = sheet.lineText(line);
    sheet.edit({ start: { line, character: length - deleted }, end: { line, character: length } }, typed);
    diagnosticsOf({ sheet });
    afterKey();
  };
  for (const key of TYPED) press(0, key);
  for (let left = TYPED.length; left > 0; left--) press(1, "");
}

/** Labelled algs, alternatives, commutators, references, comments, prose, and an error in a hundred lines. */
function sheetText(lineCount: number, sectionLength: number): string {
  const random = seededRandom(2);
  const alg = (length: number): string => randomAlg(random, length);
  const line = (index: number): string => {
    if (index === 0) return "sexy = R U R' U'";
    if (index % sectionLength === 0) return `# Set ${index}`;
    if (index % 100 === 7) return `Case ${index}: [${alg(3)}, ${alg(8)}`;
    const kinds = [
      `Case ${index}: ${alg(14)}`,
      `Case ${index}: ${alg(12)} // note`,
      `    ${alg(15)}`,
      `Case ${index}: ${alg(16)}`,
    ];
    kinds.push(
      `Case ${index}: [${alg(2)}: [${alg(3)}, ${alg(1)}]]`,
      `Case ${index}: $sexy ${alg(10)}`,
      "Hold the bar on the left.",
    );
    return kinds[index % kinds.length]!;
  };
  return Array.from({ length: lineCount }, (_, index) => line(index)).join("\n");
}

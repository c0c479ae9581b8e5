import assert from "node:assert/strict";
import { Alg } from "cubing/alg";
import { puzzles } from "cubing/puzzles";
import {
  AlgLibrary,
  allPairs,
  createMethod,
  mergeSettings,
  readBlindSheet,
  reviewSolve,
  solveBlindfolded,
} from "../../core/blindfold/index.js";
import { invertCubeMove, makeMove, movesText } from "../../core/notation/index.js";
import {
  CubePuzzle,
  movesOf,
  ORIENTATIONS,
  readAlg,
  STANDARD_CUBE,
  stateOf,
  UPRIGHT,
} from "../../core/puzzle/index.js";
import {
  createScrambler,
  randomBelow,
  randomItem,
  seededRandom,
  shuffled,
} from "../../core/scramble/index.js";
import { Sheet } from "../../core/sheet/index.js";
import { faceTurnsOf } from "../../core/smartcube/index.js";
import { mergeSameLayers } from "../../core/transform/index.js";
import { getOrCompute } from "../../core/util/index.js";
import { findAlgs } from "../../service/search/finders/commutators.js";

const generated = new Map();

export function generate(request, size = 3) {
  const find = () => findAlgs(request, CubePuzzle.of(size), { hands: "right", count: 1 })[0].text;
  return getOrCompute(generated, `${size} ${request}`, find);
}

export const stateFrom = (text, size = 3) => stateOf(readAlg(text, CubePuzzle.of(size)).alg);
export const movesFrom = (text) => movesOf(readAlg(text).alg);
export const blindSheetOf = (text, name = "algs.alg") =>
  readBlindSheet(new Sheet(text, name.endsWith(".csv") ? "csv" : "sheet", name));

/** A sheet with a generated alg for every pair and parity target of the usual buffers. */
export function completeSheet() {
  const method = createMethod(3);
  const pairs = method.groups.flatMap((group) => [
    `# ${group.name}`,
    "@kind comms",
    `@buffer ${group.name === "edges" ? "UF" : "UFR"}`,
    ...allPairs(method, group).map(({ name, fallback }) => `${name} = ${generate(fallback.request)}`),
  ]);
  const corners = new Set(
    allPairs(method, method.groups[1]).map(({ fallback }) => fallback.request.split(" ")[1]),
  );
  const parities = [...corners].map((target) => `${target} = ${generate(`UFR ${target}, UF UR`)}`);
  const edges = ["UB", "UR", "UL", "FR", "FL", "BR", "BL", "DF", "DR", "DB", "DL"];
  const flips = edges.map((edge) => `${edge} = ${generate(`UF ${edge}`)}`);
  const twists = ["UBL", "UBR", "UFL", "DFL", "DFR", "DBR", "DBL"].flatMap((corner) =>
    [`UFR ${corner}`, `${corner} UFR`].map((pieces) => `${corner} = ${generate(pieces)}`),
  );
  return [...pairs, "# Parity", ...parities, "# Flips", ...flips, "# Twists", ...twists].join("\n");
}

/** Random turns, which on a 3x3x3 end in wide ones. */
export function* scrambles(count, size, seed) {
  const random = seededRandom(seed);
  const scrambler = createScrambler({ size, kind: size === 3 ? "moves" : "bld" }, undefined, {
    isSeeded: true,
  });
  for (let number = 0; number < count; number++) {
    const ending =
      size === 3 ? [randomItem(["", "Rw", "Rw2", "Fw'"], random), randomItem(["", "Uw", "Uw2"], random)] : [];
    yield [movesText(scrambler(random)), ...ending].join(" ").trim();
  }
}

export function solverFor(size, sheets = [], chosen = {}) {
  const method = createMethod(
    size,
    mergeSettings(
      sheets.map(({ settings }) => settings),
      chosen,
    ),
  );
  const library = new AlgLibrary(method.cube, sheets);
  return (scramble) =>
    solveBlindfolded(stateFrom(scramble, size), method, library, async (requests) =>
      requests.map((each) => generate(each, size)),
    );
}

/** Solves random scrambles, replays each in `cubing`, and returns all their steps. */
export async function solveInCubing(count, size, sheets = [], chosen = {}) {
  const kpuzzle = await puzzles[`${size}x${size}x${size}`].kpuzzle();
  // Centres that one face turn moves have one colour, and their twist cannot be seen.
  const turned = [..."URFDLB"].map((face) => kpuzzle.defaultPattern().applyMove(face).patternData);
  const colourOf = (name, piece) => turned.findIndex((each) => each[name].pieces[piece] !== piece);
  const looksOf = (text) =>
    JSON.stringify(
      Object.entries(kpuzzle.defaultPattern().applyAlg(new Alg(text)).patternData).map(([name, orbit]) =>
        name.startsWith("CENTERS")
          ? orbit.pieces.map((piece) => (orbit.pieces.length === 6 ? piece : colourOf(name, piece)))
          : orbit,
      ),
    );
  const solvedLooks = new Set(ORIENTATIONS.map(({ rotations }) => looksOf(movesText(rotations))));
  const solve = solverFor(size, sheets, chosen);
  const steps = [];
  for (const scramble of scrambles(count, size, JSON.stringify([size, chosen]))) {
    const report = await solve(scramble);
    assert.ok(solvedLooks.has(looksOf(`${scramble} ${report.solution}`)), scramble);
    steps.push(...report.steps);
  }
  return steps;
}

export const MISTAKES = ["inverted", "wrong-letter", "skipped", "never-closes"];

/**
 * Attempts as a smart cube records them: face turns, with the algs cancelled into each other. Each solver has their own
 * cycle breaks. The review is told of those only with `knowsBreaks`. With `plants`, one alg of each has a mistake that leaves the cube unsolved.
 */
export async function* attempts(count, sheets, seed, { plants = false, knowsBreaks = false } = {}) {
  const random = seededRandom(seed);
  const method = createMethod(3, mergeSettings(sheets.map(({ settings }) => settings)));
  const names = method.groups.map((group) => [
    ...new Set(allPairs(method, group).map(({ fallback }) => fallback.request.split(" ")[1])),
  ]);
  const solvers = Array.from({ length: 8 }, () => {
    const breakOrder = shuffled(names.flat(), random).join(" ");
    return { breakOrder, solve: solverFor(3, sheets, { breakOrder }) };
  });
  let number = 0;
  for (const scramble of scrambles(count, 3, seed)) {
    const { breakOrder, solve } = randomItem(solvers, random);
    const { rotation, steps } = await solve(scramble);
    const algs = steps.map(({ moves }) => faceTurnsOf(movesFrom(moves), UPRIGHT));
    const kind = plants ? MISTAKES[number++ % MISTAKES.length] : undefined;
    const isFit = (step) => step.kind === "pair" || kind === "never-closes" || kind === "skipped";
    const index = steps.indexOf(randomItem(steps.filter(isFit), random));
    if (kind) algs[index] = spoil(algs[index], steps[index], kind, names, random);
    const moves = [...movesFrom(rotation), ...mergeSameLayers(algs.flat(), STANDARD_CUBE)];
    const start =
      movesFrom(rotation).length + mergeSameLayers(algs.slice(0, index).flat(), STANDARD_CUBE).length + 1;
    const { review } = reviewSolve(
      stateFrom(scramble),
      moves,
      knowsBreaks ? createMethod(3, { ...method.settings, breakOrder }) : method,
    );
    yield {
      scramble,
      moves: movesText(moves),
      steps,
      review,
      planted: kind && {
        kind,
        alg: index + 1,
        move: start,
        end: start + algs[index].length,
        name: steps[index].name,
      },
    };
  }
}

function spoil(moves, { buffer, targets, pieces }, kind, names, random) {
  if (kind === "skipped") return [];
  if (kind === "inverted") return moves.map(invertCubeMove).reverse();
  if (kind === "wrong-letter") {
    const pieceOf = (name) => [...name].sort().join();
    const wrong = randomBelow(2, random);
    const others = names[pieces === "edges" ? 0 : 1].filter(
      (name) => name !== targets[wrong] && ![buffer, targets[1 - wrong]].map(pieceOf).includes(pieceOf(name)),
    );
    return faceTurnsOf(
      movesFrom(generate([buffer, ...targets.with(wrong, randomItem(others, random))].join(" "))),
      UPRIGHT,
    );
  }
  // One turn is left out, or goes too far or the wrong way.
  const at = randomBelow(moves.length, random);
  const amount = randomItem(
    [0, 1, 2, 3].filter((each) => each !== (moves[at].amount & 3)),
    random,
  );
  return moves.toSpliced(
    at,
    1,
    ...(amount === 0 ? [] : [makeMove(moves[at].name, amount === 3 ? -1 : amount)]),
  );
}

/**
 * Whether a review gives the turn at which the planted alg starts, give or take those that cancel, or the very turn
 * that slipped. An alg that is left out has no turns, and may fit at several places, so there its name will do.
 */
export function pointsAt({ review: { mistake }, planted }) {
  const isNamed =
    planted.kind === "skipped" && mistake?.kind === "skipped" && mistake.expected === planted.name;
  const isPinned = mistake?.slip >= planted.move - 1 && mistake.slip <= planted.end;
  return isNamed || isPinned || Math.abs(mistake?.move - planted.move) <= 4;
}

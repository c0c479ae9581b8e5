import { cube3x3x3 } from "cubing/puzzles";
import { recognise } from "../core/cases/index.js";
import { movesText, print } from "../core/notation/index.js";
import { movesOf, readAlg, stateOf } from "../core/puzzle/index.js";
import { disturbanceOf, pathFrom, Sheet } from "../core/sheet/index.js";
import { cycleText } from "../core/sheet/analysis/threeCycle.js";
import { invert, mergeSameLayers } from "../core/transform/index.js";
import { mirror } from "../core/transform/mirror.js";
import { figure, medianTimes, seededRandom, type Row } from "./measure.js";

const COUNT = 10_000;
const LAST_LAYER = [
  ...[
    "R U R' U R U2 R'",
    "F R U R' U' F'",
    "R' U' R U' R' U2 R",
    "r U R' U' r' F R F'",
    "L' U R U' L U R'",
    "R U R' U' R' F R F'",
  ],
  ...[
    "r U R' U R U2 r'",
    "f R U R' U' f'",
    "R' U' R' F R F' U R",
    "R U2 R2 U' R2 U' R2 U2 R",
    "R2 D R' U2 R D' R' U2 R'",
  ],
].flatMap((text) => {
  const { alg } = readAlg(text);
  return [alg.tree, mirror(alg)].flatMap((tree) => [print(tree), print(invert({ tree }))]);
});

export async function checking(): Promise<Row[]> {
  const random = seededRandom(4);
  const pick = (choices: readonly string[]): string => choices[random(choices.length)]!;
  const lastLayer = lastLayerAlgs(COUNT, random);
  const setup = (): string =>
    tidy(
      Array.from({ length: 3 }, () => pick(["R", "U", "D", "F", "L", "B"]) + pick(["", "'", "2"])).join(" "),
    ) || "U";
  const commutators = Array.from(
    { length: COUNT },
    () => `[${setup()}: [R' ${pick(["D", "D'", "D2"])} R, ${pick(["U", "U'", "U2"])}]]`,
  );

  const pattern = (await cube3x3x3.kpuzzle()).defaultPattern();
  const row = (
    name: string,
    heading: string,
    algs: readonly string[],
    labelOf: (alg: string) => string,
  ): Row => {
    const text = algs
      .map((alg, index) => `${index % 100 === 0 ? `# ${heading} ${index}\n` : ""}${labelOf(alg)}: ${alg}`)
      .join("\n");
    const [ours, peer] = medianTimes([
      () => new Sheet(text).findings,
      () => algs.forEach((alg) => pattern.applyAlg(alg)),
    ]) as [number, number];
    const work = `Check 10,000 ${name}`;
    return {
      work,
      ours: figure(ours, "ms"),
      peer: `cubing only parses and applies them in ${figure(peer, "ms")}`,
      target: "less",
      met: ours < peer,
    };
  };
  return [
    row("last-layer algs", "OLL", lastLayer, caseLabel),
    row("commutators", "Commutators", commutators, cycleLabel),
  ];
}

export function lastLayerAlgs(count: number, random: (limit: number) => number): string[] {
  const pick = (choices: readonly string[]): string => choices[random(choices.length)]!;
  const auf = (): string => pick(["", "U", "U'", "U2"]);
  return Array.from({ length: count }, () =>
    tidy(`${auf()} ${pick(LAST_LAYER)} ${auf()} ${pick(LAST_LAYER)} ${auf()}`),
  );
}

function tidy(text: string): string {
  const { alg } = readAlg(text);
  return movesText(mergeSameLayers(movesOf(alg), alg.puzzle));
}

export function caseLabel(alg: string): string {
  return recognise(stateOf(readAlg(alg).alg), "oll")?.named.title ?? "Skip";
}

function cycleLabel(alg: string): string {
  const { state, pieces } = disturbanceOf(stateOf(readAlg(alg).alg));
  return cycleText(state.cube, pathFrom(state, pieces[0]!)).replaceAll(" →", "");
}

import { STANDARD_PALETTE } from "../core/picture/index.js";
import { readSource } from "../service/exchange/readSource.js";
import { writeSource } from "../service/exchange/writeSource.js";
import { lastLayerAlgs } from "./checking.js";
import { figure, seededRandom, type Row } from "./measure.js";
import { timed } from "./solvers.js";

const COUNT = 4000;
const MEMORY_BUDGET = 2 ** 30;

export async function exporting(): Promise<Row[]> {
  const algs = lastLayerAlgs(COUNT, seededRandom(Date.now() % 2 ** 30));
  const text = ["@kind ll", ...algs.map((alg, index) => `Case ${index}: ${alg}`)].join("\n");
  const { cpu } = await timed(async () => {
    const source = await readSource(Buffer.from(text), "a.alg", MEMORY_BUDGET);
    await writeSource(source, "a.xlsx", STANDARD_PALETTE, MEMORY_BUDGET);
  });
  return [
    {
      work: "4,000 last-layer algs to xlsx, 2,000 with pictures",
      ours: figure(cpu / 1000, "s"),
      target: "3 s",
      met: cpu <= 3000,
    },
  ];
}

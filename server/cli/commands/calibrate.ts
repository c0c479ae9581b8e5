import type { HandsName } from "../../../core/analysis/index.js";
import { calibrateEffort, describeCalibration } from "../../../core/practice/index.js";
import { unwrap } from "../../../core/util/index.js";
import { PracticeStore } from "../../../service/practice/store.js";
import { fileStorage } from "../../platform/node/fileLog.js";
import { homeFolder } from "../../platform/node/home.js";
import { printLine, type JsonOption } from "../output.js";

export async function calibrate({ hands, json }: JsonOption & { readonly hands: HandsName }): Promise<void> {
  const reps = await new PracticeStore(fileStorage(homeFolder())).reps();
  const calibration = unwrap(calibrateEffort(reps, hands));
  if (json) {
    printLine(JSON.stringify(calibration));
    return;
  }
  const { usual, fitted, isBetter, costs } = calibration;
  const lines = [
    describeCalibration(calibration),
    `The error for a move is ${fitted.move} ms, against ${usual.move} ms with the usual costs.`,
    `The error for an alg is ${fitted.alg} ms, against ${usual.alg} ms.`,
    ...(isBetter
      ? ["", "For a job's effortCosts:", ...Object.entries(costs).map(([name, cost]) => `${name}: ${cost}`)]
      : []),
  ];
  printLine(lines.join("\n"));
}

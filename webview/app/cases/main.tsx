import { fileNameFor } from "../../../client/fileName.js";
import { KIND_TITLES, knownCases, type KindWithAlgs } from "../../../core/cases/index.js";
import { delimitedRow } from "../../../core/exchange/index.js";
import { Cases } from "../../cases/cases.js";
import { downloadFile } from "../files.js";
import { showPanel } from "../panel.js";
import { currentSettings, onSettingsChange } from "../settings.js";
import "./page.css";

showPanel("cases", Cases, (post) => {
  const sendSettings = (): void => {
    const { palette, hands } = currentSettings();
    post({ type: "settings", palette, hands });
  };
  onSettingsChange(sendSettings);

  return (message) => {
    if (message.type === "ready") sendSettings();
    else if (message.type === "insertSet")
      downloadFile(fileNameFor(KIND_TITLES[message.set], "csv"), csvOf(message.set));
  };
});

/** A row for each case, and a column for each of its algs. */
function csvOf(set: KindWithAlgs): string {
  const cases = knownCases(set);
  const columns = Array.from({ length: Math.max(...cases.map(({ algs }) => algs.length)) }, (_, at) => at);
  const rows = [
    ["Case", "Group", ...columns.map((at) => `Alg ${at + 1}`)],
    ...cases.map(({ title, family, algs }) => [title, family, ...columns.map((at) => algs[at] ?? "")]),
  ];
  return rows.map((row) => `${delimitedRow(row, ",")}\n`).join("");
}

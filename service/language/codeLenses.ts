import type { CodeLens } from "vscode-languageserver-types";
import { isDrillable } from "../../core/practice/index.js";
import {
  checkedParts,
  coveragesOf,
  coverageSummary,
  hasAlgs,
  inferredNotes,
  isCountable,
  isKindUnconfirmed,
  isMarkup,
  sheetPartsOf,
  takesSettings,
  topicTitle,
  topLineOf,
  totalCounts,
  type SheetPart,
} from "../../core/sheet/index.js";
import { groupBy } from "../../core/util/index.js";
import { FILL_COMMANDS } from "../../protocol/missing.js";
import { stepCoverages } from "./blindfold.js";
import { checkedSections, summaryOfCounts } from "./checkedSections.js";
import type { Document } from "./documents.js";
import type { EditorCapabilities } from "./editor.js";
import { missingAddress } from "./grids/missing.js";

/** Above each section: what was checked, how complete it is, and what was inferred. Other editors get the text without a command. */
export function codeLenses(
  { sheet, uri }: Pick<Document, "sheet" | "uri">,
  { isAlgsmith }: Pick<EditorCapabilities, "isAlgsmith">,
): CodeLens[] {
  const lens = (line: number, title: string, command: string, argument: object): CodeLens => ({
    range: { start: { line, character: 0 }, end: { line, character: 0 } },
    command: isAlgsmith
      ? { title: withoutIcons(title), command, arguments: [argument] }
      : { title, command: "" },
  });

  // In minified HTML and JSON, all sections start on one line, and share a lens.
  const major = checkedParts(sheet).filter(({ isMinor }) => !isMinor);
  const byLine = groupBy(checkedSections(sheet, uri, major), ({ address }) => address.line);
  const checked = Array.from(byLine, ([line, sections]) => {
    const { address, summary, isUnknown, takesSettings } = sections[0]!;
    if (sections.length > 1) {
      const total = summaryOfCounts(totalCounts(sections.map(({ counts }) => counts)));
      return lens(line, total, "algsmith.showChecked", address);
    }
    const asksForKind = isAlgsmith && isUnknown && takesSettings;
    return lens(
      line,
      asksForKind ? `${summary}. Say what this is…` : summary,
      "algsmith.describeSection",
      address,
    );
  });

  const coverages = coveragesOf(sheet).filter(
    (coverage) => isCountable(coverage) && !isKindUnconfirmed(sheet, coverage.part.all),
  );
  const counts = coverages.flatMap((coverage, index) => {
    const { part, tally, whole } = coverage;
    const summary = coverageSummary(coverage);
    if (!summary) return [];
    const sharesSection = coverages[index - 1]?.part === part || coverages[index + 1]?.part === part;
    const totalsSubsections = !whole && part.section.level === 0 && part.own.length === 0;
    const title = sharesSection || totalsSubsections ? `${topicTitle(tally.topic)}: ${summary}` : summary;
    const [line, address] = [topLineOf(sheet, part), missingAddress(uri, coverage)];
    const count = lens(line, title, "algsmith.showMissing", address);
    const { title: fillTitle, command } = FILL_COMMANDS[tally.topic.type];
    const canFill =
      isAlgsmith && !whole && !isMarkup(sheet.format) && coverage.count < coverage.wanted.length;
    const hasGrid = isAlgsmith && !whole && tally.topic.type === "pairs";
    return [
      count,
      ...(hasGrid ? [lens(line, "Open grid view", "algsmith.openGrid", { uri, line })] : []),
      ...(canFill ? [lens(line, fillTitle, command, address)] : []),
    ];
  });

  const steps = stepCoverages(sheet).map(({ scope, text }) => {
    const part = major.find((each) => each.scopes.includes(scope));
    return lens(part ? topLineOf(sheet, part.part) : scope.firstLine, text, "algsmith.solveBlindfolded", {});
  });

  const notes = inferredNotes(sheet).map(({ line, settingLines, sections }) => {
    const title = `Inferred${sections > 1 ? ` for ${sections} sections` : ""}: ${settingLines.join(", ")}`;
    const command = takesSettings(sheet.format) ? "algsmith.writeInferred" : "";
    return lens(line, title, command, { uri, line, settingLines });
  });
  const drills = (isAlgsmith ? drillableParts(sheetPartsOf(sheet)) : []).map((part) => {
    const { firstLine: line, level } = part.section;
    return lens(topLineOf(sheet, part), "Drill", "algsmith.drill", { uri, line, level });
  });
  return [...checked, ...counts, ...steps, ...notes, ...drills].sort(
    (a, b) => a.range.start.line - b.range.start.line,
  );
}

/** The sections with cases to drill. The lines above the first heading count only if they have algs themselves. */
function drillableParts(part: SheetPart): SheetPart[] {
  const scopes = part.section.level === 0 ? part.own : part.all;
  return [
    ...(scopes.filter(hasAlgs).some(isDrillable) ? [part] : []),
    ...part.children.flatMap(drillableParts),
  ];
}

/** Titles may hold the user's own letters, and VS Code would draw `$(name)` as an icon. */
function withoutIcons(title: string): string {
  return title.replaceAll("$(", "$\u200b(");
}

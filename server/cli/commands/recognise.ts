import {
  KIND_TITLES,
  readCaseList,
  Recognition,
  titleOfSight,
  type NamedCase,
  type RecognitionKind,
} from "../../../core/cases/index.js";
import { stickerString } from "../../../core/puzzle/index.js";
import { counted } from "../../../core/util/index.js";
import { printLine, refuseCall, type JsonOption } from "../output.js";

const MAX_SETS_SHOWN = 5;

export function recognise(kind: RecognitionKind, words: readonly string[], { json }: JsonOption): void {
  const chosen = readCaseList(words.join(" "), kind);
  if (!chosen.ok) return refuseCall(chosen.message);
  if (chosen.value.length === 1)
    refuseCall("name at least two cases to tell apart, or none for the whole set.");
  const recognition = new Recognition(kind, chosen.value);
  printLine(json ? JSON.stringify(factsOf(recognition)) : textOf(recognition));
}

function textOf(recognition: Recognition): string {
  const { kind, sights, cases } = recognition;
  const sets = recognition.identifyingSets();
  const hasSolved = sights.some(({ named }) => !named);
  const [first = recognition.stickers] = sets;
  return [
    `${KIND_TITLES[kind]}: ${counted(sights.length, "state")} in ${counted(cases.length + Number(hasSolved), "case")}${hasSolved ? ", solved included" : ""}.`,
    sets.length === 0
      ? "The top and two sides do not tell them all apart."
      : `The fewest stickers that identify them are ${first.length}:`,
    ...sets.slice(0, MAX_SETS_SHOWN).map((set) => `  ${recognition.namesOf(set).join(" ")}`),
    ...(sets.length > MAX_SETS_SHOWN ? [`  and ${counted(sets.length - MAX_SETS_SHOWN, "other set")}`] : []),
    ...cases.flatMap((named) => [
      "",
      named.title,
      ...recognition
        .anglesOf(named)
        .map((sight) => `  ${(sight.angle || "-").padEnd(4)}${recognition.describe(sight, first)}`),
      ...confusionsOf(recognition, named).map(
        (each) =>
          `  ${each.angle ? `After ${each.angle}, like` : "Like"} ${each.case}: here ${each.here}; there ${each.there}`,
      ),
    ]),
  ].join("\n");
}

function factsOf(recognition: Recognition): object {
  const sets = recognition.identifyingSets();
  const [first = recognition.stickers] = sets;
  return {
    identifying: sets.map((set) => recognition.namesOf(set)),
    cases: recognition.cases.map((named) => ({
      name: named.title,
      confusedWith: confusionsOf(recognition, named),
    })),
    states: recognition.sights.map((sight) => ({
      case: titleOfSight(sight),
      angle: sight.angle,
      facelets: stickerString(sight.state),
      description: recognition.describe(sight, first),
    })),
  };
}

function confusionsOf(
  recognition: Recognition,
  named: NamedCase,
): (Record<"case" | "angle" | "here" | "there", string> & { stickers: string[] })[] {
  return recognition.confusionsOf(named).map((confusion) => {
    const [here, there] = recognition.contrast(confusion);
    const stickers = recognition.namesOf(confusion.stickers);
    return { case: titleOfSight(confusion.other), angle: confusion.own.angle, stickers, here, there };
  });
}

import type { CaseKind } from "../../cases/kinds.js";
import { caseClaims, caseKeys, SHORTEST_JUDGED } from "../checks/caseKeys.js";
import { disturbancesOf } from "../comms/inference.js";
import { passesBlindfoldKind } from "../comms/kinds.js";
import { claimsOf } from "../comms/claims.js";
import { isBlindfoldKind, isCaseKind, type Kind, type Settings } from "../settings.js";
import { solveKindOf } from "../solves/detection.js";
import type { Study } from "../study.js";
import { hasClearMajority, isRefuted, mostlyAgrees, sumOver, tallyOf, type Tally } from "./majority.js";

/** Reads a passage under trial settings. Whatever it has read that way before costs next to nothing. */
export type Trial = (settings: Settings) => readonly Study[];

/** Kinds that keep the same pieces, from the one that tells the fewest cases apart to the one that tells the most. */
type Family = readonly CaseKind[];

const LAST_LAYER: Family = ["oll", "ollcp", "ll"];
const STANDARD_FAMILIES: readonly Family[] = [
  ["pll"],
  ["coll", "zbll"],
  LAST_LAYER,
  ["f2l"],
  ["lse"],
  ["cmll"],
];
const SMALL_FAMILIES: readonly Family[] = [["cll"], ["eg"]];
const BIG_FAMILIES: readonly Family[] = [["parity"]];

/** Enough cases to tell how finely a list divides them. */
const SAMPLE_SIZE = 200;

export function inferKind(settings: Settings, hinted: Kind | undefined, trial: Trial): Kind | undefined {
  const under = (kind: Kind): readonly Study[] => trial({ ...settings, kind });
  const studies = under(hinted ?? "none");
  if (studies.every(({ block }) => block.algs.length === 0)) return undefined;
  const solveKind = solveKindOf(studies, hinted);
  if (solveKind) return solveKind;

  const isCredible = (kind: Kind): boolean =>
    !isRefuted(sumOver(under(kind), (study) => kindTally(study, kind)));
  const isClear = (kind: Kind): boolean => hasClearMajority(under(kind), (study) => kindTally(study, kind));
  // "Parity" and "flip" mean too many things for a heading alone to convict an alg.
  const isBorneOut = (kind: Kind): boolean =>
    sumOver(under(kind), (study) => kindTally(study, kind)).agreeing > 0;
  if (
    isCaseKind(hinted)
      ? isCredible(hinted) || areLabelledAs(hinted, studies)
      : isBlindfoldKind(hinted) && isCredible(hinted) && (hinted === "comms" || isBorneOut(hinted))
  ) {
    return hinted;
  }
  if (studies.some(namesCycles) && isCredible("comms") && isBorneOut("comms")) return "comms";

  const size = settings.size ?? 3;
  const families = size === 2 ? SMALL_FAMILIES : size === 3 ? STANDARD_FAMILIES : BIG_FAMILIES;
  const hasCommas = studies.some(hasCommutators);
  const clear = families.find(([kind]) => isClear(kind!));
  const family = clear && widened(clear, (kind) => sumOver(under(kind), (study) => kindTally(study, kind)));
  // Most 3-cycles of one buffer keep two layers or nearly, so they are asked about first where the spelling suggests them.
  if (hasCommas && family?.[0] !== "pll" && isClear("comms")) return "comms";
  if (family) return coarsestOf(family, under(family[0]!));
  return (["comms", "flips", "twists", "bld-parity"] as const).find((kind) =>
    hasClearMajority(studies, (study) => kindTally(study, kind)),
  );
}

/** How many algs the settings bear out. It decides between two readings of `r`. */
export function verifiedCount(settings: Settings, trial: Trial): number {
  const { kind } = settings;
  return kind ? sumOver(trial(settings), (study) => kindTally(study, kind)).agreeing : 0;
}

function kindTally(study: Study, kind: Kind): Tally {
  return study.memo(`tally ${kind}`, () => {
    const keys = isCaseKind(kind) ? caseKeys(study, kind) : [];
    const disturbances = isBlindfoldKind(kind) ? disturbancesOf(study) : [];
    return tallyOf(
      study.certainEffects.map((effect, index) => {
        if (!effect) return undefined;
        const passes = isBlindfoldKind(kind)
          ? passesBlindfoldKind(kind, disturbances[index]!)
          : keys[index] !== undefined;
        const isShort = effect.length < SHORTEST_JUDGED && kind !== "f2l";
        return isShort && !(passes && kind === "comms") ? undefined : passes;
      }),
    );
  });
}

/** A slip seldom keeps two layers, so where several of the odd algs do, the list is a mixed one such as two-look. */
function widened(family: Family, tallyFor: (kind: Kind) => Tally): Family {
  if (family[0] !== "coll") return family;
  const { agreeing, total } = tallyFor("coll");
  const several = Math.max(2, total / 10);
  return total - agreeing >= several && tallyFor("oll").agreeing - agreeing >= several ? LAST_LAYER : family;
}

/** The first kind of the family under which no two of the listed cases are the same that a finer kind tells apart. */
function coarsestOf(family: Family, studies: readonly Study[]): CaseKind {
  const candidates: Family = family[0] === "coll" ? ["oll", ...family] : family;
  const counts = candidates.map((kind) => {
    const keys: unknown[] = [];
    for (const study of candidates.length > 1 ? studies : []) {
      if (keys.length > SAMPLE_SIZE) break;
      const [finest, own] = [caseKeys(study, family.at(-1)!), caseKeys(study, kind)];
      keys.push(...own.filter((_, index) => finest[index] !== undefined && !study.block.algs[index]!.head));
    }
    return new Set(keys).size;
  });
  return candidates[counts.indexOf(Math.max(...counts))]!;
}

/** Where the labels name cases of the heading's kind, it stands however many of the algs are wrong. */
function areLabelledAs(kind: CaseKind, studies: readonly Study[]): boolean {
  return mostlyAgrees(
    sumOver(studies, (study) => tallyOf(caseClaims(study, kind).map((claim) => claim !== undefined))),
  );
}

function namesCycles(study: Study): boolean {
  return study.memo(
    "names cycles",
    () =>
      study.block.algs.some(({ place }) => place.grid) ||
      claimsOf(study).some((claim) => claim?.spelling === "stickers"),
  );
}

function hasCommutators(study: Study): boolean {
  return study.memo("commas", () =>
    study.block.algs.some(({ place, entry }) => /[,/]/.test(place.text.slice(entry.start, entry.end))),
  );
}

import { CubePuzzle } from "../../puzzle/index.js";
import { getOrCompute } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import type { SectionScope } from "../layout/block.js";
import type { Convention } from "../read/conventions.js";
import { markersDefinedIn } from "../read/markers.js";
import type { EnabledChecks, PuzzleChecks, ScopeRules } from "../rules.js";
import { isBlindfoldKind, isSolveKind, mergeSettings, type Kind, type Settings } from "../settings.js";
import { cycleVotesIn, inferCycles, poolVotes, type CycleVotes } from "./cycles.js";
import { learnSchemes } from "./learntSchemes.js";
import { expectationsIn } from "./expectations.js";
import { inferPurposes, type Purpose } from "./kinds.js";
import {
  layoutEvidenceIn,
  poolEvidence,
  trustedGroupings,
  trustedSlots,
  type LayoutEvidence,
} from "./names.js";
import { chooseParsings } from "./parsing.js";
import { inferPuzzleChecks } from "./puzzleChecks.js";
import type { Parsing, StretchReader } from "./stretchReader.js";

/** A stretch after the first two stages of inference: its parsing and its purpose are known. */
interface Draft {
  readonly reader: StretchReader;
  readonly settings: Settings;
  readonly purpose: Purpose;
  readonly analyses: readonly BlockAnalysis[];
  readonly puzzleChecks: PuzzleChecks | undefined;
  readonly layouts: LayoutEvidence;
  readonly cycles: CycleVotes;
  last?: { readonly key: string; readonly scope: SectionScope };
}

const draftsByPurpose = new WeakMap<Purpose, Draft>();

/**
 * The entry point of inference, which fills in what no setting gives. Its three stages each use the whole file: how the
 * text is parsed, what the algs are for, and which text names them.
 */
export function inferScopes(readers: readonly StretchReader[]): SectionScope[] {
  const parsings = chooseParsings(readers);
  const drafts = inferPurposes(readers, parsings).map((purpose, index) =>
    getOrCompute(draftsByPurpose, purpose, () => draftOf(readers[index]!, parsings[index]!, purpose)),
  );
  const layouts = poolEvidence(drafts.map((draft) => draft.layouts));
  const cycles = poolVotes(drafts.map((draft) => draft.cycles));
  return drafts.map((draft) => placeScope(scopeOf(draft, layouts, cycles), draft.reader));
}

function draftOf(reader: StretchReader, parsing: Parsing, purpose: Purpose): Draft {
  const written = reader.stretch.settings;
  const { kind } = purpose;
  const { size = 3, lowercase, otherPuzzle, notation } = parsing.settings;
  // A kind that only another puzzle has is kept, to be reported.
  const isForeignKind = written.otherKind !== undefined && written.otherKind !== written.kind;
  const settings: Settings = otherPuzzle
    ? {
        otherPuzzle,
        ...(kind === "none" && { kind }),
        ...(notation && { notation }),
        ...(isForeignKind && { otherKind: written.otherKind }),
      }
    : { ...(size !== 3 && { size }), ...(kind && { kind }), ...(lowercase && { lowercase }), ...written };
  const conventions = parsing.conventions.filter((convention) => stillApplies(convention, kind, reader));
  const analyses = reader.analyses({ settings, conventions });
  const expectations = analyses.map((analysis) =>
    expectationsIn(analysis, purpose, written.kind !== undefined),
  );
  return {
    reader,
    settings,
    purpose,
    analyses,
    puzzleChecks: inferPuzzleChecks(analyses, reader),
    layouts: poolEvidence(
      analyses.map((analysis, index) => layoutEvidenceIn(analysis, expectations[index]!)),
    ),
    cycles:
      kind === "comms" ||
      expectations.some((readers) => readers.some((expectation) => expectation?.kind === "comms"))
        ? poolVotes(analyses.map((each) => cycleVotesIn(each, settings)))
        : [],
  };
}

/** Whether a convention still applies once the kind is known. */
function stillApplies(
  convention: Convention,
  kind: Kind | undefined,
  { native, stretch }: StretchReader,
): boolean {
  if (!isSolveKind(kind))
    // In a native sheet, commutator shorthand needs a blindfold kind.
    return convention.effect !== "commutators" || (!native && !isBlindfoldKind(kind));
  if (convention.effect) return false;
  const isMarker = (marker: string): boolean => `R ${marker} U`.search(convention.pattern) >= 0;
  // A marker may appear before its insertion is written. A common comment mark counts as one only once defined.
  const marksInsertion = (): boolean =>
    !convention.isCommon || stretch.chunks.some(({ lines }) => markersDefinedIn(lines).some(isMarker));
  return !(kind === "fmc" && convention.mayBeMarker && marksInsertion());
}

function scopeOf(draft: Draft, layoutsOfFile: LayoutEvidence, cyclesOfFile: CycleVotes): SectionScope {
  const { reader, purpose, analyses, layouts } = draft;
  const { settings: written, hints } = reader.stretch;
  const hasCycles = draft.cycles.length > 0 || purpose.kind === "comms";
  const cycles = hasCycles
    ? inferCycles(draft.settings, hints, analyses, draft.cycles, cyclesOfFile, reader.native)
    : undefined;
  const checks: EnabledChecks = {
    nameSlots: layouts.size > 0 ? trustedSlots(layouts, layoutsOfFile, reader.native) : [],
    groupings:
      layouts.size > 0
        ? trustedGroupings(layouts, layoutsOfFile, reader.native, written.kind !== undefined)
        : [],
    targetSlots: cycles?.targetSlots ?? [],
    anyDirection: cycles?.anyDirection,
    letters: cycles?.letters,
    ofPuzzle: draft.puzzleChecks,
  };
  const key = `${checks.nameSlots.join()}|${checks.groupings.join()}|${cycles ? JSON.stringify(cycles) : ""}`;
  if (draft.last?.key !== key) {
    const otherKind = draft.puzzleChecks?.kind;
    const settings = mergeSettings(
      { ...cycles?.settings, ...draft.settings },
      otherKind ? { otherKind } : {},
    );
    const isWritten = (name: string): boolean =>
      name in written || (name === "otherKind" && otherKind === written.kind);
    const inferred = Object.fromEntries(Object.entries(settings).filter(([name]) => !isWritten(name)));
    const { verdict } = purpose;
    const schemes = cycles && !cycles.letters ? learnSchemes(analyses) : undefined;
    const rules: ScopeRules = {
      settings,
      inferred,
      puzzle: CubePuzzle.of(settings.size ?? 3, settings.lowercase),
      verdict,
      checks: { ...checks, learntSchemes: schemes },
      key: JSON.stringify([{ ...settings, hold: null }, "kind" in inferred, verdict, checks, schemes]),
    };
    draft.last = { key, scope: { ...rules, firstLine: 0, blocks: analyses.map(({ block }) => block) } };
  }
  return draft.last.scope;
}

function placeScope(scope: SectionScope, { stretch: { firstLine, chunks } }: StretchReader): SectionScope {
  scope.firstLine = firstLine;
  scope.blocks.forEach((block, index) => {
    block.firstLine = chunks[index]!.firstLine;
    block.scope = scope;
  });
  return scope;
}

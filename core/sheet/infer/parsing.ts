// Infers the cube size and the spelling conventions of each stretch, by greedy search over changes to its parsing.

import { STAGES, type Change, type Impact } from "./parsingChanges.js";
import { surveyOf, type Survey } from "./survey.js";
import type { Parsing, StretchReader } from "./stretchReader.js";

/** The most that gains in other stretches can count for: enough to offset about one alg that gets worse. */
const MAX_GAIN_OF_OTHERS = 25;

/** One way to parse a stretch, and the changes to it that are worth a trial. */
interface ParsingState {
  readonly reader: StretchReader;
  readonly parsing: Parsing;
  readonly survey: Survey;
  readonly proposals: ReadonlySet<Change>;
  readonly outcomes: Map<Change, Outcome | undefined>;
}

interface Outcome extends Impact {
  readonly parsing: Parsing;
}

/** A parsing that one stretch would adopt, and by how much it outweighs its cost. */
interface Candidate {
  readonly index: number;
  readonly parsing: Parsing;
  readonly margin: number;
}

/**
 * Chooses how to parse each stretch. Changes are tried in stages, each on top of those adopted. A stretch adopts a
 * change if its algs become more plausible, or only a little less so while the rest of the file improves.
 */
export function chooseParsings(readers: readonly StretchReader[]): Parsing[] {
  const states = readers.map((reader) => stateOf(reader, reader.firstParsing));
  const proposingIndexes = [...readers.keys()].filter((index) => states[index]!.proposals.size > 0);
  for (const competingChanges of proposingIndexes.length > 0 ? STAGES : []) {
    const best = new Map<number, Candidate>();
    for (const change of competingChanges) {
      for (const candidate of candidatesFor(change, proposingIndexes, states))
        if (candidate.margin > (best.get(candidate.index)?.margin ?? 0)) best.set(candidate.index, candidate);
    }
    for (const { index, parsing } of best.values()) states[index] = stateOf(readers[index]!, parsing);
  }
  return states.map(({ parsing }) => parsing);
}

function candidatesFor(
  change: Change,
  proposingIndexes: readonly number[],
  states: readonly ParsingState[],
): Candidate[] {
  const outcomes = new Map<number, Outcome>();
  let [gainOfFile, algsOfFile] = [0, 0];
  const tryOn = (index: number, trial: Change): void => {
    const outcome = outcomeOf(trial, states[index]!);
    if (!outcome) return;
    outcomes.set(index, outcome);
    gainOfFile += outcome.gain;
    algsOfFile += outcome.algs ?? 0;
  };
  for (const index of proposingIndexes) if (states[index]!.proposals.has(change)) tryOn(index, change);
  if (change.elsewhere && gainOfFile > change.cost)
    for (const index of states.keys()) if (!outcomes.has(index)) tryOn(index, change.elsewhere);

  // Between rivals that do about as well in a stretch, the one that does better in the whole file wins.
  const tieBreaker = MAX_GAIN_OF_OTHERS * Math.tanh(Math.max(0, gainOfFile) / (20 * MAX_GAIN_OF_OTHERS));
  return [...outcomes].flatMap(([index, outcome]) => {
    const gainOfOthers = Math.min(Math.max(0, gainOfFile - outcome.gain), MAX_GAIN_OF_OTHERS + change.cost);
    const margin = outcome.gain + gainOfOthers - change.cost;
    const isAccepted =
      margin > 0 && (change.isEnough?.(outcome, algsOfFile, states[index]!.reader.native) ?? true);
    return isAccepted ? { index, parsing: outcome.parsing, margin: margin + tieBreaker } : [];
  });
}

function stateOf(reader: StretchReader, parsing: Parsing): ParsingState {
  const known = reader.memo("states", () => new Map<Parsing, ParsingState>());
  if (!known.has(parsing)) {
    const survey = surveyOf(reader.analyses(parsing));
    const isProposed = (change: Change): boolean => change.apply(parsing, survey, reader) !== undefined;
    const proposals = new Set(parsing.settings.otherPuzzle ? [] : STAGES.flat().filter(isProposed));
    known.set(parsing, { reader, parsing, survey, proposals, outcomes: new Map() });
  }
  return known.get(parsing)!;
}

function outcomeOf(change: Change, { reader, parsing, survey, outcomes }: ParsingState): Outcome | undefined {
  if (!outcomes.has(change) && !parsing.settings.otherPuzzle) {
    const changed = change.apply(parsing, survey, reader);
    const measure = changed && change.measure(reader.analyses(parsing), reader.analyses(changed));
    outcomes.set(change, measure && { ...measure, parsing: changed });
  }
  return outcomes.get(change);
}

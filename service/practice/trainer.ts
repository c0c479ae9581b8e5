import { nameOfHands } from "../../core/analysis/index.js";
import { KIND_TITLES } from "../../core/cases/index.js";
import { movesText, invertCubeMove } from "../../core/notation/index.js";
import {
  calibrateEffort,
  cardsBetween,
  ownCards,
  RECENT_SOLVES,
  scheduleCards,
  starterCards,
  type Deck,
} from "../../core/practice/index.js";
import {
  movesOf,
  orientationOf,
  CubePuzzle,
  positionSolvedBy,
  puzzleNamed,
  readAlg,
  stateOf,
} from "../../core/puzzle/index.js";
import type { Section } from "../../core/sheet/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { DeckSource } from "../../protocol/practiceQueries.js";
import type { ServiceContext } from "../context.js";
import { findBestMoves, type PracticeHandlers } from "./handlers.js";

export const TRAINER_HANDLERS = {
  async deck({ source }, context) {
    const deck = await deckOf(source, context);
    if (deck.cards.length > 0) return deck;
    throw new AlgsmithError(
      source.type === "own"
        ? "This list has no cases yet. They come from solves on the keyboard or a smart cube."
        : "There are no cases here.",
    );
  },

  async schedule({ keys, input }, { store }) {
    // Drilling works even if the file is unreadable. Saving a rep then reports the error.
    const reps = await store.reps().catch(() => store.lastRead.reps);
    const sameInput = reps.filter((rep) => rep.input === input);
    return scheduleCards(keys, sameInput);
  },

  async caseScramble({ card: { size, otherPuzzle, notation, alg: text, kind } }, context) {
    if (otherPuzzle) {
      const { alg } = readAlg(text, puzzleNamed(otherPuzzle, notation));
      const [{ puzzle }, moves] = [alg, movesOf(alg)];
      if (!puzzle.solver) return movesText(moves.map(puzzle.reverse).reverse());
      const state = [...positionSolvedBy(puzzle, moves).position];
      return findBestMoves({ solver: "puzzle-scramble", puzzle: otherPuzzle, state }, context);
    }
    const request = { size, kind: "case", case: text, caseKind: kind } as const;
    if (size <= 3) return findBestMoves({ solver: "scramble", request }, context);
    // Big cubes have no solver to disguise the case with, so the scramble is the alg's inverse.
    const { alg } = readAlg(text, CubePuzzle.of(size));
    const inverse = movesOf(alg).map(invertCubeMove).reverse();
    return movesText([...orientationOf(stateOf(alg)).rotations, ...inverse]);
  },

  async rep({ key, input, ms, alg, moves }, { store, refreshHints }) {
    const turning = input === "smart" && ms !== null && { alg, moves };
    await store.repFile.append([{ type: "rep", key, at: Date.now(), input, ms, ...turning }]);
    refreshHints();
    return null;
  },

  async calibrate(_, { store, settings: { hands } }) {
    return {
      calibration: calibrateEffort(await store.reps(), nameOfHands(hands)),
      inUse: typeof hands !== "string",
    };
  },
} satisfies PracticeHandlers;

async function deckOf(source: DeckSource, { documents, store }: ServiceContext): Promise<Deck> {
  if (source.type === "starter") return { title: KIND_TITLES[source.set], cards: starterCards(source.set) };
  if (source.type === "own") {
    const solves = (await store.history()).solvesOf(source.list);
    return { title: "My slowest cases", cards: ownCards(solves.slice(-RECENT_SOLVES)) };
  }
  const sheet = documents.get(source.uri)?.sheet;
  if (!sheet) throw new AlgsmithError("The sheet is not open.");
  const { title, firstLine, lastLine } = sectionAt(sheet.outline.root, source.line, source.level);
  return { title: title || sheet.name, cards: cardsBetween(sheet, firstLine, lastLine) };
}

function sectionAt(section: Section, line: number, level = Infinity): Section {
  const child = section.children.find(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine);
  return child && child.level <= level ? sectionAt(child, line, level) : section;
}

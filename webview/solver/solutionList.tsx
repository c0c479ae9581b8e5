import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  rankSolutions,
  scoreSolution,
  type Hands,
  type Ranking,
  type Scores,
} from "../../core/analysis/index.js";
import type { CubePuzzle } from "../../core/puzzle/index.js";
import type { Solution } from "../../protocol/search.js";
import { counted, formatFigure } from "../ui/figures.js";
import { longestOf, LongList } from "../ui/longList.js";

interface SolutionListProps {
  readonly ranking: readonly Ranked[];
  readonly chosen: Ranked;
  readonly onChoose: (solution: Ranked) => void;
  readonly onEnter: () => void;
}

export function SolutionList({ ranking, chosen, onChoose, onEnter }: SolutionListProps): JSX.Element {
  const longest = useMemo(() => longestOf(ranking, solutionText)!, [ranking]);
  const index = useMemo(() => ranking.indexOf(chosen), [ranking, chosen]);
  return (
    <LongList
      label="Solutions"
      itemClass="solution"
      count={ranking.length}
      chosen={index}
      tallest={<SolutionRow {...longest} />}
      onChoose={(next) => onChoose(ranking[next]!)}
      onEnter={onEnter}
    >
      {(each) => <SolutionRow {...ranking[each]!} />}
    </LongList>
  );
}

function SolutionRow(solution: Ranked): JSX.Element {
  return (
    <>
      <span class="length" title={counted(solution.length, "move")}>
        {solution.length}
      </span>
      <span class="alg">{solutionText(solution) || "Already solved"}</span>
      <span class="effort" title="Effort, in flicks of U">
        {formatFigure(solution.effort, 1)}
      </span>
    </>
  );
}

/** `number` is the order in which the solution was found, so it survives re-ranking. */
export interface Ranked extends Solution, Scores {
  readonly number: number;
}

const SLICE_MS = 20;

/** Ranks solutions, best first. Scoring is time-sliced, so that thousands of them never block the page. */
export function useRanking(
  solutions: readonly Solution[],
  puzzle: CubePuzzle,
  hands: Hands,
  order: Ranking,
): readonly Ranked[] {
  const [slices, setSlices] = useState(0);
  const done = useMemo((): Ranked[] => [], [solutions[0], puzzle, hands]);
  const ranking = useMemo(() => {
    const deadline = performance.now() + SLICE_MS;
    for (let number = done.length; number < solutions.length && performance.now() < deadline; number++) {
      done.push(scoreSolution({ ...solutions[number]!, number }, puzzle, hands));
    }
    return rankSolutions(done, order);
  }, [solutions, done, order, slices]);

  useEffect(() => {
    if (done.length < solutions.length) setSlices((count) => count + 1);
  }, [ranking]);
  return ranking;
}

/** A solution's moves, with its free AUFs in parentheses. */
export function solutionText({ rotation, before, moves, after }: Solution): string {
  return [rotation, before && `(${before})`, moves, after && `(${after})`].filter(Boolean).join(" ");
}

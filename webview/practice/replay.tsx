// A solve's phases and its replay, for the user's own history and for a club's.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isError } from "../../core/notation/index.js";
import type { Palette } from "../../core/picture/index.js";
import { phaseTimes, resultText, type SolvePhase, type SolveRecord } from "../../core/practice/index.js";
import { colourOn, CubePuzzle, readAlg, stateOf, WHITE_TOP } from "../../core/puzzle/index.js";
import { Playback } from "../ui/player/playback.js";
import { Table } from "./table.js";

interface PhaseTableProps {
  readonly phases: readonly SolvePhase[];
  /** The text of the column Solver, by the phase's index. */
  readonly needed?: (index: number) => string | number;
}

export function PhaseTable({ phases, needed }: PhaseTableProps): JSX.Element {
  const head = ["Phase", "Time", "Looking", "Turning", "Moves", ...(needed ? ["Solver"] : [])];
  const rows = phaseTimes(phases).map(({ name, caseName, ms, recognitionMs, moves }, index) => {
    const title = caseName?.startsWith(name) ? caseName : [name, " ", <span class="muted">{caseName}</span>];
    const times = [ms, recognitionMs, ms - recognitionMs].map(resultText);
    const cells = moves === 0 ? ["skip", "", "", "", ""] : [...times, moves, needed?.(index)];
    return [title, ...cells].slice(0, head.length);
  });
  return <Table label="Phases" {...{ head, rows }} />;
}

interface ReplayProps {
  readonly solve: SolveRecord;
  readonly size: number;
  readonly palette: Palette;
}

export function Replay({ solve, size, palette }: ReplayProps): JSX.Element | null {
  const [speed, setSpeed] = useState(2);
  const puzzle = CubePuzzle.of(size);
  const moves = (solve.moves ?? "").replace(/@\d+/g, "");
  const state = useMemo(() => {
    const [scrambling, solving] = [readAlg(solve.scramble, puzzle), readAlg(moves, puzzle)];
    return [...scrambling.problems, ...solving.problems].some(isError) ? undefined : stateOf(scrambling.alg);
  }, [solve.id]);
  const paints = useMemo(() => puzzle.cube.stickers.map(({ face }) => colourOn(face, WHITE_TOP)), [size]);
  if (!state) return null;
  return (
    <div class="replay">
      <Playback {...{ state, puzzle, paints, palette, moves, speed }} cue={undefined} onSpeed={setSpeed} />
    </div>
  );
}

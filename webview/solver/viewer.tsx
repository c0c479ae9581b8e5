import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Palette } from "../../core/picture/index.js";
import { GOAL_TITLES, type SearchGoal } from "../../core/puzzle/index.js";
import type { Solution } from "../../protocol/search.js";
import { paintsByHome } from "../cube3d/paints.js";
import { Button } from "../ui/button.js";
import { IconButton } from "../ui/controls.js";
import { CopyButton } from "../ui/copyButton.js";
import { counted } from "../ui/figures.js";
import { useCommonHost } from "../ui/page.js";
import { blankPainting, paintsIn, type Painting } from "../ui/painter/painting.js";
import { Playback } from "../ui/player/playback.js";
import { PickableCube } from "../ui/pickableCube.js";
import { goalPaints, withPieceToggled } from "./goal.js";
import type { FormProps } from "./inputs.js";
import { solutionText } from "./solutionList.js";
import type { StartError, StartCube } from "./start.js";

interface ViewerProps extends FormProps {
  readonly start: StartCube & Partial<StartError>;
  /** Shown in place of a cube that is unfinished or impossible. */
  readonly painting: Painting | undefined;
  readonly goal: SearchGoal;
  readonly palette: Palette;
  readonly chosen: Solution | undefined;
  readonly cue: object | undefined;
  readonly onInsert: () => void;
}

/** The cube, with the chosen solution on it or with pieces to pick. */
export function Viewer(props: ViewerProps): JSX.Element {
  const { inputs, change, start, painting, goal, palette, chosen, cue, onInsert } = props;
  const { state, puzzle, hold, problem } = start;
  const { hasEditor } = useCommonHost();
  const [picksAgain, setPicksAgain] = useState(false);
  useLayoutEffect(() => setPicksAgain(false), [chosen, cue]);
  const isCustom = typeof goal !== "string";
  const isPicking = isCustom && (picksAgain || !chosen);
  const moves = chosen && !isPicking ? solutionText(chosen) : "";
  const paints = useMemo(
    () =>
      problem
        ? paintsIn(painting ?? blankPainting(puzzle.cube, hold))
        : goalPaints(state, hold, goal, chosen),
    [start, inputs.pieces, isCustom || goal, chosen?.rotation],
  );

  return (
    <aside class={moves ? "viewer playing" : "viewer"} aria-label="Cube">
      <div class="heading">
        <h1>{isPicking ? "Pick pieces" : chosen ? counted(chosen.length, "move") : titleOf(goal)}</h1>
        <p>
          {[puzzle.cube.name.replaceAll("x", "×"), (chosen ?? isPicking) && titleOf(goal)]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      {moves && (
        <div class="tools">
          {isCustom && (
            <IconButton icon="edit" label="Pick other pieces" onClick={() => setPicksAgain(true)} />
          )}
          <CopyButton label="Copy the solution" text={moves} primary={!hasEditor} />
          {hasEditor && (
            <Button icon="add" tooltip="Insert into the sheet (Enter)" primary onClick={onInsert}>
              Insert
            </Button>
          )}
        </div>
      )}
      {isPicking ? (
        <PickableCube
          label="The pieces to solve"
          cube={puzzle.cube}
          paints={paintsByHome(state, hold, goal)}
          palette={palette}
          onPick={(sticker) => change({ pieces: withPieceToggled(inputs.pieces, puzzle.cube, sticker) })}
        />
      ) : (
        <Playback
          {...{ state, puzzle, paints, palette, moves, cue }}
          speed={inputs.speed}
          onSpeed={(speed) => change({ speed })}
        />
      )}
    </aside>
  );
}

function titleOf(goal: SearchGoal): string {
  if (goal === "solved") return "Whole cube";
  return typeof goal === "string" ? GOAL_TITLES[goal] : counted(goal.pieces.length, "piece");
}

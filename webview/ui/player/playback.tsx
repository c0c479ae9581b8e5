import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { moveText } from "../../../core/notation/index.js";
import type { Paint, Palette } from "../../../core/picture/index.js";
import { movesOf, readAlg, type CubeState, type CubePuzzle } from "../../../core/puzzle/index.js";
import { useFrames, useReducedMotion } from "../hooks.js";
import { poseOf } from "./motion.js";
import { MoveStrip } from "./moveStrip.js";
import { createPlayer, needsTicks, seek, tick, togglePlaying, type Player } from "./player.js";
import { Timeline } from "./timeline.js";
import { Transport } from "./transport.js";
import { Showcase } from "../showcase.js";

export interface PlaybackProps {
  /** What is being played, for screen readers and for the name of a saved picture. */
  readonly name?: string;
  /** Whether the cube is first seen before the moves or after them. */
  readonly opensAt?: "start" | "end";
  readonly state: CubeState;
  readonly puzzle: CubePuzzle;
  readonly paints: readonly Paint[];
  readonly palette: Palette;
  readonly moves: string;
  /** A token: whenever its identity changes, the moves play from the start. */
  readonly cue?: object | undefined;
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
}

/** A cube, and moves to play on it. */
export function Playback(props: PlaybackProps): JSX.Element {
  const { name, opensAt, state, puzzle, paints, palette, moves, cue, speed, onSpeed } = props;
  const timeline = useMemo(() => timelineOf(state, puzzle, moves), [state, puzzle, moves]);
  const open = (): Player => seek(createPlayer(timeline, speed), opensAt === "end" ? Infinity : 0);
  const [played, setPlayer] = useState(open);
  // The paints may already be for another size of cube.
  const player = played.timeline === timeline ? played : open();
  const isReduced = useReducedMotion();

  useLayoutEffect(() => setPlayer(cue && !isReduced ? togglePlaying(open()) : open()), [timeline, cue]);
  useLayoutEffect(() => setPlayer((now) => ({ ...now, speed })), [speed]);
  useFrames(needsTicks(player), (seconds) => setPlayer((now) => tick(now, seconds)));

  const { motion, index } = player;
  const { length } = timeline.moves;
  const pose = useMemo(() => (isReduced ? { state: motion.state } : poseOf(motion)), [motion, isReduced]);

  return (
    <>
      <Showcase
        {...{ pose, paints, palette }}
        name={name ?? "state"}
        label={length === 0 ? "The cube to solve" : `${name ?? "The cube"} after ${index} of ${length} moves`}
      />
      {length > 0 && (
        <>
          <MoveStrip
            moves={timeline.moves}
            index={index}
            onPick={(picked) => setPlayer((now) => seek(now, picked))}
          />
          <Transport player={player} onCommand={setPlayer} onSpeed={onSpeed} />
        </>
      )}
    </>
  );
}

function timelineOf(state: CubeState, puzzle: CubePuzzle, text: string): Timeline {
  const moves = movesOf(readAlg(text, puzzle).alg);
  return new Timeline(
    state,
    moves.map((move) => ({ text: moveText(move), turn: puzzle.turnOf(move) })),
  );
}

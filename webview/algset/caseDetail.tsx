import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { algText, type RankedAlg, type RankMetric } from "../../core/algset/index.js";
import { CubePuzzle } from "../../core/puzzle/index.js";
import { stateOfData } from "../../protocol/values.js";
import type { AlgsetListing } from "../algsetReader/jobReader.js";
import { Icon, IconButton } from "../ui/controls.js";
import { CopyButton } from "../ui/copyButton.js";
import { counted } from "../ui/figures.js";
import { useDebounced, useReducedMotion } from "../ui/hooks.js";
import { longestOf, LongList } from "../ui/longList.js";
import { Playback } from "../ui/player/playback.js";
import { svgDataUrl } from "../ui/png.js";
import { AlgText, type ShownCase } from "./caseList.js";
import { METRICS, scoreText } from "./findings.js";
import type { JobReaderClient } from "./reader.js";

interface CaseDetailProps {
  readonly reader: JobReaderClient;
  readonly listing: AlgsetListing;
  readonly shown: ShownCase;
  /** Undefined before a search. */
  readonly rank: RankMetric | undefined;
  /** A new object plays the chosen alg from the start. */
  readonly cue: object | undefined;
  readonly onCue: (cue: object | undefined) => void;
  readonly onFavour: (moves: string | null) => void;
}

const NO_ALGS: readonly RankedAlg[] = [];

/** One case: its algs, and the puzzle to play them on. */
export function CaseDetail(props: CaseDetailProps): JSX.Element {
  const { listing, shown, rank, cue, onCue, onFavour } = props;
  const { number, card, result, favourite, lack } = shown;
  const algs = result?.algs ?? NO_ALGS;
  const [picked, setPicked] = useState<string>();
  const [speed, setSpeed] = useState(2);
  useLayoutEffect(() => {
    setPicked(undefined);
    onCue(undefined);
  }, [number]);

  const index = Math.max(
    0,
    algs.findIndex(({ moves }) => moves === (picked ?? favourite)),
  );
  const chosen = algs[index];
  const moves = chosen ? [chosen.before, chosen.moves, chosen.after].join(" ").trim() : "";
  const state = useMemo(() => card?.cubeState && stateOfData(card.cubeState), [card]);
  const longest = useMemo(() => longestOf(algs, algText), [algs]);
  const toggleFavourite = (alg: RankedAlg): void => {
    setPicked(alg.moves);
    onFavour(alg.moves === favourite ? null : alg.moves);
  };

  const cells = (alg: RankedAlg): JSX.Element => (
    <>
      <span
        class={alg.moves === favourite ? "star chosen" : "star"}
        title="Favourite (Enter)"
        role="img"
        aria-label="Favourite"
        aria-hidden={alg.moves !== favourite}
        onClick={() => toggleFavourite(alg)}
      >
        <Icon name={alg.moves === favourite ? "star-full" : "star-empty"} />
      </span>
      <AlgText alg={alg} />
      <span class="score" title={rank && METRICS[rank].title}>
        {rank && scoreText(alg, rank)}
      </span>
    </>
  );

  return (
    <aside class="case-detail" aria-label="Case">
      <header class="title-bar">
        <h1>{card?.name ?? `Case ${number}`}</h1>
        {chosen && (
          <>
            <small>{counted(chosen.stm, "move")}</small>
            <IconButton
              icon={chosen.moves === favourite ? "star-full" : "star-empty"}
              label="Favourite"
              pressed={chosen.moves === favourite}
              onClick={() => toggleFavourite(chosen)}
            />
            <CopyButton label="Copy the alg" text={algText(chosen)} />
          </>
        )}
      </header>
      <p class="setup">
        Setup <span class="alg">{card?.setup}</span>
      </p>
      <div class="stage">
        {listing.cube && state?.stickers.length === listing.cube.paints.length ? (
          <Playback
            {...listing.cube}
            {...{ state, moves, cue, speed }}
            puzzle={CubePuzzle.of(state.cube.size)}
            onSpeed={setSpeed}
          />
        ) : (
          card?.svg && <FlipBook {...props} moves={moves} cover={card.svg} />
        )}
      </div>
      {chosen ? (
        <LongList
          key={number}
          label="Algs"
          itemClass="alg-row"
          count={algs.length}
          chosen={index}
          tallest={cells(longest!)}
          onChoose={(next) => {
            setPicked(algs[next]!.moves);
            onCue({});
          }}
          onEnter={() => toggleFavourite(chosen)}
        >
          {(each) => cells(algs[each]!)}
        </LongList>
      ) : (
        rank && <p class="lack">{lack}</p>
      )}
    </aside>
  );
}

interface FlipBookProps extends CaseDetailProps {
  readonly cover: string;
  readonly moves: string;
}

const FRAME_MS = 600;

/** Plays an alg as a picture after each move, for puzzles that have no 3D model. */
function FlipBook({ reader, listing, shown, cover, moves, cue }: FlipBookProps): JSX.Element {
  const { id } = listing;
  const { number } = shown;
  const [frames, setFrames] = useState<readonly string[]>([]);
  const [{ done, isPlaying }, setPlace] = useState({ done: 0, isPlaying: false });
  const isReduced = useReducedMotion();
  const words = moves === "" ? [] : moves.split(" ");
  const isGoing = isPlaying && done < words.length;

  useEffect(() => {
    setFrames([]);
    void reader.ask("frames", { id, number, moves }).then(setFrames);
  }, [id, number, moves]);
  useEffect(() => setPlace({ done: 0, isPlaying: cue !== undefined && !isReduced }), [number, moves, cue]);
  useDebounced(() => isGoing && setPlace({ done: done + 1, isPlaying }), FRAME_MS, [done, isGoing]);

  const goTo = (count: number): void => setPlace({ done: count, isPlaying: false });
  return (
    <div class="flip-book">
      <img
        src={svgDataUrl(frames[done] ?? cover)}
        alt={`The puzzle after ${done} of ${words.length} moves`}
      />
      <p class="alg">
        {words.map((word, index) => (
          <span class={index < done ? "" : "to-come"}>{word} </span>
        ))}
      </p>
      {words.length > 0 && (
        <div class="tools">
          <IconButton
            icon="chevron-left"
            label="Step back"
            disabled={done === 0}
            onClick={() => goTo(done - 1)}
          />
          <IconButton
            icon={isGoing ? "debug-pause" : "play"}
            label={isGoing ? "Pause" : "Play"}
            primary
            onClick={() => setPlace({ done: done % words.length, isPlaying: !isGoing })}
          />
          <IconButton
            icon="chevron-right"
            label="Step forward"
            disabled={done >= words.length}
            onClick={() => goTo(done + 1)}
          />
        </div>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isSolved } from "../../core/cases/index.js";
import {
  eventOf,
  MULTI_BLIND,
  performanceText,
  resultText,
  type ListRecord,
  type Performance,
} from "../../core/practice/index.js";
import { WHITE_TOP } from "../../core/puzzle/index.js";
import { MAX_CUBES, type ListView } from "../../protocol/practiceQueries.js";
import { Checkbox, IconButton, Select } from "../ui/controls.js";
import { Arena } from "./arena/arena.js";
import { SplitBar } from "./charts.js";
import { inputFor, useQuery, usePractice } from "./pageContext.js";
import { Penalties, SolveDetail } from "./solveDetail.js";
import { SolveList } from "./solveList.js";

interface TimerProps {
  readonly view: ListView;
  readonly onMore: () => void;
}

const CUBE_COUNTS = Array.from(
  { length: MAX_CUBES - 1 },
  (_, index) => [index + 2, `${index + 2} cubes`] as const,
);

export function TimerTab({ view: { list, summary }, onMore }: TimerProps): JSX.Element {
  const { ask, save, choices, choose, revision } = usePractice();
  const { size } = list;
  const event = eventOf(list);
  const input = inputFor(choices, event?.kind ? null : size);
  const cubes = event === MULTI_BLIND ? choices.multiCubes : 1;
  const [scramble, nextScramble] = useScrambles(list, cubes);
  const otherPuzzle = size === null ? (event?.otherPuzzle ?? "custom") : undefined;
  const inspects = choices.inspects && !event?.kind;
  const [chosen, setChosen] = useState<string>();
  /** The last solve. It has an `id` once it is saved. */
  const [last, setLast] = useState<{ readonly result: Performance; readonly id?: string | undefined }>();
  const saved = useQuery(
    () => (last?.id ? ask({ type: "solve", id: last.id }) : undefined),
    [last?.id, revision],
  )?.solve;
  const solve = saved?.id === last?.id ? saved : undefined;
  const task = useMemo(
    () => scramble && { size: size ?? 3, otherPuzzle, scramble: scramble.text, inspects, isDone: isSolved },
    [scramble, inspects],
  );

  async function onResult(result: Performance): Promise<void> {
    setLast({ result });
    nextScramble();
    const id = crypto.randomUUID();
    const stored = await save({ id, list: list.id, scramble: task!.scramble, input, result });
    setLast((now) => (now?.result === result ? { result, id: stored?.id } : now));
  }

  const bests = summary.figures.filter(({ isNewBest }) => isNewBest).map(({ name }) => name);
  return (
    <div class="two-columns">
      {chosen ? (
        <SolveDetail key={chosen} id={chosen} onClose={() => setChosen(undefined)} />
      ) : (
        <Arena
          {...{ input, task }}
          size={size ?? 3}
          purpose={{ type: "solve", list: list.id }}
          hold={WHITE_TOP}
          resting={last ? performanceText(solve ?? last.result) : resultText(0)}
          onResult={(result) => void onResult(result)}
        >
          <p class="averages">
            {summary.figures.slice(1, 3).map(({ name, current }) => (
              <span>
                {name} <strong>{current}</strong>
              </span>
            ))}
            {solve && bests.length > 0 && <span class="new-best">New best {bests.join(", ")}</span>}
          </p>
          {solve?.phases && <SplitBar phases={solve.phases} />}
          <div class="toolbar">
            {solve && <Penalties solve={solve} />}
            {!event?.kind && (
              <Checkbox checked={inspects} onChange={(checked) => choose({ inspects: checked })}>
                Inspection
              </Checkbox>
            )}
            {event === MULTI_BLIND && (
              <Select
                label="Cubes"
                value={cubes}
                choices={CUBE_COUNTS}
                onChange={(multiCubes) => choose({ multiCubes })}
              />
            )}
            <IconButton icon="refresh" label="Another scramble" onClick={nextScramble} />
          </div>
        </Arena>
      )}
      <SolveList
        {...{ summary, chosen, onMore }}
        onChoose={(id) => setChosen(id === chosen ? undefined : id)}
      />
    </div>
  );
}

/** The current scramble, and a function that moves on to the next, which is prefetched. A list of no event gets none. */
function useScrambles(list: ListRecord, cubes: number): [{ readonly text: string } | undefined, () => void] {
  const { ask, recovery } = usePractice();
  const event = eventOf(list)?.id;
  const [scramble, setScramble] = useState(() => {
    const { resumed } = recovery;
    return resumed?.purpose.type === "solve" && resumed.purpose.list === list.id
      ? { text: resumed.scramble }
      : undefined;
  });
  const fetch = async (): Promise<string | undefined> =>
    event === undefined ? "" : ask({ type: "scramble", event, cubes });
  const prefetched = useRef<Promise<string | undefined> | undefined>(undefined);

  function next(): void {
    setScramble(undefined);
    void (prefetched.current ?? fetch()).then((text) => text !== undefined && setScramble({ text }));
    prefetched.current = fetch();
  }

  const madeFor = useRef(scramble && cubes);
  useLayoutEffect(() => {
    if (madeFor.current === cubes) return;
    madeFor.current = cubes;
    prefetched.current = undefined;
    next();
  }, [cubes]);
  return [scramble, next];
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { casesOf } from "../../core/cases/index.js";
import { drawCube, type Palette } from "../../core/picture/index.js";
import {
  holdName,
  CubePuzzle,
  readAlg,
  stateOf,
  WHITE_TOP,
  YELLOW_TOP,
  type Hold,
} from "../../core/puzzle/index.js";
import {
  defaultLength,
  isFmcKind,
  SCRAMBLE_TITLES,
  scrambleKindsFor,
  type ScrambleKind,
  type ScrambleRequest,
} from "../../core/scramble/index.js";
import type { ScrambleJob } from "../../protocol/search.js";
import { isRunning, type FromSolver, type SolverRun } from "../../protocol/solver.js";
import { IconButton, Select } from "../ui/controls.js";
import { CopyButton } from "../ui/copyButton.js";
import { SizeSelect } from "../ui/cubeSelects.js";
import { useCommonHost } from "../ui/page.js";
import { svgDataUrl } from "../ui/png.js";
import { FormRow, RunButton, runKeys, TextField, TextRow } from "../ui/fields.js";
import { bind, type FormProps } from "./inputs.js";
import { isJobOf, kindFor, planScrambles, DEFAULT_SCRAMBLE_COUNT } from "./jobs.js";
import { RunProgress } from "./progress.js";

interface ScramblesTabProps extends FormProps {
  readonly run: SolverRun<ScrambleJob> | undefined;
  readonly palette: Palette;
  readonly post: (message: FromSolver) => void;
}

const PICTURE_WIDTH = 132;

/** The other kinds practise a step, with the white cross underneath. */
const WHOLE_CUBE_KINDS: readonly ScrambleKind[] = ["standard", "moves", "edges", "corners"];

export function ScramblesTab(props: ScramblesTabProps): JSX.Element {
  const { inputs, change, run, post } = props;
  const plan = planScrambles(inputs);
  const { job, problems } = plan;
  const form = { inputs, change, problems };
  const onStart = job && (() => post({ type: "start", job }));
  const onCancel = (): void => post({ type: "cancel", tab: "scrambles" });

  return (
    <div class="workspace" onKeyDown={runKeys(onStart, onCancel)}>
      <div class="form">
        <KindRows {...form} />
        <FormRow label="Count" problem={problems.count}>
          <TextField
            label="Count"
            placeholder={String(DEFAULT_SCRAMBLE_COUNT)}
            isNumber
            {...bind(form, "count")}
          />
          <span class="phrase wide">
            <span aria-hidden>Seed</span>
            <TextField label="Seed" placeholder="Any text, to repeat them" {...bind(form, "seed")} />
          </span>
        </FormRow>
        <FormRow label="">
          <RunButton isRunning={isRunning(run)} {...{ onStart, onCancel }}>
            Generate
          </RunButton>
        </FormRow>
      </div>
      {run && isJobOf(plan, run.job) && <Scrambles {...props} run={run} />}
    </div>
  );
}

function KindRows(form: Required<FormProps>): JSX.Element {
  const { inputs, problems } = form;
  const size = inputs.scrambleSize;
  const kind = kindFor(inputs);
  const kinds = scrambleKindsFor(size).map((each) => [each, SCRAMBLE_TITLES[each]] as const);
  const length = kind === "moves" ? "moveCount" : "crossLength";
  const defaultMoveCount = defaultLength({ size, kind });
  const cases = useMemo(() => (kind === "case" ? caseTitles(size) : []), [kind, size]);
  return (
    <>
      <FormRow label="Kind" problem={problems[length]}>
        <SizeSelect {...bind(form, "scrambleSize")} />
        <Select label="Kind" choices={kinds} {...bind(form, "kind")} value={kind} />
        {defaultMoveCount !== undefined && (
          <span class="phrase">
            {kind === "easy-cross" && <span aria-hidden>in up to</span>}
            <TextField
              label={kind === "moves" ? "Number of moves" : "Most moves for the cross"}
              placeholder={String(defaultMoveCount)}
              isNumber
              {...bind(form, length)}
            />
            <span aria-hidden>moves</span>
          </span>
        )}
      </FormRow>
      {kind === "case" && (
        <TextRow
          label="Case"
          placeholder="A name such as OLL 27, or an alg"
          suggestions={cases}
          {...bind(form, "caseName")}
        />
      )}
    </>
  );
}

function Scrambles(props: ScramblesTabProps & { readonly run: SolverRun<ScrambleJob> }): JSX.Element {
  const { run, palette, inputs, change, post } = props;
  const { hasEditor } = useCommonHost();
  const { request } = run.job;
  const { size } = request;
  const all = run.solutions.map(({ moves }) => moves);
  const insert = (scrambles: readonly string[]): void => post({ type: "insertScrambles", size, scrambles });
  const solve = (scramble: string): void =>
    isFmcKind(request.kind) && inputs.fmcLines.trim() === ""
      ? change({ tab: "fmc", fmcScramble: scramble })
      : change({ tab: "solve", source: "scramble", scramble, size, hold: holdName(holdFor(request)) });

  return (
    <>
      <RunProgress run={run}>
        <CopyButton label="Copy all" text={all.join("\n")} />
        <IconButton
          icon={hasEditor ? "add" : "download"}
          label={hasEditor ? "Insert all" : "Download all"}
          onClick={() => insert(all)}
        />
      </RunProgress>
      <ol class="scrambles" aria-label="Scrambles">
        {all.map((moves, index) => (
          <li key={index}>
            <Picture {...{ moves, request, palette }} />
            <p class="alg">{moves}</p>
            <div class="tools">
              <span class="ordinal" aria-hidden>
                {index + 1}
              </span>
              <CopyButton label={`Copy scramble ${index + 1}`} text={moves} />
              {hasEditor && (
                <IconButton
                  icon="add"
                  label={`Insert scramble ${index + 1}`}
                  onClick={() => insert([moves])}
                />
              )}
              <IconButton icon="wand" label={`Solve scramble ${index + 1}`} onClick={() => solve(moves)} />
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

function Picture(props: { moves: string; request: ScrambleRequest; palette: Palette }): JSX.Element {
  const { moves, request, palette } = props;
  const hold = holdFor(request);
  const url = useMemo(() => {
    const state = stateOf(readAlg(moves, CubePuzzle.of(request.size)).alg);
    return svgDataUrl(drawCube(state, { view: "net", size: PICTURE_WIDTH, hold, palette }));
  }, [moves, request.size, hold, palette]);
  return <img src={url} alt="The scrambled cube" title={`Held ${holdName(hold)}`} draggable={false} />;
}

function holdFor({ kind }: ScrambleRequest): Hold {
  return WHOLE_CUBE_KINDS.includes(kind) || isFmcKind(kind) ? WHITE_TOP : YELLOW_TOP;
}

function caseTitles(size: number): string[] {
  const kinds = size === 2 ? (["cll", "eg"] as const) : (["pll", "oll", "f2l", "coll", "cmll"] as const);
  return kinds.flatMap((kind) => casesOf(kind, size).map(({ title }) => title));
}

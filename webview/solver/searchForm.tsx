import type { ComponentChildren, JSX } from "preact";
import type { Palette } from "../../core/picture/index.js";
import { GOAL_NAMES, GOAL_TITLES, type CubePuzzle } from "../../core/puzzle/index.js";
import { Checkbox, Icon, Segments, Select } from "../ui/controls.js";
import { FormRow, TextField, TextRow } from "../ui/fields.js";
import { useCommonHost } from "../ui/page.js";
import { ColourPicker, StartGoalSelect } from "../ui/starts.js";
import { bind, IMPROVING_SECONDS, type FormProps } from "./inputs.js";
import { goalChoice, solverFor } from "./jobs.js";

interface SearchFormProps extends Required<FormProps> {
  readonly puzzle: CubePuzzle;
  readonly palette: Palette;
  /** The button that starts the search. */
  readonly children: ComponentChildren;
}

const SOLVERS = [
  ["two-phase", "Quick", "At most 20 moves, at once, by a two-phase search"],
  ["optimal", "Optimal", "A proven shortest solution"],
  ["general", "General", "Any goal, in any moves"],
  ["starts", "Starts", "The cross or first block on each of your colours"],
] as const;

const GOALS = [
  ...GOAL_NAMES.map((name) => [name, GOAL_TITLES[name]] as const),
  ["pieces", "Picked pieces"] as const,
];

const MOVE_SETS = [
  ["", "All faces"],
  ...["R U", "R U F", "R U D", "R U L", "R U F D", "M U", "R r U M"].map(
    (moves) => [moves, `⟨${moves.replaceAll(" ", ", ")}⟩`] as const,
  ),
  ["U D R L F B M E S", "With slices"],
  ["U D R2 L2 F2 B2", "DR moves"],
  ["U2 D2 R2 L2 F2 B2", "Half turns"],
] as const;

const FINDS = [
  ["one", "One shortest"],
  ["shortest", "All shortest"],
  ["all", "All"],
] as const;

const IMPROVING_CHOICES = IMPROVING_SECONDS.map((seconds) => [seconds, improvingText(seconds)] as const);

/** The choice of solver and its settings. Optional settings are collapsed unless one has a problem. */
export function SearchForm({ puzzle, palette, children, ...form }: SearchFormProps): JSX.Element {
  const { inputs, change, problems } = form;
  const { hasEditor } = useCommonHost();
  const solver = solverFor(inputs, puzzle);
  const solvers = SOLVERS.filter(([each]) => solverFor({ ...inputs, solver: each }, puzzle) === each);
  const isGeneral = solver === "general";
  const hasOptions = solver !== "starts";
  const isOpen = hasOptions && (inputs.showsOptions || Boolean(problems.target ?? problems.startsWith));
  const inUse = isGeneral
    ? [inputs.startsWith.trim() && "a required start", inputs.adjusts && "free AUF"]
    : [inputs.target.trim() && "a target"];
  const summary = inUse.filter(Boolean).join(", ");

  return (
    <>
      <FormRow label="Solver">
        <Segments label="Solver" choices={solvers} {...bind(form, "solver")} value={solver} />
        {solver === "optimal" && (
          <Checkbox checked={inputs.findsAllOptimal} onChange={(all) => change({ findsAllOptimal: all })}>
            Find all
          </Checkbox>
        )}
      </FormRow>
      {solver === "optimal" && (
        <FormRow label="">
          <p class="note">
            <Icon name="watch" />
            <span>
              Short solutions come in seconds, but a random state takes minutes
              {!hasEditor && ", and far longer on a phone"}.
            </span>
          </p>
        </FormRow>
      )}
      {isGeneral && <GeneralRows {...form} puzzle={puzzle} />}
      {solver === "starts" && (
        <>
          <FormRow label="Goal">
            <StartGoalSelect size={puzzle.cube.size} {...bind(form, "startGoal")} />
          </FormRow>
          <FormRow label="On" problem={problems.colours}>
            <ColourPicker palette={palette} {...bind(form, "colours")} />
          </FormRow>
        </>
      )}
      {isOpen && isGeneral && (
        <TextRow label="Start" placeholder="Required first moves" {...bind(form, "startsWith")}>
          <Checkbox checked={inputs.adjusts} onChange={(adjusts) => change({ adjusts })}>
            Free AUF
          </Checkbox>
        </TextRow>
      )}
      {isOpen && solver === "two-phase" && (
        <FormRow label="Improve">
          <Select label="Improve" choices={IMPROVING_CHOICES} {...bind(form, "improvingSeconds")} />
        </FormRow>
      )}
      {isOpen && !isGeneral && (
        <TextRow
          label="Target"
          placeholder="Solved, or else moves or a sticker string"
          {...bind(form, "target")}
        />
      )}
      <FormRow label="">
        {children}
        {hasOptions && (
          <button class="link" aria-expanded={isOpen} onClick={() => change({ showsOptions: !isOpen })}>
            {isOpen ? "Fewer options" : `More options${summary && ` (${summary})`}`}
            <Icon name={isOpen ? "chevron-up" : "chevron-down"} />
          </button>
        )}
      </FormRow>
    </>
  );
}

function GeneralRows({ puzzle, ...form }: Omit<SearchFormProps, "children" | "palette">): JSX.Element {
  const { inputs, problems } = form;
  const goal = goalChoice(inputs, puzzle);
  const isPreset = MOVE_SETS.some(([moves]) => moves === inputs.moves);
  const moveSets = isPreset ? MOVE_SETS : [...MOVE_SETS, [inputs.moves, "As typed"] as const];
  return (
    <>
      <FormRow label="Goal" problem={problems.goal}>
        <Select label="Goal" choices={GOALS} {...bind(form, "goal")} value={goal} />
        {goal === "pieces" && (
          <TextField
            label="Pieces"
            placeholder="DF DFR FR"
            {...bind(form, "pieces")}
            problem={problems.goal}
          />
        )}
      </FormRow>
      <FormRow label="Moves" problem={problems.moves}>
        <Select label="Move set" choices={moveSets} {...bind(form, "moves")} />
        <TextField label="Moves" placeholder="U D R L F B" {...bind(form, "moves")} />
      </FormRow>
      <FormRow label="Find" problem={problems.depth}>
        <Select label="Find" choices={FINDS} {...bind(form, "find")} />
        <span class="phrase">
          <span aria-hidden>up to</span>
          <TextField label="Depth" placeholder="auto" isNumber {...bind(form, "depth")} />
          <span aria-hidden>moves</span>
        </span>
      </FormRow>
    </>
  );
}

function improvingText(seconds: number): string {
  if (seconds === 0) return "Stop at the first solution";
  return `Look for shorter ones for ${seconds < 60 ? `${seconds} s` : `${seconds / 60} min`}`;
}

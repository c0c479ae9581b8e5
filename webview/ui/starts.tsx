import type { JSX } from "preact";
import type { Palette } from "../../core/picture/index.js";
import { COLOURS, GOAL_TITLES, type Colour } from "../../core/puzzle/index.js";
import { rowsOfStarts, startGoalFor } from "../../protocol/jobs.js";
import { START_GOALS, type Solution, type StartGoal } from "../../protocol/search.js";
import { Icon, Select } from "./controls.js";
import "./starts.css";

interface GoalSelectProps {
  readonly value: StartGoal;
  readonly size: number;
  readonly onChange: (goal: StartGoal) => void;
}

export function StartGoalSelect({ value, size, onChange }: GoalSelectProps): JSX.Element {
  const goals = START_GOALS.filter((goal) => startGoalFor(goal, size) === goal);
  const choices = goals.map((goal) => [goal, GOAL_TITLES[goal]] as const);
  return <Select label="Start" value={startGoalFor(value, size)} {...{ choices, onChange }} />;
}

interface ColourPickerProps {
  readonly value: readonly Colour[];
  readonly palette: Palette;
  readonly onChange: (colours: Colour[]) => void;
}

/** Picks the colours that the user solves on. */
export function ColourPicker({ value, palette, onChange }: ColourPickerProps): JSX.Element {
  const toggle = (colour: Colour): void =>
    onChange(COLOURS.filter((each) => value.includes(each) !== (each === colour)));
  return (
    <div class="colour-picker" role="group" aria-label="Colours">
      {COLOURS.map((colour) => (
        <button
          style={{ background: palette[colour] }}
          title={colour}
          aria-label={colour}
          aria-pressed={value.includes(colour)}
          onClick={() => toggle(colour)}
        >
          {value.includes(colour) && <Icon name="check" />}
        </button>
      ))}
      <button class="link" onClick={() => onChange(value.length < COLOURS.length ? [...COLOURS] : [])}>
        {value.length < COLOURS.length ? "All" : "None"}
      </button>
    </div>
  );
}

interface StartsTableProps<Start> {
  /** Those of one colour are in order, the easiest first. */
  readonly starts: readonly Start[];
  readonly palette: Palette;
  readonly chosen?: Start;
  /** Without it, the solutions are plain text. */
  readonly onChoose?: (start: Start) => void;
}

/** A row for each colour, the shortest first. */
export function StartsTable<Start extends Solution>(props: StartsTableProps<Start>): JSX.Element {
  const { starts, palette, chosen, onChoose } = props;
  const cellOf = (start: Start): JSX.Element => {
    const text = start.moves || "Already done";
    return onChoose ? (
      <button aria-pressed={start === chosen} onClick={() => onChoose(start)}>
        {text}
      </button>
    ) : (
      <div>{text}</div>
    );
  };
  return (
    <table class="starts" aria-label="Starts">
      <thead>
        <tr>
          {["colour", "rotation", "moves", "easiest"].map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rowsOfStarts(starts).map((own) => (
          <tr>
            <th scope="row">
              <span class="swatch" style={{ background: palette[own[0].colour!] }} />
              {own[0].colour}
            </th>
            <td class="notation">{own[0].rotation! || "–"}</td>
            <td>{own[0].length}</td>
            <td class="notation">{own.map(cellOf)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { startGoalFor } from "../../protocol/jobs.js";
import { Button } from "../ui/button.js";
import { ColourPicker, StartGoalSelect, StartsTable } from "../ui/starts.js";
import { usePractice, useQuery } from "./pageContext.js";

interface StartsProps {
  readonly scramble: string;
  readonly size: number;
}

/** The best starts that a solve's scramble had, once the user asks for them. */
export function StartsCard({ scramble, size }: StartsProps): JSX.Element {
  const { ask, choices, choose, mirror } = usePractice();
  const [isOpen, setOpen] = useState(false);
  const { colours } = choices;
  const goal = startGoalFor(choices.startGoal, size);
  const question = [goal, ...colours].join();
  const answer = useQuery(
    async () =>
      isOpen ? { question, starts: await ask({ type: "starts", scramble, size, goal, colours }) } : undefined,
    [isOpen, question],
  );
  if (!isOpen) {
    return (
      <div class="toolbar">
        <Button onClick={() => setOpen(true)}>Show the Best Starts</Button>
      </div>
    );
  }
  return (
    <>
      <div class="toolbar">
        <StartGoalSelect value={goal} size={size} onChange={(startGoal) => choose({ startGoal })} />
        <ColourPicker
          value={colours}
          palette={mirror.palette}
          onChange={(chosen) => choose({ colours: chosen })}
        />
        <span class="muted">Scrambled with white on top and green in front.</span>
      </div>
      {answer?.question === question ? (
        answer.starts && <StartsTable starts={answer.starts} palette={mirror.palette} />
      ) : (
        <p role="status">Searching…</p>
      )}
    </>
  );
}

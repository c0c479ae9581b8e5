import type { JSX } from "preact";
import { describeInsertions } from "../../../core/finders/index.js";
import {
  answerLines,
  describeAnswer,
  lengthAdded,
  stepLine,
  summariseReview,
} from "../../../protocol/fmc.js";
import type { DetailedSolution } from "../../../protocol/search.js";
import { counted } from "../../ui/figures.js";
import { HEAD_LINES } from "./attempt.js";

interface AnswersProps {
  readonly solutions: readonly DetailedSolution[];
  readonly order: "length" | "finish";
  readonly onChoose: (solution: DetailedSolution) => void;
}

/** Steps or solutions, each a button that writes it into the attempt. */
export function Answers({ solutions, order, onChoose }: AnswersProps): JSX.Element {
  const byFinish = (a: DetailedSolution, b: DetailedSolution): number => (a.finish ?? 0) - (b.finish ?? 0);
  const ranked = solutions.toSorted(
    (a, b) => (order === "finish" && byFinish(a, b)) || lengthAdded(a) - lengthAdded(b) || byFinish(a, b),
  );
  return (
    <ol class="fmc-answers" aria-label="Answers">
      {ranked.map((solution) => (
        <li key={solution.moves}>
          {/* The second half of a double click would choose from the next list. */}
          <button class="solution" onClick={({ detail }) => detail < 2 && onChoose(solution)}>
            <span class="length" title={counted(lengthAdded(solution), "move")}>
              {lengthAdded(solution)}
            </span>
            <span class="alg">{solution.moves}</span>
            <span class="muted">
              {solution.insertions ? describeInsertions(solution.insertions) : describeAnswer(solution)}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Reviews({ solutions }: Pick<AnswersProps, "solutions">): JSX.Element {
  return (
    <ol class="fmc-reviews" aria-label="Reviews">
      {solutions.map((solution) => {
        const review = solution.review!;
        return (
          <li key={review.line}>
            <h2>
              {review.step.toUpperCase()} on line {review.line - HEAD_LINES + 1}:{" "}
              {summariseReview(review, solution.length)}
            </h2>
            <p class="muted">Best continuation</p>
            <pre class="alg">{answerLines(solution).join("\n")}</pre>
            {!!review.missed?.length && (
              <>
                <p class="muted">Shorter steps that you missed</p>
                <pre class="alg">{review.missed.map(stepLine).join("\n")}</pre>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}

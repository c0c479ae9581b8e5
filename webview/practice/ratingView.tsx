import type { JSX } from "preact";
import { RATING_WINDOW, type RatingStanding } from "../../core/practice/index.js";
import { counted } from "../ui/figures.js";
import { usePractice } from "./pageContext.js";

export function RatingView({
  input,
  rating,
  window,
  title,
}: RatingStanding & { readonly title?: string }): JSX.Element {
  const screenCube = usePractice().devices.hasKeyboard ? "Keyboard" : "On the screen";
  return (
    <div>
      <p class="muted">{title ?? (input === "smart" ? "Smart cube" : screenCube)}</p>
      <p>
        <strong>{rating?.points ?? "Unrated"}</strong> {rating && `± ${rating.margin}`}
      </p>
      <p>
        {rating
          ? `An ao5 of ${rating.time}, from ${counted(rating.windows, "average")}`
          : `It takes ${RATING_WINDOW} attempts.`}
      </p>
      {window.length > 0 && (
        <p class="muted">
          {window.length} of {RATING_WINDOW}: {window.join(", ")}
        </p>
      )}
    </div>
  );
}

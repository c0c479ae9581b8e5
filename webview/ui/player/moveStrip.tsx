import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import "./player.css";

interface MoveStripProps {
  readonly moves: readonly { readonly text: string }[];
  /** How many moves are done. */
  readonly index: number;
  /** Moves from this one on are set apart as not being part of the alg. */
  readonly extraFrom?: number | undefined;
  readonly onPick: (index: number) => void;
}

const PAGE_LENGTH = 200;

/** The moves, to read along and to click. A long alg shows only the page around the current move. */
export function MoveStrip({ moves, index, extraFrom = Infinity, onPick }: MoveStripProps): JSX.Element {
  const id = useId();
  const strip = useRef<HTMLDivElement>(null);
  const first = PAGE_LENGTH * Math.floor(Math.max(0, index - 1) / PAGE_LENGTH);
  const end = Math.min(moves.length, first + PAGE_LENGTH);

  const page = useMemo(
    () =>
      moves.slice(first, end).map(({ text }, offset) => {
        const count = first + offset + 1;
        return (
          <span
            id={`${id}-${count}`}
            role="option"
            class={`move${count > index ? " to-come" : ""}${count > extraFrom ? " extra" : ""}`}
            aria-selected={count === index}
            aria-posinset={count}
            aria-setsize={moves.length}
            onClick={() => onPick(count)}
          >
            {text}
          </span>
        );
      }),
    [moves, index, extraFrom, onPick],
  );

  useLayoutEffect(() => {
    const current = strip.current?.querySelector("[aria-selected=true], .to-come");
    if (current) scrollWithin(strip.current!, current);
  }, [moves, index]);

  const more = (text: string, count: number): JSX.Element => (
    <span class="move more" aria-hidden onClick={() => onPick(count)}>
      {text}
    </span>
  );

  return (
    <div
      ref={strip}
      class="move-strip"
      role="listbox"
      aria-label="Moves"
      aria-orientation="horizontal"
      aria-activedescendant={index > 0 ? `${id}-${index}` : undefined}
      tabIndex={0}
      onKeyDown={({ key }) => key === "Enter" && index > 0 && onPick(index)}
    >
      {first > 0 && more(`${first.toLocaleString("en")} before…`, first)}
      {page}
      {end < moves.length && more(`…${(moves.length - end).toLocaleString("en")} more`, end + 1)}
    </div>
  );
}

/** Unlike `scrollIntoView`, leaves the page where the user has scrolled it. */
function scrollWithin(list: Element, item: Element): void {
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}

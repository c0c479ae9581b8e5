import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { consume, hasModifier } from "./keys.js";
import "./longList.css";

interface LongListProps {
  readonly label: string;
  readonly itemClass: string;
  readonly count: number;
  readonly chosen: number;
  /** Scrolls to the chosen item also when something else chooses it. */
  readonly followsChosen?: boolean;
  /** Every item is as high as a hidden one with these contents. */
  readonly tallest: ComponentChildren;
  /** Lays the items out side by side, each at least this wide. */
  readonly tileWidth?: number | undefined;
  readonly onChoose: (index: number) => void;
  readonly onEnter: () => void;
  /** Called with the range of rendered items; `end` is exclusive. */
  readonly onView?: (first: number, end: number) => void;
  readonly children: (index: number) => ComponentChildren;
}

const OVERSCAN_PIXELS = 200;

/** A virtualised list box, which renders only the items in view. */
export function LongList(props: LongListProps): JSX.Element {
  const { label, itemClass, count, chosen, tallest, tileWidth, onChoose, onEnter, onView, children } = props;
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const sizer = useRef<HTMLDivElement>(null);
  const [{ top, width, height, rowHeight }, setView] = useState({
    top: 0,
    width: 0,
    height: 0,
    rowHeight: 0,
  });
  const columns = tileWidth ? Math.max(1, Math.floor(width / tileWidth)) : 1;
  const rowAt = (pixels: number): number => Math.max(0, Math.floor(pixels / rowHeight));
  const first = rowHeight && Math.min(count, columns * rowAt(top - OVERSCAN_PIXELS));
  const end = rowHeight && Math.min(count, columns * (rowAt(top + height + OVERSCAN_PIXELS) + 1));
  const topOf = (index: number): number => Math.floor(index / columns) * rowHeight;

  function measure(): void {
    const { scrollTop, clientWidth, clientHeight } = list.current!;
    setView({
      top: scrollTop,
      width: clientWidth,
      height: clientHeight,
      rowHeight: sizer.current!.offsetHeight,
    });
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(list.current!);
    observer.observe(sizer.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => onView?.(first, end), [first, end, onView]);
  useLayoutEffect(() => {
    if (props.followsChosen && chosen >= 0 && rowHeight > 0) reveal(chosen);
  }, [chosen, rowHeight]);

  function reveal(index: number): void {
    list.current!.scrollTop = Math.max(topOf(index) + rowHeight - height, Math.min(topOf(index), top));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const page = columns * Math.max(1, rowAt(height));
    const steps: Record<string, number> = {
      ArrowUp: -columns,
      ArrowDown: columns,
      ...(columns > 1 && { ArrowLeft: -1, ArrowRight: 1 }),
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (event.key === "Enter" && !event.repeat) onEnter();
    if (step === undefined || count === 0 || hasModifier(event)) return;
    consume(event);
    const next = Math.max(0, Math.min(count - 1, chosen + step));
    reveal(next);
    onChoose(next);
  }

  const share = `${100 / columns}%`;
  return (
    <div
      ref={list}
      class="long-list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={`${id}-${chosen}`}
      tabIndex={0}
      onScroll={measure}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${Math.ceil(count / columns) * rowHeight}px` }}>
        <div ref={sizer} class={`list-item ${itemClass}`} style={{ width: share }} aria-hidden>
          {tallest}
        </div>
        {Array.from({ length: end - first }, (_, offset) => first + offset).map((index) => (
          <div
            key={index}
            id={`${id}-${index}`}
            class={`list-item ${itemClass}`}
            role="option"
            aria-selected={index === chosen}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{
              top: `${topOf(index)}px`,
              left: `calc(${index % columns} * ${share})`,
              width: share,
              height: `${rowHeight}px`,
            }}
            onClick={() => onChoose(index)}
          >
            {children(index)}
          </div>
        ))}
      </div>
    </div>
  );
}

/** The item with the longest text, which is the `tallest` when texts wrap. */
export function longestOf<Item>(items: readonly Item[], textOf: (item: Item) => string): Item | undefined {
  return items.reduce((a, b) => (textOf(b).length > textOf(a!).length ? b : a), items[0]);
}

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { NET, type Palette } from "../../../core/picture/index.js";
import { stickerName, type Sticker } from "../../../core/puzzle/index.js";
import { hasModifier } from "../keys.js";
import { TAP_TOLERANCE } from "../touch.js";
import { brushForKey, NET_ORDER, placeAfterArrow, placeInOrder } from "./netKeys.js";
import { BLANK, paintsIn, type Brush, type Painting } from "./painting.js";

interface NetProps {
  readonly painting: Painting;
  readonly palette: Palette;
  readonly brush: Brush;
  /** Places to mark as the cause of a problem. */
  readonly suspects: readonly number[];
  readonly onPaint: (places: readonly number[], brush: Brush, stroke?: object) => void;
  /** Shown in the empty corner at the top right. */
  readonly children: ComponentChildren;
}

type Point = Pick<PointerEvent, "clientX" | "clientY">;

interface Stroke {
  readonly pointerId: number;
  last: Point;
  /** A finger may be about to scroll the page, so it paints only once it lifts or moves sideways. */
  isPainting: boolean;
}

/** A quick drag reports few points, so the line between them is probed every few pixels. */
const PROBE_SPACING = 3;

/** The unfolded cube, to paint with the pointer or the keyboard. */
export function Net({ painting, palette, brush, suspects, onPaint, children }: NetProps): JSX.Element {
  const { cube, hold } = painting;
  const net = useRef<HTMLDivElement>(null);
  const stroke = useRef<Stroke>(null);
  const [lastFocused, setLastFocused] = useState(0);
  const tabStop = lastFocused < cube.stickers.length ? lastFocused : 0;
  const paints = paintsIn(painting);
  const focus = (place: number): void =>
    net.current?.querySelector<HTMLElement>(`[data-place="${place}"]`)?.focus();

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary || placeOf(event.target) === undefined) return;
    stroke.current = { pointerId: event.pointerId, last: event, isPainting: event.pointerType !== "touch" };
    (event.target as Element).setPointerCapture(event.pointerId);
    onPointerMove(event);
  }

  function onPointerMove(event: PointerEvent): void {
    const { current } = stroke;
    if (current?.pointerId !== event.pointerId) return;
    if (!current.isPainting && !isSideways(current.last, event)) return;
    onPaint(placesBetween(current.last, event), brush, current);
    current.last = event;
    current.isPainting = true;
  }

  function onPointerUp({ pointerId }: PointerEvent): void {
    const { current } = stroke;
    if (current?.pointerId === pointerId && !current.isPainting)
      onPaint(placesBetween(current.last, current.last), brush);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const place = placeOf(event.target);
    if (place === undefined || hasModifier(event)) return;
    const typed = key === " " || key === "Enter" ? brush : brushForKey(key, hold);
    const next = typed
      ? placeInOrder(cube, place, 1)
      : key === "Backspace"
        ? placeInOrder(cube, place, -1)
        : placeAfterArrow(cube, place, key);
    if (next === undefined && key !== "Delete") return;
    event.preventDefault();
    if (typed) onPaint([place], typed);
    else if (key === "Backspace" || key === "Delete") onPaint([next ?? place], BLANK);
    focus(next ?? place);
  }

  const sticker = (each: Sticker): JSX.Element => {
    const { index } = each;
    const paint = paints[index]!;
    return (
      <button
        class={`sticker${suspects.includes(index) ? " suspect" : ""}`}
        style={paint === "masked" ? {} : { background: palette[paint] }}
        aria-label={`${stickerName(cube, each)} ${paint === "masked" ? "blank" : paint}`}
        data-place={index}
        tabIndex={index === tabStop ? 0 : -1}
        onFocus={() => setLastFocused(index)}
        // A screen reader clicks without a pointer.
        onClick={({ detail }) => detail === 0 && onPaint([index], brush)}
      />
    );
  };

  return (
    <div
      ref={net}
      class="painter-net"
      role="application"
      aria-label="Net of the cube"
      style={{ "--size": cube.size, "--body": palette.body, "--blank": palette.masked }}
      onLostPointerCapture={() => (stroke.current = null)}
      {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
    >
      {NET_ORDER.map((face) => (
        <div
          class="painter-face"
          role="group"
          aria-label={`${face} face`}
          style={{ gridArea: `${NET[face][1] + 1} / ${NET[face][0] + 1}` }}
        >
          {cube.stickers.filter((each) => each.face === face).map(sticker)}
        </div>
      ))}
      <div class="painter-corner">{children}</div>
    </div>
  );
}

function isSideways(from: Point, to: Point): boolean {
  return Math.abs(to.clientX - from.clientX) > Math.max(TAP_TOLERANCE, Math.abs(to.clientY - from.clientY));
}

function placesBetween(from: Point, to: Point): number[] {
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const steps = Math.max(1, Math.ceil(Math.hypot(across, down) / PROBE_SPACING));
  return Array.from({ length: steps }, (_, step) => (step + 1) / steps).flatMap(
    (part) =>
      placeOf(document.elementFromPoint(from.clientX + across * part, from.clientY + down * part)) ?? [],
  );
}

function placeOf(target: EventTarget | null): number | undefined {
  const place = target instanceof HTMLElement ? target.dataset.place : undefined;
  return place === undefined ? undefined : Number(place);
}

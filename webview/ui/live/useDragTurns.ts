import { useRef } from "preact/hooks";
import { AXES, cross, type Cube, type Sticker, type Turn } from "../../../core/puzzle/index.js";
import type { TimedTurn } from "../../../core/smartcube/index.js";
import { stickerAtPointer } from "../../cube3d/camera.js";
import type { Orbit } from "../../cube3d/orbit.js";
import { now } from "../clock.js";

type Handlers = Partial<Record<"onPointerDownCapture" | "onPointerMove", (event: PointerEvent) => void>>;

/** Handlers for turning a drawn cube by mouse or touch. A drag that starts beside the cube is left to orbit it. */
export function useDragTurns(
  cube: Cube,
  orbit: Orbit,
  onTurn: ((turn: TimedTurn) => void) | undefined,
): Handlers {
  const grabbed = useRef<Sticker | undefined>(undefined);
  if (!onTurn) return {};

  const stickerAt = (event: PointerEvent): Sticker | undefined =>
    event.target instanceof HTMLCanvasElement
      ? stickerAtPointer(cube, orbit, event.target, event)
      : undefined;

  return {
    onPointerDownCapture(event): void {
      grabbed.current = stickerAt(event);
      if (grabbed.current) event.stopPropagation();
    },
    onPointerMove(event): void {
      const reached = event.buttons === 1 && grabbed.current && stickerAt(event);
      if (!reached || reached === grabbed.current) return;
      onTurn({ turn: turnOfDrag(cube, grabbed.current!, reached), time: now(event.timeStamp) });
      grabbed.current = undefined;
    },
  };
}

/** The quarter turn of one layer that carries a sticker toward another. */
export function turnOfDrag(cube: Cube, from: Sticker, to: Sticker): Turn {
  const along = AXES.map((axis) =>
    from.normal[axis] === 0 ? to.piece[axis] + to.normal[axis] - from.piece[axis] : 0,
  );
  const furthest = AXES.reduce((best, axis) =>
    Math.abs(along[axis]!) > Math.abs(along[best]!) ? axis : best,
  );
  const step = (axis: number): number => (axis === furthest ? Math.sign(along[axis]!) : 0);
  const spin = cross(from.normal, [step(0), step(1), step(2)]);
  const axis = AXES.find((each) => spin[each] !== 0) ?? furthest;
  const layer = cube.layerOf(from.piece, axis);
  return { axis, first: layer, last: layer, amount: spin[axis] > 0 ? -1 : 1 };
}

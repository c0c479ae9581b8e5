import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { solved, type Cube, type Sticker } from "../../core/puzzle/index.js";
import { stickerAtPointer } from "../cube3d/camera.js";
import { CubeView, type CubeViewProps } from "../cube3d/cubeView.js";
import { HOME_ORBIT } from "../cube3d/orbit.js";
import { TAP_TOLERANCE } from "./touch.js";
import "./showcase.css";

interface PickableCubeProps extends Pick<CubeViewProps, "label" | "paints" | "palette"> {
  readonly cube: Cube;
  readonly onPick: (sticker: Sticker) => void;
}

/** In pixels. A pointer that moves further is orbiting the cube, not clicking. */
const CLICK_TOLERANCE = 4;

/** A solved 3D cube whose stickers can be clicked. */
export function PickableCube({ cube, onPick, ...shown }: PickableCubeProps): JSX.Element {
  const [orbit, setOrbit] = useState(HOME_ORBIT);
  const pressed = useRef<PointerEvent>(null);
  const pose = useMemo(() => ({ state: solved(cube) }), [cube]);

  function onPointerUp(event: PointerEvent): void {
    const down = pressed.current;
    const frame = event.currentTarget as Element;
    const isNet = frame.querySelector(".net") !== null;
    if (isNet || down?.button !== 0) return;
    const tolerance = event.pointerType === "touch" ? TAP_TOLERANCE : CLICK_TOLERANCE;
    if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > tolerance) return;
    const sticker = stickerAtPointer(cube, orbit, frame, event);
    if (sticker) onPick(sticker);
  }

  return (
    <div
      class="showcase picker"
      onPointerDown={(event) => (pressed.current = event)}
      onPointerUp={onPointerUp}
    >
      <CubeView {...shown} pose={pose} orbit={orbit} hints={false} onOrbit={setOrbit} />
    </div>
  );
}

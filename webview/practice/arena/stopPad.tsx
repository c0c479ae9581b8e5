import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useDebounced } from "../../ui/hooks.js";

/** How long the pad stays after the last finger has left it. A hand that slaps the screen bounces. */
const LINGER_MS = 400;

interface StopPadProps {
  readonly isRunning: boolean;
  readonly onPress: (event: PointerEvent) => void;
}

/** Covers the whole window while a hand-timed clock runs, so that the press which stops it reaches nothing else. */
export function StopPad({ isRunning, onPress }: StopPadProps): JSX.Element | null {
  const [pointers, setPointers] = useState<readonly number[]>([]);
  const [lingers, setLingers] = useState(false);
  useDebounced(() => pointers.length === 0 && setLingers(false), LINGER_MS, [pointers]);

  function press(event: PointerEvent): void {
    // The capture brings the release here even if a mouse leaves the window.
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setPointers((last) => [...last, event.pointerId]);
    setLingers(true);
    if (isRunning) onPress(event);
  }

  function release({ pointerId }: PointerEvent): void {
    setPointers((last) => last.filter((each) => each !== pointerId));
  }

  if (!isRunning && !lingers) return null;
  return (
    <div
      class="stop-pad"
      onPointerDown={press}
      onPointerUp={release}
      onPointerCancel={release}
      // No click follows a touch whose end is cancelled.
      onTouchEnd={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}

import { useState } from "preact/hooks";
import { useDebounced } from "./hooks.js";

const FLASH_MS = 1500;

/** A flag that resets shortly after it is set, for a tick that says "copied". */
export function useFlash(): [isRaised: boolean, raise: () => void] {
  const [raised, setRaised] = useState<object>();
  useDebounced(() => setRaised(undefined), FLASH_MS, [raised]);
  return [raised !== undefined, () => setRaised({})];
}

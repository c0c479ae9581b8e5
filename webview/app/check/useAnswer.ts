import { useLayoutEffect, useState } from "preact/hooks";
import { attempt } from "../notices.js";

/** What `ask` gives when the component first shows, or undefined until then. A failure says "Could not <what>". */
export function useAnswer<Value>(what: string, ask: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => void attempt(what, async () => setValue(await ask())), []);
  return value;
}

/** The direction of each arrow key. */
export const ARROW_STEPS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Keeps a key that has been handled from the browser, the rest of the page and the workbench. */
export function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Whether Ctrl or Cmd is down. Windows also reports Ctrl for AltGr, which types characters. */
export function isCommandKey(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
}

export function undoStepOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!isCommandKey(event) || !/^[zy]$/i.test(event.key)) return undefined;
  return event.shiftKey || /y/i.test(event.key) ? "redo" : "undo";
}

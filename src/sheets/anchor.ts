import * as v from "valibot";
import type { TextRange } from "../../core/sheet/index.js";
import { CountSchema, type Infer } from "../../core/util/index.js";

/** The line of a sheet that a panel is about. */
export type Anchor = Infer<typeof AnchorSchema>;
export const AnchorSchema = v.object({ uri: v.string(), line: CountSchema });

/** Maps a line number through changes that are applied in order. */
export function lineAfter(line: number, changes: readonly { range: TextRange; text: string }[]): number {
  return changes.reduce((now, { range: { start, end }, text }) => {
    const newEnd = start.line + text.split("\n").length - 1;
    const isAbove = end.line < now || (end.line === now && end.character === 0);
    return isAbove ? now + newEnd - end.line : Math.min(now, newEnd);
  }, line);
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withCommas } from "../../../core/util/index.js";
import { Button } from "../../ui/button.js";
import { ProblemCard } from "./problemCard.js";
import type { Fixes, TickRule } from "./useFixes.js";
import type { OpenFile } from "./useOpenFile.js";

const FIRST_CARDS = 20;
const MORE_CARDS = 100;

const RULES: readonly (readonly [TickRule, string])[] = [
  ["safe", "Safe"],
  ["single", "All with one fix"],
  ["none", "None"],
];

interface ProblemListProps {
  readonly opened: OpenFile;
  readonly fixes: Fixes;
  readonly indexes: readonly number[];
}

export function ProblemList({ opened, fixes, indexes }: ProblemListProps): JSX.Element {
  const [shown, setShown] = useState(FIRST_CARDS);
  const left = indexes.length - shown;
  const hasFixes = indexes.some((index) => fixes.of(index)?.some(({ isWritable }) => isWritable) ?? true);
  return (
    <>
      {indexes.length > 1 && hasFixes && (
        <div class="tick-rules" role="group" aria-label="Tick fixes">
          Tick:
          {RULES.map(([rule, label]) => (
            <button onClick={() => fixes.tickAll(indexes, rule)}>{label}</button>
          ))}
        </div>
      )}
      {indexes.slice(0, shown).map((index) => (
        <ProblemCard key={index} opened={opened} fixes={fixes} index={index} />
      ))}
      {left > 0 && (
        <Button icon="chevron-down" onClick={() => setShown(shown + MORE_CARDS)}>
          {left > MORE_CARDS ? `Show ${MORE_CARDS} more of ${withCommas(left)}` : `Show ${left} more`}
        </Button>
      )}
    </>
  );
}

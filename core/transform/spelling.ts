import {
  amountText,
  isRepeatSpelling,
  makeGroup,
  withAmount,
  type Dialect,
  type Move,
  type Node,
  type Sequence,
} from "../notation/index.js";
import {
  layersNameText,
  readMoveName,
  reducedAmount,
  type Alg,
  type CubePuzzle,
  type WideSpelling,
} from "../puzzle/index.js";
import { mapMoves, mapSequences, withItems } from "./rewrite.js";

/** Writes wide turns as `Rw` or `r`. If the puzzle reads `r` as an inner slice, `r` becomes `2R` and `Rw` is kept. */
export function respell({ tree, puzzle }: Alg, wide: WideSpelling): Sequence {
  return mapMoves(tree, (move) => [{ ...move, name: respellName(move.name, puzzle, wide) }]);
}

export function toQuarterTurns({ tree }: Alg): Sequence {
  return mapMoves(tree, (move) => {
    const amount = Math.abs(move.amount) > 4 ? reducedAmount(move.amount) : move.amount;
    return new Array<Move>(Math.abs(amount)).fill(withAmount(move, Math.sign(amount)));
  });
}

function respellName(text: string, { lowercase }: CubePuzzle, wide: WideSpelling): string {
  const name = readMoveName(text);
  if (name.kind === "rotation") return text.toLowerCase();
  if (name.kind === "slice" || name.spelling === "capital") return text;
  if (lowercase === "wide") return layersNameText({ ...name, spelling: wide });
  const isSlice = name.spelling === "lowercase" && !name.prefix.includes("-");
  return layersNameText(
    isSlice ? { ...name, spelling: "capital", prefix: name.prefix || "2" } : { ...name, spelling: "w" },
  );
}

/**
 * Respells an alg for a section of this style. In FMC round brackets mean NISS, and only in comms does a final `x2`
 * repeat the moves before it.
 */
export function respellForStyle(style: Dialect["style"], tree: Sequence): Sequence {
  const bracket = style === "fmc" ? "[" : "(";

  const respellNode = (node: Node): Node => {
    if (node.kind === "group" && style === "fmc") return { ...node, bracket };
    if (node.kind !== "repeat") return node;
    if (node.body.kind !== "sequence") return { ...node, body: respellNode(node.body) };
    return style !== "comms" && /x/i.test(node.suffix)
      ? { ...node, body: makeGroup(bracket, node.body.items), suffix: amountText(node.count) }
      : node;
  };

  const visit = (sequence: Sequence): Sequence => {
    const items = sequence.items.flatMap((item) => mapSequences(item, visit)).map(respellNode);
    return withItems(sequence, style === "comms" ? avoidFalseRepeat(items) : items);
  };
  return visit(tree);
}

/** Writes a final rotation `x2` as `x2'`, so that it is not read as "repeat twice". */
function avoidFalseRepeat(items: readonly Node[]): readonly Node[] {
  const index = items.findLastIndex(({ kind }) => kind !== "note");
  const last = items[index];
  return index > 0 && last?.kind === "move" && isRepeatSpelling(last, 2)
    ? items.with(index, withAmount(last, (last.amount % 4) - 4))
    : items;
}

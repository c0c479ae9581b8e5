import {
  amountText,
  findAll,
  flatten,
  isOperation,
  makeGroup,
  print,
  splitAdjustments,
  type Reference,
  type Sequence,
} from "../notation/index.js";
import type { Alg, Puzzle } from "../puzzle/index.js";
import { inlineAlg } from "./rename.js";
import { mapChildren, mapTree, withItems, type Replacer } from "./rewrite.js";

/** Writes out commutators, repeats, references and groups. Comments, adjustments and NISS stay. */
export function expand({ tree, puzzle, resolve }: Alg<Puzzle>): Sequence {
  const visit: Replacer = (node) => {
    switch (node.kind) {
      case "move":
      case "note":
      case "together":
      case "either":
        return [node];
      case "group":
        return node.body.items.flatMap(visit);
      case "niss":
        return mapChildren(node, visit);
      default:
        return [...flatten(node, resolve, puzzle.reverse), ...findAll(node, "note")];
    }
  };
  const { before, core, after } = splitAdjustments(tree);
  return withItems(tree, [...before, ...core.items.flatMap(visit), ...after]);
}

/** Text that `readAlg` reads as this alg, with no sheet around it: no references, and nothing that depends on a kind. */
export function printStandalone(alg: Alg<Puzzle>): string {
  const result = mapTree(inlineReferences(alg), (node, visit) => {
    if (node.kind === "note" && (node.role === "break" || node.role === "marker")) return [];
    if (node.kind === "niss") return mapChildren({ ...node, marker: "^" }, visit);
    if (node.kind !== "repeat" || node.body.kind !== "sequence") return undefined;
    const body = makeGroup("(", node.body.items);
    return mapChildren({ ...node, body, suffix: amountText(node.count) }, visit);
  });
  const needsBrackets = result.items.some(isOperation) && findAll(result, "slash").length > 0;
  return print(needsBrackets ? makeGroup("[", result.items) : result);
}

/**
 * Writes out the chosen `$references`, by default all, including nested ones. Plain moves need no brackets around
 * them.
 */
export function inlineReferences(
  { tree, resolve }: Alg<Puzzle>,
  isChosen: (reference: Reference) => boolean = () => true,
): Sequence {
  return mapTree(tree, (node, visit) => {
    if (node.kind !== "reference" || !isChosen(node)) return undefined;
    const [group] = inlineAlg(resolve(node.label));
    const isPlain = group?.kind === "group" && !group.body.items.some(isOperation);
    return (isPlain ? group.body.items : group ? [group] : []).flatMap(visit);
  });
}

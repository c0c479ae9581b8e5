import {
  flatten,
  isOperation,
  makeGroup,
  makeSequence,
  print,
  invertCubeMove,
  type Move,
  type Node,
  type Sequence,
} from "../notation/index.js";
import {
  axisOf,
  FOLLOWS,
  layersNameText,
  readMoveName,
  type Alg,
  type Face,
  type Puzzle,
} from "../puzzle/index.js";
import { unniss } from "./invert.js";
import { mapTree } from "./rewrite.js";

/** Moves a turn to the face that `faceFor` gives, keeping its kind and spelling. */
export function renameMove(move: Move, faceFor: (face: Face) => Face): Move {
  const name = readMoveName(move.name);
  const face = faceFor(name.face);
  if (face === name.face) return move;
  if (name.kind === "layers") return { ...move, name: layersNameText({ ...name, face }) };

  const family = name.kind === "slice" ? ["M", "E", "S"] : ["X", "Y", "Z"];
  const capital = family[axisOf(face)]!;
  const letter = name.letter === name.letter.toUpperCase() ? capital : capital.toLowerCase();
  const onNewAxis = { ...move, name: letter };
  return FOLLOWS[capital] === face ? onNewAxis : invertCubeMove(onNewAxis);
}

/** Changes every move of an alg. A `$reference` whose moves would change is written out. */
export function mapEveryMove(
  { tree, resolve }: Alg<Puzzle>,
  change: (move: Move) => readonly Node[],
): Sequence {
  return mapTree(tree, (node, visit) => {
    if (node.kind === "move") return change(node);
    if (node.kind !== "reference") return undefined;
    const changes = flatten(node, resolve).some((move) => print(makeSequence(change(move))) !== print(move));
    return changes ? inlineAlg(resolve(node.label)).flatMap(visit) : [node];
  });
}

/** Wraps an alg, without its comments, for use as one item of another. */
export function inlineAlg(tree: Sequence | undefined): readonly Node[] {
  const items = tree ? unniss({ tree }).items.filter((item) => item.kind !== "note") : [];
  const [only] = items;
  if (!only || (items.length === 1 && only.kind === "group")) return items;
  return [makeGroup(isOperation(only) ? "[" : "(", items)];
}

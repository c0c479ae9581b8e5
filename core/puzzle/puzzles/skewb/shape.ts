import { identity } from "../../../group/index.js";
import { stickerTowards, type Shape, type ShapeMove } from "../../defined/shapes/shaped.js";
import { cutSolid, type Solid } from "../../defined/shapes/solid.js";
import { FACE_FRAMES, FACES, sumVectors, unitVector, type Face, type Vector } from "../../geometry.js";

const PIECES = "UFL DFR DBL DLF L F D URF ULB U UBR DRB R B";

export function buildShape(): Shape {
  const solid = cutSolid(
    Object.fromEntries(FACES.map((face) => [face, towards(face)])),
    ["URF", "UBR", "ULB", "UFL"].map((corner) => ({ normal: towards(corner), height: 0 })),
  );
  const about = (corner: string): ShapeMove => ({ axis: towards(corner), steps: 3, from: 0 });
  const rotation = (face: Face): ShapeMove => ({ axis: towards(face), steps: 4, from: -Infinity });
  return {
    solid,
    twist: "clockwise",
    pieces: PIECES.split(" ").map((name) => ({ name, face: name[0]!, towards: towards(name) })),
    moves: {
      l: about("DLF"),
      L: about("UFL"),
      r: about("DRB"),
      R: about("UBR"),
      b: about("DBL"),
      B: about("ULB"),
      F: about("URF"),
      f: about("DFR"),
      S: commutator("R'", "F"),
      H: commutator("F", "R'"),
      s: commutator("r'", "R"),
      h: commutator("R", "r'"),
      x: rotation("R"),
      y: rotation("U"),
      z: rotation("F"),
      vUperm: centreCycle(solid, ["U", "B", "D"]),
      hUperm: centreCycle(solid, ["U", "R", "D"]),
    },
    mirror: unitVector([1, 0, -1]),
    adjustment: "y",
    style: { top: { above: -0.99, spread: 0.7 }, net: { chains: ["F U", "F L", "F D", "F R B"] } },
  };
}

function towards(faces: string): Vector {
  return unitVector(sumVectors(...Array.from(faces, (face) => FACE_FRAMES[face as Face].normal)));
}

function commutator(...written: [string, string]): ShapeMove {
  const turns = written.map((text) => ({ name: text[0]!, amount: text.endsWith("'") ? -1 : 1 }));
  return { sequence: [...turns, ...turns.map(({ name, amount }) => ({ name, amount: -amount }))] };
}

function centreCycle(solid: Solid, faces: readonly Face[]): ShapeMove {
  const centres = faces.map((face) => stickerTowards(solid, face, towards(face)).index);
  const effect = identity(solid.stickers.length);
  centres.forEach((centre, index) => (effect[centre] = centres.at(index - 1)!));
  return { effect };
}

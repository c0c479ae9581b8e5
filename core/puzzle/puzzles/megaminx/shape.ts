import { GREY, PURPLE, rotationsAbout, type Shape, type ShapeMove } from "../../defined/shapes/shaped.js";
import { cutSolid } from "../../defined/shapes/solid.js";
import { bearing, scaleVector, sumVectors, UP, type Vector } from "../../geometry.js";

/** The cuts' distance from the centre. Any value from about 0.73 to 1 works; this one looks like a real Megaminx. */
const CUT = 0.77;

/** Each piece's faces, starting with the one that defines its twist. Each row lists the pieces that one more face adds. */
const PIECES = `
  UF=U,F UL=U,L UBl=U,Bl UBr=U,Br UR=U,R UFR=U,F,R UFL=U,F,L ULB=U,L,Bl UDB=U,Bl,Br URB=U,R,Br
  RB=Br,R RDr=Dbr,R RDl=Dfr,R RF=F,R RDB=Dbr,R,Br RDD=Dbr,R,Dfr RDF=Dfr,R,F
  LF=F,L LDr=Dfl,L LDl=Dbl,L LB=Bl,L LDF=Dfl,L,F LDD=Dfl,L,Dbl LDB=Dbl,L,Bl
  FDr=Dfr,F FDl=F,Dfl FDD=Dfr,F,Dfl
  DFrr=Dbr,Dfr DFrb=Dfr,D DFrl=Dfl,Dfr DFRr=Dfr,Dbr,D DFRl=Dfl,Dfr,D
  DB=Br,Bl BRd=Db,Br BRf=Br,Dbr BRB=Db,Br,Bl BRD=Db,Br,Dbr
  BLd=Db,Bl BLf=Bl,Dbl BLD=Db,Bl,Dbl
  DFlb=D,Dfl DFll=Dbl,Dfl DFLl=D,Dfl,Dbl
  DBr=Db,Dbr DRb=D,Dbr DBRb=D,Db,Dbr
  DLb=D,Dbl DBl=Db,Dbl DBLb=D,Db,Dbl
  DBb=D,Db`;

const LOWER_FACES = { FR: "Dfr", FL: "Dfl", DR: "Dbr", DL: "Dbl" };

export function buildShape(): Shape {
  const upper = (tenths: number): Vector => bearing(tenths / 10, 1 / Math.sqrt(5));
  const lower = (tenths: number): Vector => bearing(tenths / 10, -1 / Math.sqrt(5));
  const faces: Record<string, Vector> = {
    U: UP,
    R: upper(2),
    L: upper(-2),
    F: upper(0),
    Dfr: lower(1),
    Br: upper(4),
    Bl: upper(-4),
    Dfl: lower(-1),
    Dbr: lower(3),
    Dbl: lower(-3),
    Db: lower(5),
    D: scaleVector(UP, -1),
  };
  const cuts = Object.values(faces).map((normal) => ({ normal, height: CUT }));
  const solid = cutSolid(faces, cuts);
  const allBut = (face: string, fifths: number): ShapeMove => ({
    axis: scaleVector(faces[face]!, -1),
    steps: 5 / fifths,
    from: -CUT,
  });
  return {
    solid,
    twist: "anticlockwise",
    pieces: Array.from(PIECES.matchAll(/(\w+)=(\S+)/g), ([, name, list]) => {
      const pieceFaces = list!.split(",");
      return {
        name: name!,
        face: pieceFaces[0]!,
        towards: sumVectors(...pieceFaces.map((face) => faces[face]!)),
      };
    }),
    moves: Object.fromEntries(
      Object.entries(faces).map(([name, axis]) => [name, { axis, steps: 5, from: CUT }]),
    ),
    aliases: { BR: "Br", BL: "Bl", DFR: "Dfr", DFL: "Dfl", DBR: "Dbr", DBL: "Dbl" },
    sheetMoves: {
      ...rotationsAbout(faces, 5),
      ...{ "R++": allBut("L", 2), "R--": allBut("L", -2), "D++": allBut("U", 2), "D--": allBut("U", -2) },
    },
    sheetAliases: {
      ...LOWER_FACES,
      ...Object.fromEntries(
        Object.entries({ ...LOWER_FACES, BR: "Br", BL: "Bl" }).map(([a, b]) => [`${a}v`, `${b}v`]),
      ),
      ...{ x: "Rv", y: "Uv", z: "Fv" },
    },
    mirror: [1, 0, 0],
    adjustment: "U",
    style: {
      colours: {
        ...{ U: "white", F: "#0c8a3c", R: "red", Br: "blue", Bl: "yellow", L: PURPLE },
        ...{ D: GREY, Db: "#a4f03c", Dbl: "orange", Dfl: "#7fd6ff", Dfr: "#f3e2a9", Dbr: "#ff8fd0" },
      },
      top: { above: CUT, spread: 0.42 },
      net: { chains: ["U F", "U L", "U Bl", "U Br", "U R Dbr D Db", "D Dbl", "D Dfl", "D Dfr"] },
    },
  };
}

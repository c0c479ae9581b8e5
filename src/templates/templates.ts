import {
  KINDS_WITH_ALGS,
  definitionOf,
  KIND_TITLES,
  findKnownCase,
  type KindWithAlgs,
} from "../../core/cases/index.js";
import { TEMPLATE_HINTS } from "../../core/exchange/index.js";
import { applyTextEdits, layoutEdits, Sheet } from "../../core/sheet/index.js";
import { mapValues } from "../../core/util/index.js";
import { familyListings } from "../cases/listing.js";

export interface Template {
  /** The argument that a keybinding or a link passes to `algsmith.newSheet`. */
  readonly id: string;
  readonly title: string;
  readonly description: string;
  /** `CURSOR` marks where to start. */
  readonly text: () => string;
  readonly opensPreview: boolean;
}

export const CURSOR = "$0";

const HINTS = mapValues(TEMPLATE_HINTS, (lines) => lines.join("\n"));

/** The case behind each label. */
const TWO_LOOK = {
  "Make the cross": { Bar: "OLL 45", Hook: "OLL 44", Dot: "OLL 2" },
  "Make the face": {
    Sune: "OLL 27",
    Antisune: "OLL 26",
    H: "OLL 21",
    Pi: "OLL 22",
    Headlights: "OLL 23",
    Chameleon: "OLL 24",
    Bowtie: "OLL 25",
  },
  "Place the corners": { T: "PLL T", Y: "PLL Y" },
  "Place the edges": { Ua: "PLL Ua", Ub: "PLL Ub", H: "PLL H", Z: "PLL Z" },
};

const MISTAKES = `Three algs to fix
${HINTS.fixing}

Ua: M2 U M U2 M' U M2
Ub: ${CURSOR}M2 U M U2 M' U M2
H:  M2 U M2 U2 M2 U M2
T:  R U R' U' R' F R2 U' R' U' R U R' F
Jb: R U R' F' R U R' U' R' F R2 U' R'
Y:  F R U' R' U' R U R' F' (R U R' U' R' F R F'
`;

const RECONSTRUCTION = `Reconstruction
@kind solve
${HINTS.reconstructing}

Scramble: ${CURSOR}
`;

const FEWEST_MOVES = `FMC attempt
@kind fmc
${HINTS.fewestMoves}

Scramble: ${CURSOR}
`;

/** VS Code offers a sheet's first line as its file name, so a template starts with a bare title, not a heading. */
export const TEMPLATES: readonly Template[] = [
  { ...template("blank", "Blank", "type or paste algs, lists and tables", () => ""), opensPreview: false },
  template("two-look", "Two-look last layer", "the first algs to learn", twoLookSheet),
  ...KINDS_WITH_ALGS.map((set) =>
    template(set, KIND_TITLES[set], definitionOf(set).known!.summary, () => setSheet(set)),
  ),
  template("reconstruction", "Reconstruction", "a speed solve, step by step", () => RECONSTRUCTION),
  template("fmc", "FMC attempt", "fewest moves, with NISS and insertions", () => FEWEST_MOVES),
  {
    ...template("mistakes", "Three mistakes", "see how algs are checked and fixed", () => MISTAKES),
    opensPreview: false,
  },
];

function template(id: string, title: string, description: string, text: () => string): Template {
  return { id, title, description, text, opensPreview: true };
}

function twoLookSheet(): string {
  const sections = Object.entries(TWO_LOOK).map(([heading, titles]) => {
    const cases = Object.entries(titles).map(([label, title]) => ({ label, ...findKnownCase(title)! }));
    return [
      `# ${heading}`,
      `@kind ${cases[0]!.set}`,
      ...cases.map(({ label, algs }) => `${label}: ${algs[0]!}`),
    ];
  });
  return algSheet(["Two-look last layer"], sections);
}

function setSheet(set: KindWithAlgs): string {
  const sections = familyListings(set).map(({ family, lines }) => [`## ${family}`, ...lines]);
  return algSheet([KIND_TITLES[set], `@kind ${set}`], sections);
}

/** Joins the sections into a formatted sheet, with the cursor before the first alg. */
function algSheet(head: readonly string[], sections: readonly string[][]): string {
  const paragraphs = [[...head, HINTS.learning], ...sections].map((lines) => lines.join("\n"));
  const text = `${paragraphs.join("\n\n")}\n`;
  return applyTextEdits(text, layoutEdits(new Sheet(text))).replace(/: +/, (gap) => gap + CURSOR);
}

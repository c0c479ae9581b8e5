import { compose, type Permutation } from "../../group/index.js";
import {
  Cube,
  EDGE_NAMES,
  pieceKindOf,
  solved,
  SOLVING_STEPS,
  stickerNamed,
  type CubeState,
} from "../../puzzle/index.js";
import { mTurn, QUARTER_TURNS, uTurn } from "../adjustments.js";
import { localSpelling, type CaseSetDefinition, type CaseEntry } from "../definition.js";
import type { CaseKey } from "../keys.js";
import { stateWith } from "../states.js";

/** The flipped edges of each EO case. */
const FLIPS: Readonly<Record<string, string>> = {
  Arrow: "UR UF UL DF",
  "4/0": "UR UF UL UB",
  "2a/0": "UR UB",
  "2o/0": "UF UB",
  "1/1": "UF DB",
  "0/2": "DF DB",
  "2a/2": "UL UB DF DB",
  "2o/2": "UR UL DF DB",
  "All 6": "UR UF UL UB DF DB",
};

export const LSE_SET = {
  title: "LSE",
  description: "Roux: the last six edges",
  headingWords: / (lse|l6e|eolr) /,
  labelWords: ["lse", "eo"],
  from: SOLVING_STEPS.cmll,
  to: [SOLVING_STEPS.lseEo, SOLVING_STEPS.solved],
  spins: [0, 1],
  symmetry: [0, 2].map((spin) => [spin, spin] as const),
  sliceTurns: QUARTER_TURNS,
  cases: (size, keyOf) => (size > 2 ? [...orientationEntries(), ...lastFourEntries(keyOf)] : []),
  hasScrambles: true,
  presets: [
    {
      name: "EOLR",
      description: "Orient Roux's last six edges and solve UL and UR",
      scramble: "<M, U>",
      subgroups: [{ moves: "M U", depth: 13 }],
      step: SOLVING_STEPS.eolr,
      postAdjust: "U2",
    },
  ],
  jobs: () => [
    { name: "LSE EO", scramble: "<M' U M, M2, U>", subgroups: [{ moves: "M U", depth: 11 }] },
    {
      name: "LSE L4E",
      scramble: "<M, U2>",
      subgroups: [{ moves: "M U", depth: 11 }],
      step: SOLVING_STEPS.solved,
    },
  ],
} satisfies CaseSetDefinition;

function orientationEntries(): CaseEntry[] {
  return Object.entries(FLIPS).map(([name, flipped]) => ({
    name,
    title: `LSE EO ${name}`,
    family: "EO",
    state: stateWith({ eo: EDGE_NAMES.map((edge) => Number(flipped.includes(edge))) }),
    spellings: [
      localSpelling("name", name),
      localSpelling("other", name.replace("a/", " adj/").replace("o/", " opp/")),
      ...["Front", "Back"].map((side) => localSpelling("other", `${side} ${name}`)),
      localSpelling("family", "EO"),
    ],
  }));
}

/** The cases that M and U2 reach, ordered by solved centres first, then by fewest turns. */
function lastFourEntries(keyOfState: (state: CubeState) => CaseKey): CaseEntry[] {
  const cube = Cube.ofSize(3);
  const [u2, m, m2, mPrime] = [uTurn(cube, 2), mTurn(cube, 1), mTurn(cube, 2), mTurn(cube, 3)] as const;
  const keyOf = (stickers: Permutation): CaseKey => keyOfState({ cube, stickers });
  const isHome = (name: string, stickers: Permutation): boolean => {
    const { index } = stickerNamed(cube, name)!;
    return stickers[index] === index;
  };

  const reached = new Map([["", solved(cube).stickers]]);
  for (const stickers of reached.values()) {
    for (const turn of [u2, m, mPrime, m2]) {
      const next = compose(stickers, turn);
      if (!reached.has(next.join())) reached.set(next.join(), next);
    }
  }
  const states = [...reached.values()]
    .filter((stickers) => isHome("UFR", stickers))
    .sort((a, b) => Number(isHome("U", b)) - Number(isHome("U", a)));
  const keys = states.map(keyOf);
  const dots = m2.map((source, place) =>
    pieceKindOf(cube, cube.stickers[place]!) === "centre" ? source : place,
  );
  const nicknames = new Map([
    [keyOf([u2, m2, u2, m2].reduce(compose)), "Columns"],
    [keyOf(dots), "Dots"],
    [keyOf(compose(dots, m2)), "Dots"],
  ]);

  return [...new Set(keys)]
    .filter((key) => key !== keyOf(solved(cube).stickers))
    .map((key, index) => {
      const name = `L4E ${index + 1}`;
      const nickname = nicknames.get(key);
      const spellings = [localSpelling("name", name), localSpelling("family", "L4E")];
      if (nickname) spellings.push(localSpelling("nickname", nickname));
      const state = { cube, stickers: states[keys.indexOf(key)]! };
      return { name, ...(nickname && { nickname }), family: "L4E", state, spellings };
    });
}

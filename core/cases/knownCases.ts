// Lists, searches and draws the cases that have built-in algs.

import { drawCube, ICON_SIZE, type Palette } from "../picture/index.js";
import { CubePuzzle, readAlg, stateOf, YELLOW_TOP, type CubeState, type Mask } from "../puzzle/index.js";
import { definitionOf, kindsWith, type CaseKind, type KindWith } from "./caseSets.js";
import { catalogueOf, recognise, type NamedCase } from "./catalogue.js";
import { examine } from "./kinds.js";
import { labelWordsOf } from "./labels.js";

/** The kinds that have an alg for every case of a 3x3x3. */
export const KINDS_WITH_ALGS = kindsWith("known");
export type KindWithAlgs = KindWith<"known">;

export interface KnownCase extends Pick<NamedCase, "name" | "title"> {
  readonly set: KindWithAlgs;
  /** `Sune`, `T perm` */
  readonly nickname: string | undefined;
  /** The group of cases that it is taught with. */
  readonly family: string;
  /** The most common alg comes first. Each may start from a different angle. */
  readonly algs: readonly string[];
  /** Every way that labels name it. */
  readonly spellings: readonly string[];
}

const casesBySet: Partial<Record<KindWithAlgs, readonly KnownCase[]>> = {};

/** The cases of a kind, or of all kinds, ordered by family. */
export function knownCases(set?: KindWithAlgs): readonly KnownCase[] {
  return set ? (casesBySet[set] ??= compile(set)) : KINDS_WITH_ALGS.flatMap((each) => knownCases(each));
}

export function findKnownCase(title: unknown): KnownCase | undefined {
  return knownCases().find((each) => each.title === title);
}

function compile(set: KindWithAlgs): KnownCase[] {
  const { cases, spellings } = catalogueOf(set, 3);
  const { algs, families: taughtFamilies = {}, nicknameOf } = definitionOf(set).known!;
  const taught = Object.entries(taughtFamilies);
  const known = cases.map((named): KnownCase => {
    const { name, title } = named;
    return {
      set,
      name,
      title,
      nickname: nicknameOf?.(name) ?? named.nickname,
      family: taught.find(([, names]) => names.split(" ").includes(name))?.[0] ?? named.family,
      algs: algs[name]!,
      spellings: spellings.get(named)!.map(({ text }) => text),
    };
  });
  const families = [...taught.map(([family]) => family), ...known.map(({ family }) => family)];
  return known.sort((a, b) => families.indexOf(a.family) - families.indexOf(b.family));
}

/**
 * The cases that have every word of the query in their names or family. A number or a short word matches as a
 * prefix only if nothing else matches: `oll 2` is not OLL 27.
 */
export function findCases(query: string): KnownCase[] {
  const queryWords = searchWords(query);
  const matching = (allowsPrefix: (word: string) => boolean): KnownCase[] =>
    knownCases().filter(({ title, nickname = "", family, spellings }) => {
      const words = [title, nickname, family, ...spellings].flatMap(searchWords);
      return queryWords.every((word) =>
        words.some((each) => (allowsPrefix(word) ? each.startsWith(word) : each === word)),
      );
    });
  const found = matching((word) => word.length > 2);
  return found.length > 0 ? found : matching(() => true);
}

function searchWords(text: string): string[] {
  return labelWordsOf(text.replace(/\banti[\s-]+/gi, "anti")).map((word) => word.text);
}

/** The state that an alg solves, held as the alg starts and with no final AUF. */
export function caseStateOfAlg(set: KindWithAlgs, alg: string): CubeState {
  return examine(set, stateOf(readAlg(alg).alg)).caseState;
}

/** The mask that greys the pieces that the step leaves for later. */
export function maskOfKind(set: KindWithAlgs): Mask {
  return definitionOf(set).picture?.mask ?? "none";
}

/** An SVG document of the state that an alg solves, `size` pixels wide. */
export function drawKnownCase(set: KindWithAlgs, alg: string, palette: Palette, size: number): string {
  const { view = "top", arrows = false } = definitionOf(set).picture ?? {};
  return drawCube(caseStateOfAlg(set, alg), {
    view,
    hold: YELLOW_TOP,
    mask: maskOfKind(set),
    arrows: arrows && size > ICON_SIZE,
    palette,
    size,
  });
}

/** The usual alg for each case of a kind that has one. A set without algs of its own borrows: Sune is also a ZBLL. */
export function usualAlgsOf(kind: CaseKind, size: number): Map<NamedCase, string> {
  const puzzle = CubePuzzle.of(size);
  const own = KINDS_WITH_ALGS.find((set) => set === kind);
  const algs = new Map<NamedCase, string>();
  // A 2x2x2 has shorter algs, and a big cube needs those that turn only outer layers.
  for (const text of size === 2 ? [] : knownCases(own).flatMap((known) => known.algs)) {
    const named =
      (size === 3 || !/[MESrludfb]/.test(text)) && recognise(stateOf(readAlg(text, puzzle).alg), kind)?.named;
    if (named && !algs.has(named)) algs.set(named, text);
  }
  return algs;
}

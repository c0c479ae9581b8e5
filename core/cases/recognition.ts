// Telling last-layer cases apart by what a solver sees: the top, the front and the right.

import { compose } from "../group/index.js";
import {
  Cube,
  homeFaceAt,
  isInTopLayer,
  stickerName,
  visibleStickers,
  type CubeState,
  type Face,
  type MaskName,
  type Sticker,
} from "../puzzle/index.js";
import { fail, groupBy, ok, quoted, type Result } from "../util/index.js";
import { aufText, QUARTER_TURNS, uTurn } from "./adjustments.js";
import { definitionOf, KIND_TITLES, kindsWith, type KindWith } from "./caseSets.js";
import { casesOf, catalogueOf, type NamedCase } from "./catalogue.js";
import { casesNamedBy } from "./labels.js";

export const RECOGNITION_KINDS = kindsWith("recognisedBy");
export type RecognitionKind = KindWith<"recognisedBy">;

/** One state of a case. */
export interface Sight {
  /** Undefined if there is nothing to solve. */
  readonly named: NamedCase | undefined;
  readonly state: CubeState;
  /** The turn of U that leads to it from the case's usual picture, or "". */
  readonly angle: string;
  /** By place: the face that its colour belongs to. Undefined if the step does not tell that colour. */
  readonly faces: readonly (Face | undefined)[];
}

/** The two states of two cases that look most alike. */
export interface Confusion {
  readonly own: Sight;
  readonly other: Sight;
  /** The stickers in view that differ. */
  readonly stickers: readonly Sticker[];
}

const FACES_IN_VIEW: readonly Face[] = ["U", "F", "R"];
/** Each is to the right of the one before. */
const SIDES: readonly (Face | undefined)[] = ["F", "R", "B", "L"];
const MAX_CONFUSIONS = 3;

/** Every state of some cases, and what tells them apart. */
export class Recognition {
  readonly cases: readonly NamedCase[];
  readonly mask: MaskName;
  /** With all AUFs before and after. A whole set also has the states in which it is solved. */
  readonly sights: readonly Sight[];
  /** The stickers in view whose colours vary. */
  readonly stickers: readonly Sticker[];
  private readonly sightsByCase: ReadonlyMap<NamedCase | undefined, readonly Sight[]>;
  private smallestSets: Sticker[][] | undefined;

  /** With no `chosen` cases, it is the whole set. */
  constructor(
    readonly kind: RecognitionKind,
    chosen: readonly NamedCase[] = [],
  ) {
    const cube = cubeOf(kind);
    this.mask = definitionOf(kind).recognisedBy!;
    this.cases = chosen.length > 0 ? chosen : casesOf(kind, cube.size);
    this.sights = [...this.cases, ...(chosen.length > 0 ? [] : [undefined])].flatMap((named) =>
      sightsOf(named, cube, this.mask),
    );
    this.sightsByCase = groupBy(this.sights, ({ named }) => named);
    this.stickers = cube.stickers
      .filter((sticker) => FACES_IN_VIEW.includes(sticker.face) && isInTopLayer(cube, sticker))
      .filter(({ index }) => this.sights.some(({ faces }) => faces[index] !== this.sights[0]!.faces[index]))
      .sort((a, b) => FACES_IN_VIEW.indexOf(a.face) - FACES_IN_VIEW.indexOf(b.face));
  }

  sightsOf(named: NamedCase): readonly Sight[] {
    return this.sightsByCase.get(named)!;
  }

  /** A case's states, one from each angle that looks different. */
  anglesOf(named: NamedCase): Sight[] {
    return Array.from(groupBy(this.sightsOf(named), ({ angle }) => angle).values(), ([first]) => first!);
  }

  /** Whether no two states of different cases agree on these stickers. */
  identifies(stickers: readonly Sticker[]): boolean {
    const seen = new Map<string, NamedCase | undefined>();
    return this.sights.every(({ named, faces }) => {
      const look = stickers.map(({ index }) => faces[index]).join();
      if (!seen.has(look)) seen.set(look, named);
      return seen.get(look) === named;
    });
  }

  /** All the smallest sets of stickers that identify the cases. */
  identifyingSets(): readonly (readonly Sticker[])[] {
    // Any set that contains an identifying one identifies too, so each round need only shrink the last one's sets.
    if (this.smallestSets) return this.smallestSets;
    let sets = [[...this.stickers]].filter((each) => this.identifies(each));
    for (;;) {
      const smaller = new Map(
        sets
          .flatMap((set) => set.map((_, left) => set.toSpliced(left, 1)))
          .map((set) => [this.namesOf(set).join(), set]),
      );
      const identifying = [...smaller.values()].filter((set) => this.identifies(set));
      if (identifying.length === 0) return (this.smallestSets = sets);
      sets = identifying;
    }
  }

  /** The cases that look most like this one, the likeliest mistake first. */
  confusionsOf(named: NamedCase): Confusion[] {
    const angles = this.anglesOf(named);
    return [...this.sightsByCase]
      .filter(([rival]) => rival !== named)
      .map(([, others]) => {
        const pairs = angles.flatMap((own) => others.map((other) => this.compare(own, other)));
        const fewest = Math.min(...pairs.map(({ stickers }) => stickers.length));
        return pairs.filter(({ stickers }) => stickers.length === fewest);
      })
      .sort((a, b) => a[0]!.stickers.length - b[0]!.stickers.length || b.length - a.length)
      .slice(0, MAX_CONFUSIONS)
      .map(([first]) => first!);
  }

  /** The state of the `other` case that looks most like this one. */
  nearestTo(own: Sight, other: NamedCase): Confusion {
    return this.sightsOf(other)
      .map((sight) => this.compare(own, sight))
      .reduce((best, each) => (each.stickers.length < best.stickers.length ? each : best));
  }

  namesOf(stickers: readonly Sticker[]): string[] {
    return stickers.map((sticker) => stickerName(cubeOf(this.kind), sticker));
  }

  /** Describes each sticker's colour by its relation to an earlier one, or to one of those that are `known`. */
  describe({ faces }: Sight, stickers: readonly Sticker[], known: readonly Sticker[] = []): string {
    const list = (some: readonly Sticker[]): string => this.namesOf(some).join(" ");
    const sideOf = ({ index }: Sticker): number => SIDES.indexOf(faces[index]);
    const [tops, untold] = ["U", undefined].map((face) =>
      stickers.filter(({ index }) => faces[index] === face),
    );
    const sides = stickers.filter((sticker) => sideOf(sticker) >= 0);
    const relations = sides.flatMap((sticker, position) => {
      const earlier = [...known, ...sides.slice(0, position)].filter((each) => sideOf(each) >= 0);
      for (const [quarters, relation] of RELATIONS) {
        const related = earlier.find((each) => ((sideOf(sticker) - sideOf(each)) & 3) === quarters);
        if (related) return `${list([sticker])} ${relation.replace("#", list([related]))}`;
      }
      return sides.length === 1 ? `${list([sticker])} a side colour` : [];
    });
    return [
      ...(tops!.length > 0 ? [`top colour at ${list(tops!)}`] : []),
      ...(untold!.length > 0 ? [`no top colour at ${list(untold!)}`] : []),
      ...relations,
    ].join(", ");
  }

  /** What the differing stickers show in each of the two cases. */
  contrast({ own, other, stickers }: Confusion): [own: string, other: string] {
    // Both are described by one sticker that they share, in the fewest words.
    const shared = this.stickers.filter(
      (each) => !stickers.includes(each) && SIDES.includes(own.faces[each.index]),
    );
    const pairs = (shared.length > 0 ? shared.map((each) => [each]) : [[]]).map((known): [string, string] => [
      this.describe(own, stickers, known),
      this.describe(other, stickers, known),
    ]);
    return pairs.reduce((best, each) => (each.join().length < best.join().length ? each : best));
  }

  private compare(own: Sight, other: Sight): Confusion {
    return {
      own,
      other,
      stickers: this.stickers.filter(({ index }) => own.faces[index] !== other.faces[index]),
    };
  }
}

/** By quarter turns to the right, the plainest first. */
const RELATIONS = [
  [0, "same as #"],
  [2, "opposite #"],
  [1, "adjacent to # (its right)"],
  [3, "adjacent to # (its left)"],
] as const;

export function titleOfSight({ named }: Sight): string {
  return named?.title ?? "solved";
}

/** Reads the names of cases and families, between commas: `Ga, Gb, U`. Blank text names none. */
export function readCaseList(text: string, kind: RecognitionKind): Result<NamedCase[]> {
  const { size } = cubeOf(kind);
  const all = casesOf(kind, size);
  const lookUp = (name: string): readonly NamedCase[] => {
    const family = all.filter((each) => each.family.toLowerCase() === name.toLowerCase());
    const claim = casesNamedBy(name, kind, size);
    const isWhole =
      claim && ["", ...definitionOf(kind).labelWords].includes(name.slice(claim.end).trim().toLowerCase());
    return family.length > 0 ? family : isWhole ? claim.cases.filter((each) => each.kind === kind) : [];
  };
  const chosen = new Set<NamedCase>();
  for (const item of text.split(/[,;]/).map((each) => each.trim())) {
    // Names of one word need no commas.
    for (const name of lookUp(item).length > 0 ? [item] : item.split(/\s+/).filter(Boolean)) {
      const cases = lookUp(name);
      if (cases.length === 0)
        return fail(
          `${quoted(item)} is no case or family of ${KIND_TITLES[kind]}, such as ${quoted(all[0]!.name)}.`,
        );
      for (const each of cases) chosen.add(each);
    }
  }
  return ok(all.filter((each) => chosen.has(each)));
}

/** What may be typed for a case: its names in lower case, without spaces. */
export function typedNamesOf(named: NamedCase): string[] {
  const spellings = catalogueOf(named.kind, named.state.cube.size).spellings.get(named)!;
  return spellings
    .filter(({ style }) => style === "name" || style === "short name")
    .map(({ text }) => text.toLowerCase().replaceAll(" ", ""));
}

function cubeOf(kind: RecognitionKind): Cube {
  return Cube.ofSize(definitionOf(kind).size ?? 3);
}

function sightsOf(named: NamedCase | undefined, cube: Cube, mask: MaskName): Sight[] {
  const byLook = new Map<string, Sight>();
  for (const before of QUARTER_TURNS) {
    const turned = compose(named?.state.stickers ?? uTurn(cube, 0), uTurn(cube, before));
    for (const after of QUARTER_TURNS) {
      const state = { cube, stickers: compose(uTurn(cube, after), turned) };
      const faces = visibleStickers(mask, state).map((isTold, place) =>
        isTold ? homeFaceAt(state, place) : undefined,
      );
      if (!byLook.has(faces.join()))
        byLook.set(faces.join(), { named, state, angle: aufText(before), faces });
    }
  }
  return [...byLook.values()];
}

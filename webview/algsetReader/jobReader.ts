import * as v from "valibot";
import {
  drawAlgsetCase,
  favouriteAlgs,
  readJob,
  type Algset,
  type AlgsetCase,
  type AlgsetJob,
  type JobProblem,
  type RankedAlg,
  type RankOrder,
} from "../../core/algset/index.js";
import { paletteOf, STANDARD_PALETTE, type Paint, type Palette } from "../../core/picture/index.js";
import {
  colourOn,
  cubeStateOf,
  isDefinedCube,
  PuzzleMoves,
  YELLOW_TOP,
  type DefinedCube,
} from "../../core/puzzle/index.js";
import { CountSchema, FieldsSchema } from "../../core/util/index.js";
import type { JobDraft } from "../../protocol/algsetPanel.js";
import { request, type RequestsOf } from "../../protocol/requestTable.js";
import { dataOfState, HandsSchema, PaletteSchema, type StateData } from "../../protocol/values.js";

export type ReaderRequests = RequestsOf<typeof READER_REQUESTS>;
export const READER_REQUESTS = {
  read: request({
    id: CountSchema,
    draft: FieldsSchema,
    palette: PaletteSchema,
    hands: HandsSchema,
  }).returns<DraftReading>(),
  /** `cards` and `frames` return nothing unless `id` is that of the last valid job. */
  cards: request({ id: CountSchema, numbers: v.array(CountSchema) }).returns<readonly AlgsetCard[]>(),
  /** A picture of a case, and one after each move. */
  frames: request({ id: CountSchema, number: CountSchema, moves: v.string() }).returns<readonly string[]>(),
};

type Params<Method extends keyof ReaderRequests> = ReaderRequests[Method]["params"];

export interface DraftReading {
  readonly draft: JobDraft;
  readonly problems: readonly JobProblem[];
  /** The names of the puzzle's pieces. */
  readonly pieces: readonly string[];
  readonly listing: AlgsetListing | undefined;
}

/** The cases of a job that has no problem. */
export interface AlgsetListing {
  readonly id: number;
  readonly job: AlgsetJob;
  readonly numbers: readonly number[];
  /** How many cases there are before `#…` selects among them. */
  readonly total: number;
  readonly order: RankOrder;
  /** By case number. */
  readonly favourites: ReadonlyMap<number, RankedAlg>;
  /** How to show the puzzle in 3D, if it is a cube. */
  readonly cube: { readonly paints: readonly Paint[]; readonly palette: Palette } | undefined;
}

export interface AlgsetCard {
  readonly number: number;
  readonly name: string | undefined;
  readonly setup: string;
  readonly svg: string | undefined;
  readonly cubeState: StateData | undefined;
}

/** Holds a job's cases, and draws only those that are asked for. */
export class JobReader {
  private current:
    { readonly id: number; readonly algset: Algset; readonly cases: Map<number, AlgsetCase> } | undefined;
  private palette = STANDARD_PALETTE;

  read({ id, draft, palette, hands }: Params<"read">): DraftReading {
    const { algset, problems, puzzle } = readJob(draft);
    const reading = { draft, problems, pieces: puzzle?.pieces.map(({ name }) => name) ?? [] };
    if (!algset) return { ...reading, listing: undefined };

    const { job, cases, totalCases: total, ranking, picture } = algset;
    const cube = isDefinedCube(algset.puzzle) ? algset.puzzle : undefined;
    // The pictures and the 3D cube must be held alike.
    const held = cube ? { ...algset, picture: { ...picture, hold: picture.hold ?? YELLOW_TOP } } : algset;
    this.current = { id, algset: held, cases: new Map(cases.map((each) => [each.number, each])) };
    this.palette = palette;
    const colours = { ...paletteOf("standard", { ...palette, ...picture.colours }), masked: palette.masked };
    const listing = {
      ...{ id, job, total },
      numbers: cases.map(({ number }) => number),
      order: { rank: ranking.rank, tieBreak: ranking.tieBreak },
      favourites: favouriteAlgs(algset, hands),
      cube: cube && { paints: paintsFor(held, cube), palette: colours },
    };
    return { ...reading, listing };
  }

  cards({ id, numbers }: Params<"cards">): AlgsetCard[] {
    if (id !== this.current?.id) return [];
    const { algset, cases } = this.current;
    const { puzzle } = algset;
    return numbers.map((number) => {
      const each = cases.get(number)!;
      const cubeState = isDefinedCube(puzzle) ? dataOfState(cubeStateOf(puzzle, each.effect)) : undefined;
      const svg = drawAlgsetCase(algset, each, { palette: this.palette });
      return { number, name: each.name, setup: each.setup, cubeState, svg };
    });
  }

  frames({ id, number, moves }: Params<"frames">): string[] {
    if (id !== this.current?.id) return [];
    const { algset, cases } = this.current;
    const notation = PuzzleMoves.of(algset.puzzle);
    const effects = [cases.get(number)!.effect];
    for (const move of notation.read(moves).moves) effects.push(notation.stateAfter([move], effects.at(-1)));
    return effects.flatMap((effect) => drawAlgsetCase(algset, { effect }, { palette: this.palette }) ?? []);
  }
}

/** Greys a sticker if the goal lets another colour take its place, so that the cube looks solved after every alg. */
function paintsFor({ goal, picture }: Algset, { cube, placeOfSticker, stickersAt }: DefinedCube): Paint[] {
  return cube.stickers.map(({ index, face }) => {
    const place = placeOfSticker[index]!;
    const side = stickersAt[place]!.indexOf(index);
    const isSure = goal.every(
      (colour, other) => colour !== goal[place] || cube.stickers[stickersAt[other]![side]!]?.face === face,
    );
    return isSure ? colourOn(face, picture.hold!) : "masked";
  });
}

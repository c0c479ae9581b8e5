import { FACES, homeFaceAt, type CubeState } from "../../puzzle/index.js";
import { CFOP, F2L } from "./cfop.js";
import type { SolvingMethod } from "./method.js";
import { ROUX, SECOND_BLOCK } from "./roux.js";
import { isSolved, viewOf } from "./views.js";

export interface MethodProgress {
  /** Undefined when the solve makes no progress by any known method. */
  readonly method: SolvingMethod["name"] | undefined;
  /** What each step achieved: `xcross`, `OLL 27`, `SB`. Undefined for a step that got no further than earlier ones. */
  readonly achieved: readonly (string | undefined)[];
}

/** One method's stage after each step of a solve, for the cross or block colour that gets furthest. */
interface MethodFit {
  readonly method: SolvingMethod;
  readonly views: readonly CubeState[];
  readonly stages: readonly number[];
}

const STICKERS_OF_THREE_CORNERS = 9;

/** Takes the scrambled cube and then the position after each step, held in any way. Only a 3x3x3 has stages. */
export function progressOf(states: readonly CubeState[]): MethodProgress {
  const fit = states[0]?.cube.size === 3 && !isBlindfoldSolve(states) ? likeliestFit(states) : undefined;
  if (!fit) {
    const achieved = states.slice(1).map((state) => (isSolved(state) ? "solved" : undefined));
    return { method: undefined, achieved };
  }
  const { method, views, stages } = fit;
  let [reached, reachedAt] = [stages[0]!, 0];
  const achieved = stages.slice(1).map((stage, before) => {
    const name = stage > reached ? method.stepName(reached, stage, views[reachedAt]!) : undefined;
    if (stage >= reached) [reached, reachedAt] = [stage, before + 1];
    return name;
  });
  return { method: method.name, achieved };
}

/**
 * A quick filter that rejects most scrambled cubes: a cross or a block has three edges of one colour around its
 * centre.
 */
export function mayProgress(states: readonly CubeState[]): boolean {
  return states.some(
    (state) => state.cube.size !== 3 || FACES.some((_, face) => edgesBesideCentre(state, face) >= 3),
  );
}

/** A blindfold solve moves three pieces at a time, and passes through a method's stages only by chance. */
function isBlindfoldSolve(states: readonly CubeState[]): boolean {
  const cycles = states.slice(1).filter(({ stickers }, step) => {
    const moved = stickers.filter((sticker, place) => sticker !== states[step]!.stickers[place]);
    return moved.length > 0 && moved.length <= STICKERS_OF_THREE_CORNERS;
  });
  return cycles.length >= 3 && cycles.length > (2 / 3) * (states.length - 1);
}

function edgesBesideCentre(state: CubeState, face: number): number {
  const colour = homeFaceAt(state, 9 * face + 4);
  return [1, 3, 5, 7].filter((edge) => homeFaceAt(state, 9 * face + edge) === colour).length;
}

/** Picks CFOP or Roux. A finished F2L also contains both Roux blocks, so Roux needs its blocks done before F2L. */
function likeliestFit(states: readonly CubeState[]): MethodFit | undefined {
  const [cfop, roux] = [bestFit(CFOP, states), bestFit(ROUX, states)];
  const firstAt = ({ stages }: MethodFit, minStage: number): number => {
    const index = stages.findIndex((stage) => stage >= minStage);
    return index < 0 ? Infinity : index;
  };
  const [blocks, f2l] = [firstAt(roux, SECOND_BLOCK), firstAt(cfop, F2L)];
  const isRoux = blocks < f2l || (f2l === Infinity && firstAt(roux, 1) < firstAt(cfop, 1));
  return isRoux ? roux : firstAt(cfop, 1) < Infinity ? cfop : undefined;
}

function bestFit(method: SolvingMethod, states: readonly CubeState[]): MethodFit {
  const total = ({ stages }: MethodFit): number => stages.reduce((sum, stage) => sum + stage, 0);
  return method.frames
    .map((frame) => {
      const views = states.map((state) => viewOf(state, frame, method.anchor));
      return { method, views, stages: views.map((view) => method.stageOf(view)) };
    })
    .reduce((best, fit) => (total(fit) > total(best) ? fit : best));
}

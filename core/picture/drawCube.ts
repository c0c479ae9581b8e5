import {
  isLastLayerCase,
  isPllCase,
  openSlotOf,
  pieceKindOf,
  WHITE_TOP,
  wrongStickers,
  YELLOW_TOP,
  type CubeState,
} from "../puzzle/index.js";
import { composeIsometric, DEFAULT_ANGLE, type Angle } from "./isometric.js";
import { composeNet } from "./net.js";
import { STANDARD_PALETTE } from "./palette.js";
import { ICON_SIZE, toSvg, type Picture } from "./picture.js";
import { paintsOf, type Paint, type PaintOptions } from "./scene.js";
import { composeTop, topLayerArrows } from "./top.js";

export const VIEWS = ["net", "isometric", "top"] as const;
export type PictureView = (typeof VIEWS)[number];

export interface PictureOptions extends PaintOptions {
  /** `isometric` by default. */
  readonly view?: PictureView | undefined;
  /** The width in pixels, 150 by default. A net is about three quarters as high, and the other views are square. */
  readonly size?: number | undefined;
  /** For the isometric view. */
  readonly angle?: Angle | undefined;
  /** For the isometric view: the places of stickers to mark with a dot. */
  readonly marked?: readonly number[] | undefined;
  /** Whether the top view has arrows to where each piece of the top layer belongs. */
  readonly arrows?: boolean | undefined;
}

/** An SVG document. */
export function drawCube(state: CubeState, options: PictureOptions = {}): string {
  return toSvg(composeCube(state, options));
}

/** `paints` replaces the colours that the hold and the mask would give. */
export function composeCube(
  state: CubeState,
  options: PictureOptions,
  paints: readonly Paint[] = paintsOf(state, options),
): Picture {
  const { view = "isometric", size = 150, angle = DEFAULT_ANGLE, palette = STANDARD_PALETTE } = options;
  if (!Number.isFinite(angle.yaw + angle.pitch)) {
    throw new RangeError(`A cube cannot be seen from a yaw of ${angle.yaw} and a pitch of ${angle.pitch}.`);
  }
  const scene = { cube: state.cube, paints, palette, size };
  switch (view) {
    case "net":
      return composeNet(scene);
    case "isometric":
      return composeIsometric(scene, angle, options.marked);
    case "top": {
      const visible = paints.map((paint) => paint !== "masked");
      return composeTop(scene, options.arrows ? topLayerArrows(state, visible) : []);
    }
  }
}

export type CaseStyle = Required<Omit<PictureOptions, "size" | "palette" | "marked">>;

/** Draws an upright case, as from `caseSolvedBy`, as SVG. `caseStyleOf` supplies the defaults. */
export function drawCase(caseState: CubeState, options: PictureOptions = {}): string {
  return toSvg(composeCase(caseState, options));
}

export function composeCase(caseState: CubeState, options: PictureOptions): Picture {
  const defaults = caseStyleOf(caseState);
  const {
    view = defaults.view,
    hold = defaults.hold,
    mask = defaults.mask,
    angle = defaults.angle,
  } = options;
  const isIcon = options.size !== undefined && options.size <= ICON_SIZE;
  const arrows = options.arrows ?? (defaults.arrows && !isIcon);
  return composeCube(caseState, { ...options, view, hold, mask, angle, arrows });
}

/** How a cuber expects to see an upright case. */
export function caseStyleOf(caseState: CubeState): CaseStyle {
  if (isLastLayerCase(caseState)) {
    return { ...DEFAULT_STYLE, view: "top", hold: YELLOW_TOP, arrows: isPllCase(caseState) };
  }
  const slot = openSlotOf(caseState);
  if (!slot || disturbsOneKindOfPiece(caseState)) return DEFAULT_STYLE;
  const yaw = slot.endsWith("L") ? -DEFAULT_ANGLE.yaw : DEFAULT_ANGLE.yaw;
  return { ...DEFAULT_STYLE, mask: "f2l", angle: { ...DEFAULT_ANGLE, yaw } };
}

const DEFAULT_STYLE: CaseStyle = {
  view: "isometric",
  hold: WHITE_TOP,
  mask: "none",
  angle: DEFAULT_ANGLE,
  arrows: false,
};

/** A commutator that passes through one slot is no F2L alg, and greying the last layer would hide most of it. */
function disturbsOneKindOfPiece(state: CubeState): boolean {
  return new Set(wrongStickers(state).map((sticker) => pieceKindOf(state.cube, sticker))).size === 1;
}

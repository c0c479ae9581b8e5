export { caseStyleOf, drawCase, drawCube, VIEWS, type PictureOptions, type PictureView } from "./drawCube.js";
export { composeAlg, drawAlg, drawPuzzle, drawState, hasPicture, viewsOf } from "./drawPuzzle.js";
export { drawIsometric, type Angle } from "./isometric.js";
export { drawNet, NET } from "./net.js";
export {
  cssColour,
  PALETTE_NAMES,
  paletteOf,
  STANDARD_PALETTE,
  type Palette,
  type PaletteName,
} from "./palette.js";
export {
  ICON_SIZE,
  toSvg,
  type Box,
  type Matrix,
  type Picture,
  type PictureLayer,
  type Polygon,
} from "./picture.js";
export { paintsOf, STICKER_PITCH, type Paint, type Scene } from "./scene.js";
export { drawForTerminal } from "./terminal.js";

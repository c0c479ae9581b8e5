import { cross, dot, FACE_FRAMES, FACES, type Face, type Vector } from "../puzzle/index.js";
import { createPicture, toSvg, type Matrix, type Picture, type Point } from "./picture.js";
import {
  bodyLayers,
  faceTiles,
  grow,
  lineWidthsFor,
  STICKER_PITCH,
  stickerLayers,
  type Scene,
} from "./scene.js";

/** Where the viewer stands, in degrees from straight in front: `yaw` towards R and `pitch` towards U. */
export interface Angle {
  readonly yaw: number;
  readonly pitch: number;
}

/** Shows U, F and R, with F the wider side so that the front is plain to see. */
export const DEFAULT_ANGLE: Angle = { yaw: 36, pitch: 30 };

const DOT_MARGIN = 3.4;

export function drawIsometric(scene: Scene, angle: Angle): string {
  return toSvg(composeIsometric(scene, angle));
}

/** The stickers at the `marked` places get a dot. */
export function composeIsometric(scene: Scene, angle: Angle, marked: readonly number[] = []): Picture {
  const camera = cameraAt(angle);
  const side = scene.cube.size * STICKER_PITCH;
  const faces = FACES.filter((face) => dot(FACE_FRAMES[face].normal, camera.towards) > 0.01).map((face) =>
    project(face, camera, side),
  );
  const halfWidth = Math.max(...faces.flatMap(({ corners }) => corners.flat()));
  const lines = lineWidthsFor(scene, 2 * halfWidth);

  const outlines = faces.map(({ corners }) => corners);
  const body = bodyLayers(scene, outlines, lines);
  // Stickers are inset from the cube's edges, so that those stand out from the gaps within a face.
  const inset = lines.gap / 3;
  const scale = 1 - (2 * inset) / side;
  const stickers = faces.flatMap(({ face, matrix: [a, b, c, d, e, f] }) => {
    const [x, y] = [e + (a + c) * inset, f + (b + d) * inset];
    const transform: Matrix = [a * scale, b * scale, c * scale, d * scale, x, y];
    const tiles = faceTiles(scene.cube, face);
    const dots = tiles.filter(({ place }) => marked.includes(place)).map((tile) => grow(tile, -DOT_MARGIN));
    const marks = { shapes: dots, fill: "#000", stroke: { colour: "#fff", width: 0.7 }, transform };
    return [...stickerLayers(scene, tiles, lines, transform), ...(dots.length > 0 ? [marks] : [])];
  });
  const view = grow({ x: 0, y: 0, width: 0, height: 0 }, halfWidth + lines.border + lines.rim);
  return createPicture(scene.size, view, [...body, ...stickers]);
}

interface Camera {
  readonly right: Vector;
  readonly down: Vector;
  /** From the cube to the viewer. */
  readonly towards: Vector;
}

function cameraAt({ yaw, pitch }: Angle): Camera {
  const [around, above] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180];
  const right: Vector = [Math.cos(around), 0, -Math.sin(around)];
  const level = Math.cos(above);
  const towards: Vector = [Math.sin(around) * level, Math.sin(above), Math.cos(around) * level];
  return { right, down: cross(right, towards), towards };
}

interface ProjectedFace {
  readonly face: Face;
  readonly corners: readonly Point[];
  /** From the face's own plane to the picture, whose origin is the middle of the cube. */
  readonly matrix: Matrix;
}

function project(face: Face, camera: Camera, side: number): ProjectedFace {
  const toScreen = (vector: Vector): Point => [dot(vector, camera.right), dot(vector, camera.down)];
  const frame = FACE_FRAMES[face];
  const [normal, right, down] = [toScreen(frame.normal), toScreen(frame.right), toScreen(frame.down)];
  const corner = (across: number, along: number): Point => [
    ((normal[0] + across * right[0] + along * down[0]) * side) / 2,
    ((normal[1] + across * right[1] + along * down[1]) * side) / 2,
  ];
  return {
    face,
    corners: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
    matrix: [...right, ...down, ...corner(-1, -1)],
  };
}

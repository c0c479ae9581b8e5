import { Box3, MathUtils, PerspectiveCamera, Raycaster, Vector2, Vector3 } from "three";
import type { Cube, Sticker } from "../../core/puzzle/index.js";
import { HINT_DISTANCE } from "./model.js";
import type { Orbit } from "./orbit.js";

export const CAMERA_DISTANCE = 11;

export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** Everything that determines where a point of the cube lands on the screen. */
export interface CameraSetup {
  readonly orbit: Orbit;
  readonly hints: boolean;
  readonly viewport: Viewport;
}

/** Frames the sphere that the cube sweeps out, so that no turn or angle is ever clipped. */
export function aimCamera(camera: PerspectiveCamera, { orbit, hints, viewport }: CameraSetup): void {
  const radius = Math.hypot(hints ? HINT_DISTANCE : 1.3, 1, 1);
  const spread = Math.tan(Math.asin(radius / CAMERA_DISTANCE));
  camera.aspect = viewport.width / viewport.height;
  camera.fov = 2 * MathUtils.radToDeg(Math.atan(spread / Math.min(1, camera.aspect)));
  camera.near = CAMERA_DISTANCE - radius;
  camera.far = CAMERA_DISTANCE + radius;
  camera.updateProjectionMatrix();
  camera.position.copy(directionOf(orbit)).multiplyScalar(CAMERA_DISTANCE);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
}

/** The unit vector from the puzzle's centre to the camera. */
export function directionOf({ longitude, latitude }: Orbit): Vector3 {
  return new Vector3().setFromSphericalCoords(
    1,
    MathUtils.degToRad(90 - latitude),
    MathUtils.degToRad(longitude),
  );
}

const BODY = new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));

/** The sticker that is drawn at a point of the viewport. */
export function stickerUnder(cube: Cube, shot: CameraSetup, x: number, y: number): Sticker | undefined {
  const { width, height } = shot.viewport;
  const camera = new PerspectiveCamera();
  const caster = new Raycaster();
  aimCamera(camera, shot);
  caster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), camera);
  const hit = caster.ray.intersectBox(BODY, new Vector3());
  if (!hit) return undefined;
  const distanceTo = (sticker: Sticker): number => middleOfSticker(cube, sticker).distanceTo(hit);
  return cube.stickers.reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a));
}

/** The sticker under the pointer, on a cube that fills `frame` and has no hints. */
export function stickerAtPointer(
  cube: Cube,
  orbit: Orbit,
  frame: Element,
  event: PointerEvent,
): Sticker | undefined {
  const { left, top, width, height } = frame.getBoundingClientRect();
  const setup = { orbit, hints: false, viewport: { width, height, pixelRatio: 1 } };
  return stickerUnder(cube, setup, event.clientX - left, event.clientY - top);
}

/** The middle of a sticker, when the faces are at ±1. */
export function middleOfSticker({ size }: Cube, { piece, normal }: Sticker): Vector3 {
  return new Vector3(...piece).add(new Vector3(...normal)).divideScalar(size);
}

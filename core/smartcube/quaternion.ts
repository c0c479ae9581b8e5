import { STANDARD_CUBE, type Orientation } from "../puzzle/index.js";

/** A rotation, of unit length. x points to R, y to U and z to F. */
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

export const IDENTITY_ROTATION: Quaternion = [0, 0, 0, 1];

/** Converts from a gyro whose x points to red, y to blue and z to white. Undefined if far from unit length. */
export function fromGyro(x: number, y: number, z: number, w: number): Quaternion | undefined {
  const length = Math.hypot(x, y, z, w);
  return Math.abs(length - 1) < 0.2 ? [x / length, z / length, -y / length, w / length] : undefined;
}

/** The cube's tilt as its holder sees it. `levelReading` is the gyro's reading when the cube was level in `hold`. */
export function tiltOf(attitude: Quaternion, levelReading: Quaternion, hold: Orientation): Quaternion {
  const held = hold.rotations.reduce((rotation, move) => {
    const { axis, amount } = STANDARD_CUBE.turnOf(move);
    const half = (-amount * Math.PI) / 4;
    const along = (each: number): number => (each === axis ? Math.sin(half) : 0);
    return product([along(0), along(1), along(2), Math.cos(half)], rotation);
  }, IDENTITY_ROTATION);
  return [held, conjugate(levelReading), attitude, conjugate(held)].reduce(product);
}

/** Normalised linear interpolation (nlerp) between two rotations, the short way round. */
export function nlerp(from: Quaternion, to: Quaternion, share: number): Quaternion {
  const side = from.reduce((sum, part, index) => sum + part * to[index]!, 0) < 0 ? -1 : 1;
  const [x, y, z, w] = from.map((part, index) => side * part * (1 - share) + to[index]! * share) as [
    ...Quaternion,
  ];
  const length = Math.hypot(x, y, z, w);
  return [x / length, y / length, z / length, w / length];
}

function conjugate([x, y, z, w]: Quaternion): Quaternion {
  return [-x, -y, -z, w];
}

function product([ax, ay, az, aw]: Quaternion, [bx, by, bz, bw]: Quaternion): Quaternion {
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by + ay * bw + az * bx - ax * bz,
    aw * bz + az * bw + ax * by - ay * bx,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

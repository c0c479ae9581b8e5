import type { JSX } from "preact";
import { PerspectiveCamera, QuadraticBezierCurve, Vector2, Vector3 } from "three";
import { NET, STICKER_PITCH } from "../../core/picture/index.js";
import type { Cube, Sticker } from "../../core/puzzle/index.js";
import { aimCamera, middleOfSticker, type CameraSetup } from "./camera.js";

export interface StickerArrow {
  readonly from: Sticker;
  readonly to: Sticker;
  readonly isSwap: boolean;
  /** Cyan rather than magenta, to tell two sets of arrows apart. */
  readonly isLight: boolean;
}

interface ArrowsProps {
  readonly cube: Cube;
  readonly arrows: readonly StickerArrow[];
}

/** An SVG overlay for the canvas. An arrow arches over the cube, and is dotted when one end is on a hidden face. */
export function CubeArrows({ cube, arrows, ...shot }: ArrowsProps & CameraSetup): JSX.Element {
  const { width, height } = shot.viewport;
  const camera = new PerspectiveCamera();
  aimCamera(camera, shot);
  const onScreen = (point: Vector3): Vector2 => {
    const { x, y } = point.clone().project(camera);
    return new Vector2(((1 + x) * width) / 2, ((1 - y) * height) / 2);
  };
  const normalOf = ({ normal }: Sticker): Vector3 => new Vector3(...normal);
  const isHidden = (sticker: Sticker): boolean => normalOf(sticker).dot(camera.position) <= 1;
  const weight = weightFor(cube, (Math.min(width, height) * (shot.hints ? 0.8 : 1)) / 2);

  return (
    <svg class="arrows" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      {arrows.map(({ from, to, ...look }) => {
        const [start, end] = [middleOfSticker(cube, from), middleOfSticker(cube, to)];
        const lift = from.face === to.face ? 0.08 : 0.22;
        const bend = start
          .clone()
          .lerp(end, 0.5)
          .addScaledVector(normalOf(from).add(normalOf(to)), lift * start.distanceTo(end));
        const path = { start: onScreen(start), bend: onScreen(bend), end: onScreen(end) };
        return <ArrowShape {...path} {...look} weight={weight} isDotted={isHidden(from) || isHidden(to)} />;
      })}
    </svg>
  );
}

/** An SVG overlay for `net`, a picture from `drawNet`. */
export function NetArrows({ cube, arrows, net }: ArrowsProps & { readonly net: string }): JSX.Element {
  const viewBox = /viewBox="([^"]*)"/.exec(net)![1]!;
  const [left = 0, , width = 0] = viewBox.split(" ").map(Number);
  const side = cube.size * STICKER_PITCH;
  const weight = weightFor(cube, 1.6 * side);
  const step = (width + 2 * left - side) / 3;
  const middleOf = ({ face, row, column }: Sticker): Vector2 =>
    new Vector2(column + 0.5, row + 0.5)
      .multiplyScalar(STICKER_PITCH)
      .addScaledVector(new Vector2(...NET[face]), step);

  return (
    <svg class="arrows" viewBox={viewBox} aria-hidden>
      {arrows.map(({ from, to, ...look }) => {
        const [start, end] = [middleOf(from), middleOf(to)];
        // Bent, or the arrows of a cycle along one row would hide each other.
        const bend = start.clone().lerp(end, 0.5).rotateAround(start, 0.2);
        return <ArrowShape {...{ start, bend, end, weight }} {...look} />;
      })}
    </svg>
  );
}

/** The thickness of an arrow on a cube that is drawn `side` wide. */
function weightFor({ size }: Cube, side: number): number {
  return side / (27 * Math.sqrt(Math.max(3, size)));
}

interface ArrowShapeProps extends Pick<StickerArrow, "isSwap" | "isLight"> {
  readonly start: Vector2;
  /** The control point of its curve. */
  readonly bend: Vector2;
  readonly end: Vector2;
  /** The width of its shaft. */
  readonly weight: number;
  readonly isDotted?: boolean;
}

const SHAFT_POINTS = 17;

/** Stops short of both points, so that the arrows of a cycle do not touch. */
function ArrowShape(props: ArrowShapeProps): JSX.Element {
  const { start, bend, end, weight, isSwap, isLight, isDotted } = props;
  const curve = new QuadraticBezierCurve(start, bend, end);
  const length = Math.max(curve.getLength(), weight);
  const gap = Math.min(0.08, (1.4 * weight) / length);
  const head = Math.min(0.28, (3.6 * weight) / length);

  const headAt = (tip: number, base: number): string => {
    const [point, middle] = [curve.getPointAt(tip), curve.getPointAt(base)];
    const corners = [1, -1].map((side) =>
      point
        .clone()
        .lerp(middle, 1.12)
        .rotateAround(point, side * 0.46),
    );
    return `${pathThrough([point, ...corners])}z`;
  };
  const heads = headAt(1 - gap, 1 - gap - head) + (isSwap ? headAt(gap, gap + head) : "");
  const [first, last] = [isSwap ? gap + head : gap, 1 - gap - head];
  const shaft = pathThrough(
    Array.from({ length: SHAFT_POINTS }, (_, step) =>
      curve.getPointAt(first + ((last - first) * step) / (SHAFT_POINTS - 1)),
    ),
  );
  const layer = (name: string, extra: number): JSX.Element => (
    <g class={name}>
      <path
        class="shaft"
        d={shaft}
        stroke-width={weight + extra}
        stroke-dasharray={isDotted ? `0 ${2 * weight}` : "none"}
      />
      <path d={heads} stroke-width={extra} />
    </g>
  );
  return (
    <g class={isLight ? "arrow light" : "arrow"}>
      {layer("edging", 0.75 * weight)}
      {layer("ink", 0)}
    </g>
  );
}

function pathThrough(points: readonly Vector2[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(" ")}`;
}

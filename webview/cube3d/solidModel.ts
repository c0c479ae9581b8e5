import {
  BufferGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  QuadraticBezierCurve3,
  Triangle,
  Vector3,
} from "three";
import type { Facet, Sweep } from "../../core/puzzle/index.js";
import { directionOf } from "./camera.js";
import { createHintMaterial, PLASTIC } from "./model.js";
import { HOME_ORBIT } from "./orbit.js";

type Outline = readonly Vector3[];

/** A convex outline in one colour. */
type Tile = readonly [outline: Outline, colour: Color];

/** The farthest corners of the puzzle and of its hints. Both are just inside what the camera frames. */
const [RADIUS, HINT_RADIUS] = [1.9, 2.44];
const STICKER_LIFT = 0.003;
/** As fractions of the side of a square as large as the average sticker. */
const [STICKER_INSET, HINT_INSET, HINT_RIM, ROUNDING] = [0.055, 0.12, 0.025, 0.13];

/** A facet in the scene. Bare plastic has no sticker. */
interface Surface {
  readonly place: number;
  readonly outline: Outline;
  readonly paint: (Record<"sticker" | "hint" | "rim", Outline> & { readonly colour: Color }) | undefined;
}

/** The meshes of any puzzle but a cube. It has few stickers, so each turn rebuilds them. */
export class SolidModel {
  readonly object = new Group();
  private readonly scale: number;
  /** The side of a square as large as the average sticker. */
  private readonly pitch: number;
  private readonly bodyMaterial = new MeshLambertMaterial({ vertexColors: true, side: DoubleSide });
  private readonly hintMaterial = createHintMaterial();
  private readonly still = this.createPart();
  private readonly turning = this.createPart();
  private surfaces: readonly Surface[] = [];
  private sweep: Sweep | undefined;

  /** The facets may be those of any state. */
  constructor(facets: readonly Facet[]) {
    this.scale =
      RADIUS / Math.max(...facets.flatMap(({ outline }) => outline.map((corner) => Math.hypot(...corner))));
    const stickers = facets.filter(({ colour }) => colour).map((facet) => this.outlineOf(facet));
    const area = stickers.flatMap(triangulate).reduce((total, triangle) => total + triangle.getArea(), 0);
    this.pitch = Math.sqrt(area / stickers.length);
    const both = new Group().add(this.still.group, this.turning.group);
    this.object.add(hasInside(facets) ? both : both.rotateY(findHomeYaw(stickers.flat())));
  }

  paint(facets: readonly Facet[]): void {
    const { scale, pitch } = this;
    const hintLift = Math.sqrt(scale ** 2 + HINT_RADIUS ** 2 - RADIUS ** 2) - scale;
    this.surfaces = facets.map((facet) => {
      const outline = this.outlineOf(facet);
      const paint =
        facet.colour === undefined
          ? undefined
          : {
              colour: new Color(facet.colour),
              sticker: shapeTile(outline, pitch, STICKER_INSET, STICKER_LIFT),
              hint: shapeTile(outline, pitch, HINT_INSET, hintLift - STICKER_LIFT),
              rim: shapeTile(outline, pitch, HINT_INSET - HINT_RIM, hintLift),
            };
      return { place: facet.place, outline, paint };
    });
    this.rebuild();
  }

  showHints(visible: boolean): void {
    this.hintMaterial.visible = visible;
  }

  twist(sweep?: Sweep): void {
    const isSameLayer = sweep?.places.join() === this.sweep?.places.join();
    this.sweep = sweep;
    if (!isSameLayer) this.rebuild();
    if (sweep) this.turning.group.setRotationFromAxisAngle(new Vector3(...sweep.axis), sweep.angle);
  }

  dispose(): void {
    this.object.removeFromParent();
    for (const { body, hints } of [this.still, this.turning])
      for (const each of [body, hints]) each.dispose();
    this.bodyMaterial.dispose();
    this.hintMaterial.dispose();
  }

  private outlineOf({ outline }: Facet): Outline {
    return outline.map((corner) => new Vector3(...corner).multiplyScalar(this.scale)).reverse();
  }

  private createPart(): { group: Group; body: BufferGeometry; hints: BufferGeometry } {
    const [body, hints] = [new BufferGeometry(), new BufferGeometry()];
    return {
      body,
      hints,
      group: new Group().add(new Mesh(body, this.bodyMaterial), new Mesh(hints, this.hintMaterial)),
    };
  }

  private rebuild(): void {
    const turns = new Set(this.sweep?.places);
    const isHollow = this.surfaces.every(({ paint }) => paint);
    const axis = isHollow && this.sweep && new Vector3(...this.sweep.axis);
    const plastic = new Color(PLASTIC);
    for (const part of [this.still, this.turning]) {
      const [body, hints]: [Tile[], Tile[]] = [[], []];
      for (const { place, outline, paint } of this.surfaces) {
        if (turns.has(place) !== (part === this.turning)) continue;
        for (const shape of [outline, ...(axis ? capCuts(outline, axis) : [])]) body.push([shape, plastic]);
        if (!paint) continue;
        const { colour, sticker, hint, rim } = paint;
        body.push([sticker, colour]);
        hints.push([hint, colour], [rim, colour.clone().multiplyScalar(0.35)]);
      }
      fill(part.body, body);
      fill(part.hints, hints);
    }
  }
}

/** Whether the pieces are whole solids, as they must be on a puzzle that changes its shape. */
function hasInside(facets: readonly Facet[]): boolean {
  return facets.some(({ colour }) => colour === undefined);
}

/** Wedges from the axis to each edge that lies square to it. Together they close the cuts that a turn opens. */
function capCuts(outline: Outline, axis: Vector3): Outline[] {
  return outline.flatMap((corner, index) => {
    const previous = outline.at(index - 1)!;
    const isLevel = Math.abs(corner.dot(axis) - previous.dot(axis)) < 1e-6;
    return isLevel ? [[previous, corner, corner.clone().projectOnVector(axis)]] : [];
  });
}

/** Shrinks an outline, rounds its corners and lifts it off its face. */
function shapeTile(outline: Outline, pitch: number, inset: number, lift: number): Outline {
  const normal = triangulate(outline)[0]!.getNormal(new Vector3());
  return outline.flatMap((corner, index) => {
    const back = outline
      .at(index - 1)!
      .clone()
      .sub(corner)
      .normalize();
    const ahead = outline[(index + 1) % outline.length]!.clone().sub(corner).normalize();
    const tip = corner
      .clone()
      .addScaledVector(back.clone().add(ahead), (inset * pitch) / Math.sin(back.angleTo(ahead)))
      .addScaledVector(normal, lift);
    const along = (edge: Vector3): Vector3 => tip.clone().addScaledVector(edge, ROUNDING * pitch);
    return new QuadraticBezierCurve3(along(back), tip, along(ahead)).getPoints(3);
  });
}

/** The turn about y that makes the home view look just short of the nearest corner, as it does on a cube. */
function findHomeYaw(points: Outline): number {
  const eye = directionOf(HOME_ORBIT);
  const { x, z } = points.reduce((a, b) => (b.dot(eye) > a.dot(eye) ? b : a));
  return MathUtils.degToRad(HOME_ORBIT.longitude) - 0.75 * Math.atan2(x, z);
}

function triangulate(outline: Outline): Triangle[] {
  return outline.slice(2).map((corner, index) => new Triangle(outline[0], outline[index + 1], corner));
}

function fill(geometry: BufferGeometry, tiles: readonly Tile[]): void {
  const [positions, colours]: [number[], number[]] = [[], []];
  for (const [outline, colour] of tiles) {
    for (const { x, y, z } of triangulate(outline).flatMap(({ a, b, c }) => [a, b, c])) {
      positions.push(x, y, z);
      colours.push(colour.r, colour.g, colour.b);
    }
  }
  // Frees the old buffers on the graphics card.
  geometry.dispose();
  geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
  geometry.setAttribute("color", new Float32BufferAttribute(colours, 3));
  geometry.deleteAttribute("normal").computeVertexNormals();
  geometry.computeBoundingSphere();
}

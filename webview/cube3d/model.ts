import {
  BackSide,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Color,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  Shape,
  ShapeGeometry,
  Vector3,
  type Material,
  type TypedArray,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { FACE_FRAMES, type Cube, type Sticker, type Turn, type Vector } from "../../core/puzzle/index.js";

/** How far from the centre the hint stickers float, when the faces are at 1. */
export const HINT_DISTANCE = 2;

const NO_TWIST: Turn = { axis: 0, first: 0, last: 0, amount: 0 };
/** On the same scale as `HINT_DISTANCE`. A smaller lift causes z-fighting with the plastic. */
const STICKER_LIFT = 0.002;
export const PLASTIC = 0x141518;
/** Beyond this, the rounded edges of pieces are too small to see, and the core alone is the body. */
const MAX_SIZE_WITH_PIECES = 9;

/** The meshes of one size of cube, with its faces at ±1. */
export class CubeModel {
  readonly object = new Group();
  private readonly pieces: MeshBatch | undefined;
  private readonly stickers: MeshBatch;
  private readonly hints: MeshBatch;
  /** Fills the hollow behind the pieces: a block for the twisted layers and one on either side of them. */
  private readonly core = new InstancedMesh(new BoxGeometry(), new MeshBasicMaterial({ color: 0x0c0c0e }), 3);
  private twistedLayers = "";

  constructor(readonly cube: Cube) {
    const { size, stickers } = cube;
    this.pieces = size <= MAX_SIZE_WITH_PIECES ? createPieces(cube) : undefined;
    this.stickers = new MeshBatch(
      stickerShape(size),
      new MeshLambertMaterial({ vertexColors: true }),
      stickers.map((sticker) => placeAbove(sticker, STICKER_LIFT * size)),
    );
    this.hints = new MeshBatch(
      hintShape(size),
      createHintMaterial(),
      stickers.map((sticker) => placeAbove(sticker, (HINT_DISTANCE - 1) * size)),
    );
    this.core.frustumCulled = false;
    // The core is drawn last, so that the depth test discards nearly all of it before shading.
    this.core.renderOrder = 1;
    this.object.add(...this.parts.map(({ object }) => object), this.core).scale.setScalar(1 / size);
  }

  /** A CSS colour for each place. */
  paint(colours: readonly string[]): void {
    const parsed = new Map([...new Set(colours)].map((colour) => [colour, new Color(colour)]));
    const byPlace = colours.map((colour) => parsed.get(colour)!);
    this.stickers.paint(byPlace);
    this.hints.paint(byPlace);
  }

  showHints(visible: boolean): void {
    this.hints.object.visible = visible;
  }

  twist(turn = NO_TWIST): void {
    const { axis, first, last, amount } = turn;
    const spin = new Matrix4().makeRotationAxis(new Vector3().setComponent(axis, 1), (-amount * Math.PI) / 2);
    const turns = (piece: Vector): boolean => {
      const layer = this.cube.layerOf(piece, axis);
      return layer >= first && layer <= last;
    };
    const layers = `${axis} ${first} ${last}`;
    for (const part of this.parts) {
      if (layers !== this.twistedLayers) part.split(turns);
      part.turning.setRotationFromMatrix(spin);
    }
    this.twistedLayers = layers;
    this.core.setMatrixAt(0, this.coreBlock({ axis, first: 0, last: first - 1 }));
    this.core.setMatrixAt(1, this.coreBlock(turn).premultiply(spin));
    this.core.setMatrixAt(2, this.coreBlock({ axis, first: last + 1, last: this.cube.size - 1 }));
    this.core.instanceMatrix.needsUpdate = true;
  }

  dispose(): void {
    this.object.removeFromParent();
    for (const each of [...this.parts, this.core.geometry, this.core.material, this.core]) each.dispose();
  }

  private get parts(): MeshBatch[] {
    return [this.stickers, this.pieces, this.hints].filter((part) => part !== undefined);
  }

  private coreBlock({ axis, first, last }: Omit<Turn, "amount">): Matrix4 {
    if (first > last) return new Matrix4().makeScale(0, 0, 0);
    const { size } = this.cube;
    const reach = this.pieces ? size - 0.4 : size;
    const near = Math.min(reach, size - 2 * first - 0.02);
    const far = Math.max(-reach, size - 2 * (last + 1) + 0.02);
    return new Matrix4()
      .scale(new Vector3().setScalar(2 * reach).setComponent(axis, near - far))
      .setPosition(new Vector3().setComponent(axis, (near + far) / 2));
  }
}

/** Seen only from behind, a hint shows exactly when its face is turned away. */
export function createHintMaterial(): Material {
  return new MeshBasicMaterial({ side: BackSide, vertexColors: true, transparent: true, opacity: 0.75 });
}

function createPieces({ size, stickers }: Cube): MeshBatch {
  const pieces = new Map(stickers.map(({ piece }) => [piece.join(), piece]));
  return new MeshBatch(
    pieceShape(size),
    new MeshPhongMaterial({ color: PLASTIC, specular: 0x46464c, shininess: 18 }),
    [...pieces.values()].map((piece) => ({ piece, placement: new Matrix4().setPosition(...piece) })),
  );
}

/** Places a flat shape `height` above a sticker's piece, facing out. */
function placeAbove({ face, piece, normal }: Sticker, height: number): BatchItem {
  const { right, down } = FACE_FRAMES[face];
  const out = new Vector3(...normal);
  const placement = new Matrix4()
    .makeBasis(new Vector3(...right), new Vector3(...down).negate(), out)
    .setPosition(new Vector3(...piece).addScaledVector(out, 1 + height));
  return { piece, placement };
}

// A piece is 2 wide, as in the cube model. Curves get fewer segments as pieces get smaller on screen.

function pieceShape(size: number): BufferGeometry {
  return mergeVertices(new RoundedBoxGeometry(2, 2, 2, size > 4 ? 1 : 3, 0.11).deleteAttribute("uv"));
}

export function stickerShape(size: number): BufferGeometry {
  return setBrightness(new ShapeGeometry(roundedSquare(0.84, 0.22), cornerSegments(size)), 1);
}

/** Its darker rim keeps a white hint visible on a white page. */
function hintShape(size: number): BufferGeometry {
  const centre = roundedSquare(0.7, 0.17);
  const rimWidth = Math.min(0.12, 0.014 * size);
  const rim = roundedSquare(0.7 + rimWidth, 0.17 + rimWidth);
  rim.holes.push(centre);
  return mergeGeometries([
    setBrightness(new ShapeGeometry(centre, cornerSegments(size)), 1),
    setBrightness(new ShapeGeometry(rim, cornerSegments(size)), 0.35),
  ]);
}

function cornerSegments(size: number): number {
  return Math.max(1, Math.round(9 / size));
}

function roundedSquare(halfWidth: number, radius: number): Shape {
  const offset = halfWidth - radius;
  const quarter = Math.PI / 2;
  return new Shape()
    .absarc(offset, offset, radius, 0, quarter)
    .absarc(-offset, offset, radius, quarter, 2 * quarter)
    .absarc(-offset, -offset, radius, 2 * quarter, 3 * quarter)
    .absarc(offset, -offset, radius, 3 * quarter, 4 * quarter);
}

function setBrightness(shape: BufferGeometry, brightness: number): BufferGeometry {
  const channels = new Float32Array(3 * shape.getAttribute("position").count).fill(brightness);
  return shape.setAttribute("color", new BufferAttribute(channels, 3));
}

interface BatchItem {
  /** The piece that this copy turns with. */
  readonly piece: Vector;
  readonly placement: Matrix4;
}

/**
 * Many copies of one indexed shape, as two meshes: those that stand still and those that turn. Instancing would
 * be shorter, but is slower where WebGL runs without a graphics card.
 */
class MeshBatch {
  readonly object = new Group();
  readonly turning: Mesh;
  private readonly still: Mesh;
  private readonly triangles: TypedArray;

  constructor(
    private readonly shape: BufferGeometry,
    private readonly material: Material,
    private readonly copies: readonly BatchItem[],
  ) {
    const all = mergeGeometries(
      copies.map(({ placement }) => new BufferGeometry().copy(shape).applyMatrix4(placement)),
    );
    const twin = new BufferGeometry().setIndex(all.index);
    twin.attributes = all.attributes;
    this.triangles = all.index!.array.slice();
    this.still = new Mesh(all, material);
    this.turning = new Mesh(twin, material);
    this.object.add(this.still, this.turning);
  }

  /** Tints each copy of a shape that has vertex colours. */
  paint(colours: readonly Color[]): void {
    const shades = this.shape.getAttribute("color");
    const painted = this.still.geometry.getAttribute("color");
    colours.forEach(({ r, g, b }, copy) => {
      for (let vertex = 0; vertex < shades.count; vertex++) {
        const shade = shades.getX(vertex);
        painted.setXYZ(copy * shades.count + vertex, r * shade, g * shade, b * shade);
      }
    });
    painted.needsUpdate = true;
  }

  /** Sorts the shared triangles: still ones to the front, turning ones to the back. */
  split(turns: (piece: Vector) => boolean): void {
    const index = this.still.geometry.index!;
    const { count } = this.shape.index!;
    let [front, back] = [0, index.count];
    this.copies.forEach(({ piece }, copy) => {
      const triangles = this.triangles.subarray(copy * count, (copy + 1) * count);
      if (turns(piece)) {
        back -= count;
        index.set(triangles, back);
      } else {
        index.set(triangles, front);
        front += count;
      }
    });
    index.needsUpdate = true;
    this.still.geometry.setDrawRange(0, front);
    this.turning.geometry.setDrawRange(front, index.count - front);
  }

  dispose(): void {
    this.still.geometry.dispose();
    this.turning.geometry.dispose();
    this.material.dispose();
  }
}

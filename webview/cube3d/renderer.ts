import { AmbientLight, DirectionalLight, PerspectiveCamera, Scene, WebGLRenderer, type Group } from "three";
import { Cube, type Facet, type Geometry, type Sweep, type Turn } from "../../core/puzzle/index.js";
import { IDENTITY_ROTATION, type Quaternion } from "../../core/smartcube/index.js";
import { aimCamera, CAMERA_DISTANCE, type CameraSetup } from "./camera.js";
import { CubeModel } from "./model.js";
import { SolidModel } from "./solidModel.js";

export interface Frame extends CameraSetup {
  readonly shape: Cube | Geometry;
  /** A CSS colour for each place of a cube, or the facets of a geometry in CSS colours. */
  readonly colours: readonly string[] | readonly Facet[];
  /** A `Turn` of a cube, or a `Sweep` of a geometry. */
  readonly twist: Turn | Sweep | undefined;
  readonly tilt?: Quaternion | undefined;
}

interface PuzzleModel {
  readonly object: Group;
  paint(colours: Frame["colours"]): void;
  twist(twist: Frame["twist"]): void;
  showHints(visible: boolean): void;
  dispose(): void;
}

/** Draws a puzzle on demand. There is no render loop. */
export class PuzzleRenderer {
  /** Returns undefined if WebGL is unavailable. */
  static on(canvas: HTMLCanvasElement): PuzzleRenderer | undefined {
    const context = canvas.getContext("webgl2", {
      antialias: true,
      alpha: true,
      powerPreference: "low-power",
    });
    return context ? new PuzzleRenderer(new WebGLRenderer({ canvas, context, alpha: true })) : undefined;
  }

  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private model: PuzzleModel | undefined;
  private drawn: Frame | undefined;

  private constructor(private readonly webgl: WebGLRenderer) {
    // An intensity of π shows a colour as it is. The lamp travels with the camera, so no side is ever dark.
    const lamp = new DirectionalLight(0xffffff, 0.36 * Math.PI);
    lamp.position.set(-0.15 * CAMERA_DISTANCE, 0.7 * CAMERA_DISTANCE, 0);
    this.scene.add(new AmbientLight(0xffffff, 0.72 * Math.PI), this.camera.add(lamp));
  }

  draw(frame: Frame): void {
    const { shape, colours, twist, tilt = IDENTITY_ROTATION, hints, viewport } = frame;
    const drawn = this.drawn?.shape === shape ? this.drawn : undefined;
    const model = drawn ? this.model! : this.replaceModel(frame);
    if (drawn?.colours !== colours) model.paint(colours);
    if (!drawn || drawn.twist !== twist) model.twist(twist);
    if (drawn?.viewport !== viewport) {
      this.webgl.setDrawingBufferSize(viewport.width, viewport.height, viewport.pixelRatio);
    }
    model.object.quaternion.set(...tilt);
    model.showHints(hints);
    aimCamera(this.camera, frame);
    this.webgl.render(this.scene, this.camera);
    this.drawn = frame;
  }

  dispose(): void {
    this.model?.dispose();
    this.webgl.dispose();
  }

  private replaceModel({ shape, colours }: Frame): PuzzleModel {
    this.model?.dispose();
    this.model = shape instanceof Cube ? new CubeModel(shape) : new SolidModel(colours as readonly Facet[]);
    this.scene.add(this.model.object);
    return this.model;
  }
}

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { drawNet, type Paint, type Palette, type Scene } from "../../core/picture/index.js";
import { IconButton } from "../ui/controls.js";
import { ARROW_STEPS } from "../ui/keys.js";
import type { Pose } from "../ui/player/motion.js";
import { svgDataUrl } from "../ui/png.js";
import { CubeArrows, NetArrows, type StickerArrow } from "./arrows.js";
import type { Viewport } from "./camera.js";
import { HOME_ORBIT, rotateOrbit, type Orbit } from "./orbit.js";
import { PuzzleRenderer, type Frame } from "./renderer.js";
import "./cubeView.css";

export interface CubeViewProps {
  /** What the cube shows, for screen readers. */
  readonly label: string;
  readonly pose: Pose;
  /** Indexed by home place, as from `paintsByHome`. */
  readonly paints: readonly Paint[];
  readonly palette: Palette;
  readonly hints: boolean;
  readonly arrows?: readonly StickerArrow[];
  readonly orbit: Orbit;
  readonly onOrbit: (orbit: Orbit) => void;
}

export function CubeView({ pose, paints, palette, arrows = [], ...view }: CubeViewProps): JSX.Element {
  const { state, twist, tilt } = pose;
  const { cube } = state;
  const { orbit, hints } = view;
  const placed = useMemo(() => state.stickers.map((home) => paints[home]!), [state, paints]);
  const colours = useMemo(() => placed.map((paint) => palette[paint]), [placed, palette]);
  return (
    <PuzzleView
      {...view}
      {...{ colours, twist, tilt }}
      shape={cube}
      overlay={(viewport) =>
        arrows.length > 0 && <CubeArrows {...{ cube, arrows, orbit, hints, viewport }} />
      }
      fallback={({ width }) => <Net {...{ cube, palette, arrows }} paints={placed} size={width} />}
    />
  );
}

interface PuzzleViewProps extends Omit<Frame, "viewport">, Pick<CubeViewProps, "label" | "onOrbit"> {
  readonly overlay?: (viewport: Viewport) => ComponentChildren;
  /** Replaces the canvas when WebGL is unavailable. */
  readonly fallback: (viewport: Viewport) => ComponentChildren;
}

/** A puzzle that fills its parent and redraws only when a prop changes. */
export function PuzzleView({ label, onOrbit, overlay, fallback, ...frame }: PuzzleViewProps): JSX.Element {
  const { shape, colours, twist, tilt, orbit, hints } = frame;
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRenderer(canvas);
  const viewport = useViewport(canvas);
  const controls = useOrbitControls(orbit, onOrbit);
  useLayoutEffect(() => {
    if (viewport) renderer?.draw({ ...frame, viewport });
  }, [renderer, shape, colours, twist, tilt, orbit, hints, viewport]);

  return (
    <div class="cube-view" role="img" aria-label={label} tabIndex={0} {...(renderer && controls)}>
      <canvas ref={canvas} style={{ visibility: renderer ? "visible" : "hidden" }} />
      {viewport && (renderer ? overlay : fallback)?.(viewport)}
    </div>
  );
}

/** Shown only while the view is turned away from home. */
export function ResetViewButton({
  orbit,
  onOrbit,
}: Pick<CubeViewProps, "orbit" | "onOrbit">): JSX.Element | null {
  if (orbit.longitude === HOME_ORBIT.longitude && orbit.latitude === HOME_ORBIT.latitude) return null;
  return (
    <IconButton icon="home" label="Reset the view" keys="Shift+Home" onClick={() => onOrbit(HOME_ORBIT)} />
  );
}

export function NetImage({ svg }: { readonly svg: string }): JSX.Element {
  return <img class="net" src={svgDataUrl(svg)} alt="" draggable={false} />;
}

function Net({ arrows, ...scene }: Scene & { readonly arrows: readonly StickerArrow[] }): JSX.Element {
  const svg = useMemo(() => drawNet(scene), [scene.paints, scene.palette, scene.size]);
  return (
    <>
      <NetImage svg={svg} />
      {arrows.length > 0 && <NetArrows cube={scene.cube} arrows={arrows} net={svg} />}
    </>
  );
}

/** Undefined without WebGL, or while the context is lost. */
function useRenderer(canvas: RefObject<HTMLCanvasElement | null>): PuzzleRenderer | undefined {
  const [renderer, setRenderer] = useState<PuzzleRenderer>();
  useLayoutEffect(() => {
    const element = canvas.current!;
    const made = PuzzleRenderer.on(element);
    setRenderer(made);
    element.addEventListener("webglcontextlost", () => setRenderer(undefined));
    element.addEventListener("webglcontextrestored", () => setRenderer(made));
    return () => made?.dispose();
  }, []);
  return renderer;
}

function useViewport(canvas: RefObject<HTMLCanvasElement | null>): Viewport | undefined {
  const [viewport, setViewport] = useState<Viewport>();
  useLayoutEffect(() => {
    const element = canvas.current!;
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0 && height > 0) setViewport({ width, height, pixelRatio: devicePixelRatio });
    });
    // Device pixels also change with the zoom and the monitor. Safari cannot watch them.
    const watchesPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(element, { box: watchesPixels ? "device-pixel-content-box" : "content-box" });
    return () => observer.disconnect();
  }, []);
  return viewport;
}

const DEGREES_PER_PIXEL = 0.5;
/** The drag that an arrow key stands for. */
const PIXELS_PER_KEY = 30;

/** Handlers for looking around: drag or Shift with an arrow, and double-click or Shift+Home to go back. */
function useOrbitControls(orbit: Orbit, onOrbit: (orbit: Orbit) => void): JSX.IntrinsicElements["div"] {
  const lastPointer = useRef<PointerEvent | undefined>(undefined);
  const orbitAtPress = useRef(orbit);
  const drag = (x: number, y: number): void =>
    onOrbit(rotateOrbit(orbit, -x * DEGREES_PER_PIXEL, y * DEGREES_PER_PIXEL));

  return {
    onPointerDown(event): void {
      if (event.button !== 0 || lastPointer.current) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      lastPointer.current = event;
      orbitAtPress.current = orbit;
    },
    onPointerMove(event): void {
      const last = lastPointer.current;
      if (last?.pointerId !== event.pointerId) return;
      lastPointer.current = event;
      drag(event.clientX - last.clientX, event.clientY - last.clientY);
    },
    // The browser has taken the drag to scroll the page.
    onPointerCancel: () => onOrbit(orbitAtPress.current),
    onLostPointerCapture: () => (lastPointer.current = undefined),
    onDblClick: () => onOrbit(HOME_ORBIT),
    onKeyDown(event): void {
      const push = ARROW_STEPS[event.key];
      if (!event.shiftKey || (!push && event.key !== "Home")) return;
      event.preventDefault();
      if (push) drag(push[0] * PIXELS_PER_KEY, push[1] * PIXELS_PER_KEY);
      else onOrbit(HOME_ORBIT);
    },
  };
}

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cycles } from "../../core/analysis/index.js";
import { cssColour, drawIsometric, drawState, type Palette } from "../../core/picture/index.js";
import type { CubeState, Hold } from "../../core/puzzle/index.js";
import { CubeView, NetImage, PuzzleView, ResetViewButton } from "../cube3d/cubeView.js";
import { paintsByHome } from "../cube3d/paints.js";
import { solidPoseOf, type SolidPose } from "../cube3d/solidPose.js";
import { useReducedMotion } from "../ui/hooks.js";
import { PictureActions } from "../ui/pictureActions.js";
import { poseOf, type Motion } from "../ui/player/motion.js";
import { isCubeState, type SolidState } from "../ui/player/timeline.js";
import { arrowsOf } from "./analysis/arrows.js";
import { stateShown } from "./model.js";
import { chosenMask, type PartProps } from "./options.js";

interface StageProps extends PartProps {
  readonly hold: Hold;
  readonly palette: Palette;
  /** The cycles to draw as arrows. */
  readonly cycles: Cycles | undefined;
  /** Shown over a corner of the puzzle. */
  readonly children: ComponentChildren;
}

const PICTURE_SIZE = 300;
const FLAT_SIZE = 600;

export function PreviewStage(props: StageProps): JSX.Element {
  return isCubeState(props.model.subject) ? <CubeStage {...props} /> : <SolidStage {...props} />;
}

function CubeStage(props: StageProps): JSX.Element {
  const { model, options, hold, palette, cycles, choose } = props;
  const { player, isSwitched } = model;
  const { index, timeline } = player;
  const [subject, motion] = [model.subject as CubeState, player.motion as Motion];
  const { orbit, hints, mask, customMask } = options;
  const reducesMotion = useReducedMotion();
  const pose = useMemo(
    () => (reducesMotion || isSwitched ? { state: stateShown(model) as CubeState } : poseOf(motion)),
    [motion, reducesMotion, isSwitched],
  );
  const focus = options.focuses && mask === "none" ? model.alg?.solve?.focus : undefined;
  const paints = useMemo(
    () => paintsByHome(subject, hold, focus ?? chosenMask(options)),
    [subject, hold, mask, customMask, focus],
  );
  // Cycles use the starting orientation, so the arrows must follow any rotation that the alg ends with.
  const end = index === timeline.moves.length ? motion.state : undefined;
  const arrows = useMemo(
    () => (cycles?.cube === subject.cube ? arrowsOf(cycles, end) : []),
    [cycles, subject, end],
  );
  const picture = (): string => {
    const placed = stateShown(model).stickers.map((home) => paints[home]!);
    const scene = { cube: subject.cube, paints: placed, palette, size: PICTURE_SIZE };
    return drawIsometric(scene, { yaw: orbit.longitude, pitch: orbit.latitude });
  };
  const label = `${subject.cube.name} cube after ${index} of ${timeline.moves.length} moves`;

  return (
    <div class="stage">
      <CubeView
        {...{ label, pose, paints, palette, hints, arrows, orbit }}
        onOrbit={(turned) => choose({ orbit: turned })}
      />
      <StageActions {...props} picture={picture} name="cube" />
    </div>
  );
}

function SolidStage(props: StageProps): JSX.Element {
  const { model, options, hold, palette, choose } = props;
  const { index, timeline } = model.player;
  const { orbit, hints } = options;
  const motion = model.player.motion as Motion<SolidState>;
  const reducesMotion = useReducedMotion();
  const { puzzle, stickers, twist } = useMemo<SolidPose>(
    () => (reducesMotion ? motion.state : solidPoseOf(motion)),
    [motion, reducesMotion],
  );
  const { geometry } = puzzle;
  const colours = useMemo(
    () =>
      (geometry?.facetsOf(stickers, hold) ?? []).map((facet) => ({
        ...facet,
        colour: facet.colour && cssColour(facet.colour, palette),
      })),
    [geometry, stickers, hold, palette],
  );
  const picture = (size = PICTURE_SIZE): string =>
    drawState(puzzle, motion.state.stickers, { view: "net", palette, hold, size });
  const label = `${puzzle.title} after ${index} of ${timeline.moves.length} moves`;

  return (
    <div class="stage">
      {geometry ? (
        <PuzzleView
          {...{ colours, twist, hints, orbit, label }}
          onOrbit={(turned) => choose({ orbit: turned })}
          shape={geometry}
          fallback={({ width }) => <NetImage svg={picture(width)} />}
        />
      ) : (
        <div class="cube-view flat" role="img" aria-label={label}>
          <NetImage svg={picture(FLAT_SIZE)} />
        </div>
      )}
      <StageActions {...props} picture={() => picture()} name={puzzle.name} />
    </div>
  );
}

interface StageActionsProps extends StageProps {
  readonly picture: () => string;
  /** The picture's name when the alg has no label. */
  readonly name: string;
}

function StageActions({ model, options, choose, children, picture, name }: StageActionsProps): JSX.Element {
  return (
    <div class="stage-corner">
      {children}
      <ResetViewButton orbit={options.orbit} onOrbit={(orbit) => choose({ orbit })} />
      <PictureActions svg={picture} name={model.alg?.label ?? name} />
    </div>
  );
}

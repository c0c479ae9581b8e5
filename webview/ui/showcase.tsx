import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawIsometric } from "../../core/picture/index.js";
import { PICTURE_SIZE } from "../../protocol/pictures.js";
import { CubeView, ResetViewButton, type CubeViewProps } from "../cube3d/cubeView.js";
import { HOME_ORBIT } from "../cube3d/orbit.js";
import { PictureActions } from "./pictureActions.js";
import "./showcase.css";

interface ShowcaseProps extends Pick<CubeViewProps, "label" | "pose" | "paints" | "palette"> {
  /** Suggests the name of a saved picture. */
  readonly name: string;
}

/** A cube to look at from any side, and to take a picture of from there. */
export function Showcase({ name, ...shown }: ShowcaseProps): JSX.Element {
  const [orbit, setOrbit] = useState(HOME_ORBIT);

  function picture(): string {
    const { cube, stickers } = shown.pose.state;
    const paints = stickers.map((home) => shown.paints[home]!);
    const scene = { cube, paints, palette: shown.palette, size: PICTURE_SIZE };
    return drawIsometric(scene, { yaw: orbit.longitude, pitch: orbit.latitude });
  }

  return (
    <div class="showcase">
      <CubeView {...shown} hints={false} orbit={orbit} onOrbit={setOrbit} />
      <div class="showcase-corner">
        <PictureActions svg={picture} name={name} />
        <ResetViewButton orbit={orbit} onOrbit={setOrbit} />
      </div>
    </div>
  );
}

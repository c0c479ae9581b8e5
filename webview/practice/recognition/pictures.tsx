import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { definitionOf, type NamedCase, type Recognition, type Sight } from "../../../core/cases/index.js";
import { drawCube } from "../../../core/picture/index.js";
import type { Hold, Sticker } from "../../../core/puzzle/index.js";
import { svgDataUrl } from "../../ui/png.js";
import { usePractice } from "../pageContext.js";

/** Straight at the front right edge, so that both sides are equally plain. */
const ANGLE = { yaw: 45, pitch: 32 };
const ICON_WIDTH = 40;

interface SightProps {
  readonly recognition: Recognition;
  readonly sight: Sight;
  readonly size: number;
  readonly marked?: readonly Sticker[] | undefined;
  /** The user's own hold by default. */
  readonly hold?: Hold;
}

/** A state as a solver sees it. Its text alternative describes the colours, and does not name the case. */
export function SightPicture({ recognition, sight, size, marked = [], hold }: SightProps): JSX.Element {
  const practice = usePractice();
  const svg = drawCube(sight.state, {
    view: "isometric",
    angle: ANGLE,
    mask: recognition.mask,
    hold: hold ?? practice.hold,
    palette: practice.mirror.palette,
    marked: marked.map(({ index }) => index),
    size,
  });
  return (
    <img
      src={svgDataUrl(svg)}
      alt={recognition.describe(sight, recognition.stickers)}
      width={size}
      draggable={false}
    />
  );
}

/** A case's usual picture, for those who do not know it by name. */
export function CaseIcon({ named }: { readonly named: NamedCase }): JSX.Element {
  const {
    hold,
    mirror: { palette },
  } = usePractice();
  const url = useMemo(() => {
    const mask = definitionOf(named.kind).recognisedBy;
    return svgDataUrl(drawCube(named.state, { view: "top", mask, hold, palette, size: ICON_WIDTH }));
  }, [named, hold, palette]);
  return <img src={url} alt="" width={ICON_WIDTH} height={ICON_WIDTH} draggable={false} />;
}

import * as v from "valibot";
import { caseStyleOf, PALETTE_NAMES } from "../../core/picture/index.js";
import { MASK_NAMES, readHold, readMask, WHITE_TOP, type Hold, type Mask } from "../../core/puzzle/index.js";
import { lenientObject, numberBetween, type Infer } from "../../core/util/index.js";
import { PreviewModeSchema } from "../../protocol/preview.js";
import { HandsNameSchema } from "../../protocol/values.js";
import { HOME_ORBIT, MAX_LATITUDE } from "../cube3d/orbit.js";
import { SpeedSchema } from "../ui/player/player.js";
import { isCubeState } from "../ui/player/timeline.js";
import type { PreviewModel } from "./model.js";

/** The state that survives a reload. "Write moves into the sheet" is not saved, so that a stray key cannot edit a file. */
type SavedPreview = Infer<typeof SavedSchema>;
const SavedSchema = lenientObject({
  mode: v.fallback(PreviewModeSchema, "alg"),
  speed: v.fallback(SpeedSchema, 1),
  hold: v.fallback(v.nullable(v.string()), null),
  mask: v.fallback(v.picklist([...MASK_NAMES, "custom"]), "none"),
  customMask: v.fallback(v.string(), ""),
  /** Whether a line of an FMC attempt chooses the mask, where the user has chosen none. */
  focuses: v.fallback(v.boolean(), true),
  palette: v.fallback(v.nullable(v.picklist(PALETTE_NAMES)), null),
  hints: v.fallback(v.boolean(), true),
  orbit: v.fallback(
    v.object({ longitude: numberBetween(-360, 360), latitude: numberBetween(-MAX_LATITUDE, MAX_LATITUDE) }),
    HOME_ORBIT,
  ),
  drawer: v.fallback(v.nullable(v.picklist(["keyboard", "appearance"])), null),
  analysis: v.fallback(v.boolean(), false),
  arrows: v.fallback(v.boolean(), true),
  hands: v.fallback(v.nullable(HandsNameSchema), null),
});

/** What the user chose in the panel. `null` leaves the choice to the sheet or the settings. */
export type PreviewOptions = Omit<SavedPreview, "mode" | "speed">;

/** What each part of the preview shows and changes. */
export interface PartProps {
  readonly model: PreviewModel;
  readonly update: (change: (model: PreviewModel) => PreviewModel) => void;
  readonly options: PreviewOptions;
  readonly choose: (change: Partial<PreviewOptions>) => void;
}

/** Whatever is missing or malformed takes its default. */
export function readPreviewState(saved: unknown): SavedPreview {
  return v.parse(SavedSchema, saved);
}

/** The sheet's `@hold`, or else a default. Only case mode picks it by case, or colours would flip during typing. */
export function defaultHold({ alg, mode, subject }: Pick<PreviewModel, "alg" | "mode" | "subject">): Hold {
  return (
    readHold(alg?.hold ?? "") ??
    (mode === "case" && !alg?.solve && isCubeState(subject) ? caseStyleOf(subject).hold : WHITE_TOP)
  );
}

export function chosenMask({ mask, customMask }: PreviewOptions): Mask {
  return mask === "custom" ? (readMask(customMask) ?? "none") : mask;
}

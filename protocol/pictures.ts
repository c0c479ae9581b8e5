import * as v from "valibot";
import { tagged, type Infer } from "../core/util/index.js";

export const PICTURE_FORMATS = ["png", "svg"] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** The width in pixels of an SVG that is saved or copied. */
export const PICTURE_SIZE = 512;

/** Any page may send this message. `openPage` handles it, so no panel's own protocol lists it. */
export type SavePicture = Infer<typeof SavePictureSchema>;
export const SavePictureSchema = tagged("savePicture", {
  /** Suggests the file's name. */
  name: v.string(),
  format: v.picklist(PICTURE_FORMATS),
  /** The text of an SVG, or a PNG in base 64. */
  data: v.string(),
});

/** The extension host cannot render or copy a PNG, so it asks a temporary webview to. */
export type ToPicture = Infer<typeof ToPictureSchema>;
export const ToPictureSchema = tagged("picture", { svg: v.string(), task: v.picklist(["copy", "draw"]) });

export type FromPicture = Infer<typeof FromPictureSchema>;
export const FromPictureSchema = v.variant("type", [
  tagged("ready"),
  tagged("copied"),
  tagged("drawn", { png: v.string() }),
]);

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decode, encode } from "fast-png";
import { root } from "./project.js";

/** A launcher may crop a maskable icon to a circle of 80% of its width, which must hold the brackets. */
const MASKABLE_MARGIN = 1 / 6;
const APPLE_MARGIN = 1 / 32;

/** The web app's icons. Those with a `purpose` are listed in its manifest. */
export function webAppIcons() {
  const contents = readFileSync(join(root, "media/icon.png"));
  const image = decode(contents);
  return [
    { name: "icon.svg", contents: readFileSync(join(root, "media/sheet.svg")) },
    { name: "icon.png", contents, size: image.width, purpose: "any" },
    { name: "icon-maskable.png", ...onOpaqueSquare(image, MASKABLE_MARGIN), purpose: "maskable" },
    { name: "apple-touch-icon.png", ...onOpaqueSquare(image, APPLE_MARGIN) },
  ];
}

/** Fills the rounded corners and a margin with the icon's background, for systems that cut their own shape. */
function onOpaqueSquare({ width, data }, marginShare) {
  const margin = Math.round(width * marginShare);
  const size = width + 2 * margin;
  const pixelAt = (x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x + 1));
  const background = pixelAt(width >> 1, width >> 5);
  const square = Uint8Array.from({ length: 3 * size * size }, (_, index) => background[index % 3]);
  for (let y = 0; y < width; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = pixelAt(x, y);
      if (pixel[3] === 255) square.set(pixel.subarray(0, 3), 3 * ((y + margin) * size + x + margin));
    }
  }
  return { size, contents: encode({ width: size, height: size, channels: 3, data: square }) };
}

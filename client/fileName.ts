const MAX_LENGTH = 60;
const RESERVED_BY_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;

/** Turns any label into a file name that is valid on every system and has no path separators. */
export function fileNameFor(label: string, extension: string): string {
  const words = label.replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}+]+/gu) ?? ["cube"];
  const stem = Array.from(words.join("-")).slice(0, MAX_LENGTH).join("");
  return `${stem}${RESERVED_BY_WINDOWS.test(stem) ? "-cube" : ""}.${extension}`;
}

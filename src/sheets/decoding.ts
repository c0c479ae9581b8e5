/** What a decoder puts in the place of bytes that it cannot read. */
export const REPLACEMENT_CHARACTER = "\ufffd";

/** Whether the text has replacement characters that its file lacks. Saving would write them over the file's own bytes. */
export function isDecodedLossily(text: string, file: Uint8Array): boolean {
  const inText = text.split(REPLACEMENT_CHARACTER).length - 1;
  const inFile = file.filter(
    (byte, at) => byte === 0xef && file[at + 1] === 0xbf && file[at + 2] === 0xbd,
  ).length;
  return inText > inFile;
}

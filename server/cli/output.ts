export function printLine(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`warning: ${printable(message)}\n`);
}

/** Users' text on a terminal stays text: control characters could move the cursor or rename the window. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

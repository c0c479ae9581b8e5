import type { Field, Token } from "./field.js";

/** Each name before a line's colon, with the number after it. */
export function* readAmountLines(
  field: Field,
  most: number,
  { names, amount, example }: Readonly<Record<"names" | "amount" | "example", string>>,
): Generator<[Token, number]> {
  for (const line of field.lines()) {
    const [before] = field.tokens(/^[^:]+(?=:)/g, line);
    const [written] = field.tokens(/(?=[^\s:])(?<=:\s*)[^:]+$/g, line);
    if (!before || !written) {
      field.report(`A line is ${names}, a colon and a ${amount}, as in “${example}”.`, line);
      continue;
    }
    const value = /^(?:\d+(?:\.\d*)?|\.\d+)$/.test(written.text) ? Number(written.text) : Infinity;
    if (value > most) field.report(`A ${amount} is a number from 0 to ${most}.`, written);
    for (const token of field.tokens(/[^\s,]+/g, before)) yield [token, value];
  }
}

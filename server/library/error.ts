/** Bad input, or a search that could not be done. Any other exception is a bug. */
export class AlgsmithError extends Error {
  override readonly name = "AlgsmithError";
}

export function refuse(message: string): never {
  throw new AlgsmithError(message);
}

/** For callers without types, whose misspelt choice would otherwise be ignored. */
export function checkChoice(option: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    refuse(`${option} is “${value}”, and must be one of ${choices.join(", ")}.`);
}

export function checkInteger(option: string, value: number | undefined, least: number, most: number): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= least && value <= most))
    refuse(`${option} is ${value}, and must be a whole number from ${least} to ${most}.`);
}

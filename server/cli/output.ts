// What the command line prints, and its exit codes.

import { AlgsmithError } from "../../core/util/index.js";
import { describeFileError } from "../platform/node/fileErrors.js";

export interface JsonOption {
  readonly json?: boolean;
}

export function printLine(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`warning: ${printable(message)}\n`);
}

/** Replaces control characters, which on a terminal could move the cursor or rename the window. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

export const EXIT = { ok: 0, problemsFound: 1, wrongCall: 2, interrupted: 130 } as const;

export function exitCodeOf({ code }: AlgsmithError): number {
  if (code === "invalid") return EXIT.problemsFound;
  return code === "interrupted" ? EXIT.interrupted : EXIT.wrongCall;
}

/** Prints an expected error as one line with no stack trace, and sets the exit code. */
export function reportFailure(error: AlgsmithError): void {
  process.stderr.write(`error: ${printable(error.message)}\n`);
  raiseExitCode(exitCodeOf(error));
}

export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

/** Throws for a command that was called wrongly. */
export function refuseCall(message: string): never {
  throw new AlgsmithError(message, "usage");
}

/** `cause` is an error, or the reason in words. */
export function fileFailure(verb: "read" | "write", path: string, cause: unknown): AlgsmithError {
  const reason = typeof cause === "string" ? cause : describeFileError(cause);
  return new AlgsmithError(`cannot ${verb} ${path}: ${reason}`, "usage");
}

// The one way to fail. A function whose caller is expected to carry on returns a `Result`. Where the whole operation
// has to stop, it throws an `AlgsmithError`. Any other exception is a bug.

export type ErrorCode = (typeof ERROR_CODES)[number];
export const ERROR_CODES = [
  // The input is malformed, or asks for what cannot be done.
  "invalid",
  // The input is past a stated limit.
  "limit",
  // A file was written by a later version.
  "newer-format",
  // The system could not provide something: memory, a file, a process, a device.
  "system",
  // A stored or found alg did not solve its case when it was replayed.
  "wrong-alg",
  // The command line is wrong, or names a file that cannot be used.
  "usage",
  // The user stopped a command before it had anything to show.
  "interrupted",
  // A club does not know the caller.
  "signed-out",
  // A club knows the caller, who may not do this.
  "forbidden",
  // A club has no such thing, or may not show it.
  "not-found",
  // A club's rules refuse this after what has happened, as for a second try at the daily scramble.
  "conflict",
] as const;

/** Plain data, so that it can be sent to another process. */
export interface Failure {
  readonly ok: false;
  readonly code: ErrorCode;
  /** For the user. */
  readonly message: string;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

export class AlgsmithError extends Error {
  override readonly name = "AlgsmithError";

  constructor(
    message: string,
    readonly code: ErrorCode = "invalid",
  ) {
    super(message);
  }
}

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function fail(message: string, code: ErrorCode = "invalid"): Failure {
  return { ok: false, code, message };
}

/** Gives the value, or throws the failure as an `AlgsmithError`. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new AlgsmithError(result.message, result.code);
  return result.value;
}

/** For a `catch`: gives an `AlgsmithError` as a failure, and throws anything else again. */
export function toFailure(error: unknown): Failure {
  if (error instanceof AlgsmithError) return fail(error.message, error.code);
  throw error;
}

/** The reverse of `unwrap`: gives what `work` returns, or the `AlgsmithError` that it throws as a failure. */
export function catchFailure<Value>(work: () => Value): Result<Value> {
  try {
    return ok(work());
  } catch (error) {
    return toFailure(error);
  }
}

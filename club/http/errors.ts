import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { AlgsmithError, type ErrorCode } from "../../core/util/index.js";

export const MAX_BODY_BYTES = 64_000;

const STATUSES: Partial<Record<ErrorCode, number>> = {
  invalid: 400,
  "signed-out": 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  limit: 429,
};

/** Every failure is answered as `{ code, message }`. The cause of the server's own failure goes only to its log. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const send = (status: number, code: ErrorCode, message: string): FastifyReply =>
    reply.status(status).send({ code, message });
  if (error instanceof AlgsmithError && STATUSES[error.code])
    return send(STATUSES[error.code]!, error.code, error.message);
  if (error.statusCode === 413)
    return send(413, "limit", `A request takes at most ${MAX_BODY_BYTES / 1000} kB.`);
  if (error.statusCode === 415) return send(415, "invalid", "A request's body must be application/json.");
  // better-auth's errors have a status too, but those that a member can cause have been reworded by now.
  const isRequestAtFault = error.name !== "APIError" && (error.statusCode ?? 500) < 500;
  if (isRequestAtFault) return send(error.statusCode!, "invalid", error.message);
  console.error(
    `${new Date().toISOString()} ${request.method} ${request.routeOptions.url ?? ""} failed:`,
    error,
  );
  return send(503, "system", "The club could not do that just now. Its log has the cause.");
}

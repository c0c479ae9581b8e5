import cors from "@fastify/cors";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import serveFiles from "@fastify/static";
import swagger from "@fastify/swagger";
import { fastify, type FastifyInstance } from "fastify";
import { AlgsmithError } from "../../core/util/index.js";
import type { Club } from "../context.js";
import { serveApi } from "./api.js";
import { MAX_BODY_BYTES, sendError } from "./errors.js";
import type { RateLimits } from "./rateLimits.js";

export interface AppOptions {
  /** The folder of the web app. */
  readonly webFolder: string;
  /** The addresses of the proxies whose X-Forwarded-For is believed, or false for none. */
  readonly proxies: string | false;
  readonly rateLimits: RateLimits;
}

const REQUEST_TIMEOUT_MS = 30_000;

/** Requests that come before the database is open wait for `getClub`. */
export async function createApp(getClub: () => Promise<Club>, options: AppOptions): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: options.proxies,
    frameworkErrors: (error, request, reply) => void sendError(error, request, reply),
  });
  app.removeContentTypeParser("text/plain");
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => JSON.stringify);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new AlgsmithError("The club has no such page or route.", "not-found");
  });

  await app.register(helmet, {
    // The pages have a policy of their own.
    contentSecurityPolicy: false,
    // With this the pages are cross-origin isolated, and their searches can use threads.
    crossOriginEmbedderPolicy: true,
    strictTransportSecurity: { includeSubDomains: false },
  });
  // For the extension in a browser, which sends a token. Other origins can send no cookie.
  await app.register(cors, { origin: "*", methods: ["GET", "POST", "PUT", "DELETE"], maxAge: 7200 });
  await app.register(rateLimit, { global: false });
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Algsmith club", version: "1" },
      components: {
        securitySchemes: {
          cookie: { type: "apiKey", in: "cookie", name: "algsmith-club.session_token" },
          bearer: { type: "http", scheme: "bearer" },
        },
      },
    },
  });
  serveApi(app, getClub, options.rateLimits);
  app.get("/api/openapi.json", { schema: { hide: true } }, () => app.swagger());
  await app.register(serveFiles, { root: options.webFolder });
  return app;
}

import { serveJobs, type JobServer } from "../../protocol/jobRpc.js";
import { REQUESTS, type Requests } from "../../protocol/requests.js";
import { readParams, requestOf } from "../../protocol/requestTable.js";
import { SearchJobSchema } from "../../protocol/search.js";
import type { Service } from "../../service/service.js";

/** Answers the service's own requests and jobs on a JSON-RPC connection: the language server's, or the web app's. */
export function serveService(connection: JobServer, service: Service): void {
  serveJobs(connection, async (job, listener) => {
    const read = readParams({ job: requestOf(SearchJobSchema).returns<never>() }, "job", job);
    return read.ok ? service.runJob(read.value, listener) : read;
  });
  for (const method of Object.keys(REQUESTS) as (keyof Requests)[])
    connection.onRequest(method, (params: unknown): unknown => service.request(method, params as never));
}

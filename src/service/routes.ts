import type { IncomingMessage, ServerResponse } from "node:http";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import type { ServiceContext } from "./context.js";

export interface HttpReply {
  status: number;
  body: string;
  type?: string;
}

export type Route = (request: IncomingMessage) => Promise<HttpReply>;

/** By method and path, such as `GET /healthz`. */
export type Routes = Record<string, Route>;

const READY_DEADLINE_MS = 2000;

export function probeRoutes({ store, metrics }: ServiceContext): Routes {
  return {
    "GET /healthz": async () => ({ status: 200, body: "ok" }),
    "GET /readyz": () =>
      pTimeout(store.queue.check(), { milliseconds: READY_DEADLINE_MS }).then(
        () => ({ status: 200, body: "ok" }),
        () => ({ status: 503, body: "the database doesn't answer" }),
      ),
    "GET /metrics": async () => ({ status: 200, body: await metrics.render(), type: metrics.contentType }),
  };
}

/** Routes as a handler for Probot's server, which resolves to whether the request was theirs. */
export function handlerOf(routes: Routes, log: Logger, isStopping = () => false) {
  return async (request: IncomingMessage, response: ServerResponse): Promise<boolean> => {
    const { method, url = "" } = request;
    const route = routes[`${method === "HEAD" ? "GET" : method} ${url.split("?")[0]?.replace(/\/$/, "")}`];
    if (!route) return false;

    const { status, body, type } = await route(request).catch((error): HttpReply => {
      log.warn({ err: error }, "can't answer a request");
      return { status: 500, body: "failed" };
    });
    if (isStopping()) response.setHeader("connection", "close");
    const headers = { "content-type": type ?? "text/plain; charset=utf-8", "content-length": Buffer.byteLength(body) };
    response.writeHead(status, headers).end(body);
    // What is left of a refused body is thrown away as it comes. Hanging up could lose the answer.
    request.resume();
    return true;
  };
}

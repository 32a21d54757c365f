import { createHash } from "node:crypto";
import { failure, type Interceptor } from "./gateway.js";
import { json, type Reply } from "./http.js";

// Ways in which GitHub is less kind than the emulator.

/** Reads trail writes: a new issue, an edit, a comment or an event shows only after so many milliseconds. */
export function lag(ms: number | ((path: string) => number)): Interceptor {
  const served = new Map<string, object>();
  return async ({ method, path }, forward) => {
    const delay = typeof ms === "number" ? ms : ms(path);
    const isYoung = (time: string) => Date.now() - Date.parse(time) < delay;
    const reply = await forward();
    if (method !== "GET" || reply.status !== 200 || !/^\/repos\/[^/]+\/[^/]+\/issues\b/.test(path)) return reply;

    const data = JSON.parse(reply.body);
    if (Array.isArray(data))
      return withBody(
        reply,
        data.filter(({ created_at }) => !isYoung(created_at)),
      );
    if (isYoung(data.created_at)) return failure(404, "Not Found");
    if (!served.has(path) || !isYoung(data.updated_at)) served.set(path, data);
    return withBody(reply, served.get(path));
  };
}

/** GitHub's primary limit, for each installation, over a window that needn't be an hour. A 304 costs nothing. */
export function rateLimit(limit: number, windowMs: number): Interceptor {
  const windows = new Map<number | undefined, { used: number; reset: number }>();

  return async ({ path, installation }, forward) => {
    if (/^\/app\b/.test(path)) return forward();
    let window = windows.get(installation);
    if (!window || Date.now() >= window.reset * 1000) {
      window = { used: 0, reset: Math.ceil((Date.now() + windowMs) / 1000) };
      windows.set(installation, window);
    }
    const headers = () => ({
      "x-ratelimit-limit": String(limit),
      "x-ratelimit-remaining": String(limit - window.used),
      "x-ratelimit-reset": String(window.reset),
    });
    if (window.used >= limit) {
      return failure(403, "API rate limit exceeded for installation", headers());
    }
    window.used++;
    const reply = await forward();
    if (reply.status === 304) window.used--;
    // A limit that a test has made up keeps its own headers.
    const isOwn = reply.status === 403 || reply.status === 429;
    return isOwn ? reply : { ...reply, headers: { ...reply.headers, ...headers() } };
  };
}

/** Answers `If-None-Match`. */
export const etags: Interceptor = async ({ method, headers }, forward) => {
  const reply = await forward();
  if (method !== "GET" || reply.status !== 200) return reply;
  const etag = `W/"${createHash("sha256").update(reply.body).digest("hex")}"`;
  if (headers["if-none-match"] === etag) return { status: 304, headers: { etag }, body: "" };
  return { ...reply, headers: { ...reply.headers, etag } };
};

function withBody({ status, headers: { link, date } }: Reply, data: unknown): Reply {
  return json(status, data, { ...(link && { link }), ...(date && { date }) });
}

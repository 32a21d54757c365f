import { text } from "node:stream/consumers";
import { json, listen, type Reply, send } from "./http.js";

export interface Call {
  method: string;
  /** Without the query. */
  path: string;
  query: URLSearchParams;
  headers: Reply["headers"];
  body: string;
  /** Whose token it carried, if an installation's. */
  installation: number | undefined;
  at: number;
}

/** Answers a call in GitHub's place, or calls `forward` to let GitHub have it. */
export type Interceptor = (call: Call, forward: () => Promise<Reply>) => Reply | Promise<Reply>;

// The emulator allows a token 5,000 calls, and a benchmark needs more.
const CALLS_PER_TOKEN = 4000;

/** Stands between the code under test and the emulator, to record calls and to inject faults. */
export async function startGateway(emulatorUrl: string, signAsApp: () => Promise<string>) {
  const calls: Call[] = [];
  const interceptors = new Set<Interceptor>();
  const tokens = new Map<
    string,
    { installation: number; uses: number; current: Promise<string>; mint(): Promise<string> }
  >();

  async function toEmulator(call: Call, url: string, headers: Reply["headers"]): Promise<Reply> {
    const token = tokens.get(String(headers.authorization));
    if (token && ++token.uses % CALLS_PER_TOKEN === 0) token.current = token.mint();
    const ask = async () =>
      send(url, call.method, { ...headers, ...(token && { authorization: await token.current }) }, call.body);
    const reply = await ask();
    // The emulator's own count says nothing once tokens are swapped. Tests that want a limit bring their own.
    if (token) reply.headers["x-ratelimit-remaining"] = reply.headers["x-ratelimit-limit"];

    const installation = /^\/app\/installations\/(\d+)\/access_tokens$/.exec(call.path)?.[1];
    if (installation && reply.status === 201) {
      const bearer = ({ body }: Reply) => `Bearer ${JSON.parse(body).token}`;
      const current = Promise.resolve(bearer(reply));
      tokens.set(bearer(reply), {
        installation: Number(installation),
        uses: 0,
        current,
        // The App's own signature lasts only ten minutes.
        mint: async () =>
          bearer(await send(url, call.method, { ...headers, authorization: await signAsApp() }, call.body)),
      });
    }
    return reply;
  }

  const server = await listen(async (request, response) => {
    try {
      const url = new URL(request.url ?? "/", emulatorUrl);
      const call: Call = {
        method: request.method ?? "GET",
        path: url.pathname,
        query: url.searchParams,
        headers: request.headers,
        body: await text(request),
        installation: tokens.get(String(request.headers.authorization))?.installation,
        at: Date.now(),
      };
      calls.push(call);
      const answer = [...interceptors].reduce(
        (forward, interceptor) => async () => interceptor(call, forward),
        () => toEmulator(call, url.href, request.headers),
      );
      const { status, headers, body } = await answer();
      response.writeHead(status, headers).end(body);
    } catch {
      response.destroy();
    }
  });

  return {
    ...server,
    calls,
    /** The latest interceptor sees a call first. One that throws breaks the connection. Returns its undo. */
    intercept(interceptor: Interceptor): () => void {
      interceptors.add(interceptor);
      return () => interceptors.delete(interceptor);
    },
  };
}

export function failure(status: number, message: string, headers: Reply["headers"] = {}): Reply {
  return json(status, { message }, headers);
}

export function isNewComment({ method, path }: Call): boolean {
  return method === "POST" && /\/issues\/\d+\/comments$/.test(path);
}

export function isWrite({ method, path }: Call): boolean {
  return method !== "GET" && path.startsWith("/repos/");
}

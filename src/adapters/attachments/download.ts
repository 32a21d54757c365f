import { Failure } from "../../common/errors.js";
import { placeOf } from "./hosts.js";
import { LIMITS, TOO_LARGE } from "./limits.js";

export type Transport = (url: URL, init: RequestInit) => Promise<Response>;

/** A failure that may pass, and so says nothing about the file. */
export class Unavailable extends Failure {}

const NOT_PUBLIC = "not public, or deleted";

/** Sends no credentials, and checks every address, the first and each redirect, before it connects. */
export async function download(url: URL, transport: Transport): Promise<Uint8Array> {
  const abort = new AbortController();
  const answer = setTimeout(() => abort.abort(), LIMITS.answerMs);
  const whole = setTimeout(() => abort.abort(), LIMITS.downloadMs);
  try {
    const response = await follow(url, transport, abort.signal);
    clearTimeout(answer);
    return await readBody(response);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Unavailable(abort.signal.aborted ? "the download took too long" : "the download failed");
  } finally {
    clearTimeout(answer);
    clearTimeout(whole);
    // Closes whatever was left unread: a redirect's body, or the rest of a file that is too large.
    abort.abort();
  }
}

async function follow(first: URL, transport: Transport, signal: AbortSignal): Promise<Response> {
  let url: URL | null = first;
  for (let redirects = 0; redirects <= LIMITS.redirects; redirects++) {
    if (url?.hostname === "github.com" && url.pathname === "/login") throw new Failure(NOT_PUBLIC);
    if (!url || !placeOf(url)) throw new Failure("not on GitHub's file hosts");
    const headers = { "user-agent": "dejabug" };
    const response = await transport(url, { headers, redirect: "manual", credentials: "omit", signal });
    const location = response.headers.get("location");
    if (response.status < 300 || response.status >= 400 || location === null) return response;
    url = URL.parse(location, url.href);
  }
  throw new Failure("too many redirects");
}

async function readBody({ ok, status, headers, body }: Response): Promise<Uint8Array> {
  const limited = status === 429 || headers.has("retry-after") || headers.get("x-ratelimit-remaining") === "0";
  if (!ok) throw status >= 500 || limited ? new Unavailable("GitHub was busy") : new Failure(NOT_PUBLIC);
  if (headers.get("content-type")?.startsWith("video/")) throw new Failure("a video");
  if (Number(headers.get("content-length")) > LIMITS.bytes) throw new Failure(TOO_LARGE);

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > LIMITS.bytes) throw new Failure(TOO_LARGE);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

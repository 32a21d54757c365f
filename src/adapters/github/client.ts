import { Octokit } from "@octokit/rest";
import type { Logger } from "pino";
import { Failure } from "../../common/errors.js";
import { GITHUB_API_URL } from "../../common/references.js";
import { answerOf, type GitHubAnswer } from "./errors.js";

/** A way to call GitHub as somebody. */
export interface Connection {
  github: Octokit;
  /** The login that the bot's writes appear under. */
  identity: string;
  log: Logger;
  now: () => Date;
}

// Later versions drop `merge_commit_sha`, which places a fix in a release.
const API_VERSION = "2022-11-28";
const TIMEOUT_MS = 15_000;
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

export interface ClientOptions {
  baseUrl?: string | undefined;
  token?: string | undefined;
  /** For tokens that expire: asked before every call. */
  getToken?: (() => Promise<string>) | undefined;
  /** Awaited before every call that changes something. If it throws, the call is not sent. */
  beforeWrite?: (() => Promise<void>) | undefined;
  /** Sees every answer, failures too. */
  onResponse?: ((answer: GitHubAnswer) => void) | undefined;
  timeoutMs?: number | undefined;
}

/** Never retries: a write that failed may still have happened, so the caller has to read again first. */
export function createClient(options: ClientOptions = {}): Octokit {
  const { baseUrl = GITHUB_API_URL, token, getToken, beforeWrite, onResponse, timeoutMs = TIMEOUT_MS } = options;
  if (!/^https?:\/\/./.test(baseUrl)) throw new Failure("GITHUB_API_URL should be an http(s) address");
  const github = new Octokit({
    baseUrl: baseUrl.replace(/\/+$/, ""),
    userAgent: "dejabug",
    log: SILENT,
    request: {
      fetch: (url: string, init: RequestInit) => fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) }),
    },
  });

  github.hook.wrap("request", async (send, request) => {
    const credential = getToken ? await getToken() : token;
    if (credential) request.headers.authorization = `Bearer ${credential}`;
    request.headers["x-github-api-version"] = API_VERSION;
    const isWrite = request.method !== "GET" && request.method !== "HEAD";
    if (isWrite) {
      // What has moved since it was read is another thread now, and fetch would turn the write into a GET.
      request.request = { ...request.request, redirect: "manual" };
      await beforeWrite?.();
    }

    try {
      const response = await send(request);
      if (isWrite && response.status >= 300) throw Object.assign(new Error("it has moved"), { response });
      onResponse?.(response);
      if (!request.mediaType?.format && lacksJson(response))
        throw new Error("GitHub's answer was cut off, or is a proxy's page");
      return response;
    } catch (error) {
      const answer = answerOf(error);
      if (answer) onResponse?.(answer);
      throw error;
    }
  });
  return github;
}

/** Octokit passes any other body on as text or bytes, and pages an empty one as an empty list: "no comment yet". */
function lacksJson({ status, data }: { status: number; data: unknown }): boolean {
  const isJson = typeof data === "object" && data !== null && !(data instanceof ArrayBuffer);
  return (status === 200 || status === 201) && !isJson;
}

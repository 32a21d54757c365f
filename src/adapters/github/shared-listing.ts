import type { Octokit } from "@octokit/rest";

type Wrapper = Parameters<typeof Octokit.prototype.hook.wrap<"request">>[1];

const OPEN_ISSUES = /\/issues\?(?:.*&)?state=open\b/;
/** A listing of up to this many pages is cheap enough to read again after a write. */
const SHORT = 5;

/** Lets the tasks of one run read each page of the open issues only once. Returns its undo. */
export function shareListing(github: Octokit): () => void {
  const pages = new Map<string, Awaited<ReturnType<Wrapper>>>();
  const share: Wrapper = async (send, request) => {
    if (request.method !== "GET" && pages.size <= SHORT) pages.clear();
    if (request.method !== "GET" || !OPEN_ISSUES.test(request.url)) return send(request);
    const known = pages.get(request.url);
    if (known) return known;
    const response = await send(request);
    // The other headers would tell of the rate limit as it was then.
    const { link } = response.headers;
    pages.set(request.url, { ...response, headers: link ? { link } : {} });
    return response;
  };
  github.hook.wrap("request", share);
  return () => github.hook.remove("request", share);
}

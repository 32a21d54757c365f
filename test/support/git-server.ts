import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { GitHub } from "./github.js";
import { listen } from "./http.js";

/** Serves the folders in `repos`, by `owner/name`, over git's HTTP protocol on loopback. More can be added later. */
export async function startGitServer(repos: Record<string, string>) {
  const server = {
    requests: [] as { repo: string; token: string | undefined }[],
    /** Every request waits for this. */
    gate: Promise.resolve() as Promise<unknown>,
    urlOf: (repo: string) => `${server.url}/${repo}.git`,
    ...(await listen(async (request, response) => {
      const { pathname, search } = new URL(request.url ?? "", "http://127.0.0.1");
      const [, repo = "", path] = /^\/(.+)\.git(\/.*)$/.exec(pathname) ?? [];
      const credentials = request.headers.authorization?.replace("Basic ", "");
      server.requests.push({ repo, token: credentials && atob(credentials).replace("x-access-token:", "") });
      await server.gate;
      if (!repos[repo]) return void response.writeHead(404).end();

      const env = {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: repos[repo],
        GIT_HTTP_EXPORT_ALL: "1",
        PATH_INFO: path,
        QUERY_STRING: search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers["content-type"],
        HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
        GIT_PROTOCOL: request.headers["git-protocol"] as string,
      };
      const body = await buffer(request).catch(() => "");
      const backend = execFile(
        "git",
        ["http-backend"],
        { env, encoding: "buffer", maxBuffer: Infinity },
        (_, output) => {
          const end = output.indexOf("\r\n\r\n");
          const type = /^Content-Type: (.*)/m.exec(output.toString("utf8", 0, end))?.[1] ?? "text/plain";
          response.writeHead(200, { "content-type": type }).end(output.subarray(end + 4));
        },
      );
      backend.stdin?.on("error", () => {}).end(body);
    })),
  };
  return server;
}

/** The same, with the emulator giving it as those repositories' `clone_url`. */
export async function serveGit(github: GitHub, repos: Record<string, string>) {
  const server = await startGitServer(repos);
  github.intercept(async ({ path }, forward) => {
    const [reply, repo] = [await forward(), path.replace("/repos/", "")];
    if (!repos[repo] || reply.status !== 200) return reply;
    const { "content-length": _, ...headers } = reply.headers;
    return { ...reply, headers, body: JSON.stringify({ ...JSON.parse(reply.body), clone_url: server.urlOf(repo) }) };
  });
  return server;
}

export function hasClone(dataDir: string, repo: string): boolean {
  const root = join(dataDir, "clones");
  const name = `${repo.toLowerCase().replace("/", "+")}.git`;
  return existsSync(root) && readdirSync(root).some((id) => existsSync(join(root, id, name)));
}

import { destination, pino } from "pino";
import { createAttachmentReader } from "../adapters/attachments/reader.js";
import { diagnoseRequest } from "../adapters/files/knowledge.js";
import { createClient } from "../adapters/github/client.js";
import { RepoConfigs } from "../adapters/github/configs.js";
import { statusOf } from "../adapters/github/errors.js";
import { createPacer } from "../adapters/github/pacer.js";
import { Quotas } from "../adapters/github/quotas.js";
import { searchedHistory } from "../adapters/github/searched-history.js";
import type { Context } from "./context.js";

export const ACTIONS_IDENTITY = "github-actions[bot]";

/** The context of a run with `GITHUB_TOKEN` and no database. Without `identity`, GitHub is asked whose token it is. */
export async function tokenContext(
  options: { identity?: string | undefined; logLevel?: string } = {},
): Promise<Context> {
  const { GITHUB_API_URL, GITHUB_TOKEN, LOG_LEVEL, WRITE_INTERVAL_MS } = process.env;
  const apiUrl = GITHUB_API_URL || undefined;
  const github = createClient({ baseUrl: apiUrl, token: GITHUB_TOKEN, beforeWrite: createPacer(WRITE_INTERVAL_MS) });
  const log = pino(
    { level: LOG_LEVEL || options.logLevel || "warn", base: null },
    destination({ dest: 2, sync: true }),
  );
  return {
    github,
    log,
    now: () => new Date(),
    identity: options.identity || (GITHUB_TOKEN ? await identityOf(github) : ACTIONS_IDENTITY),
    configs: new RepoConfigs(),
    quotas: new Quotas(),
    diagnose: async (request) => diagnoseRequest(request),
    attachments: createAttachmentReader({ apiUrl }),
    history: (repo) => searchedHistory(github, repo),
  };
}

async function identityOf(github: Context["github"]): Promise<string> {
  try {
    return (await github.users.getAuthenticated()).data.login;
  } catch (error) {
    // A workflow's token belongs to no user.
    if (statusOf(error) === 403 && process.env.GITHUB_ACTIONS === "true") return ACTIONS_IDENTITY;
    throw error;
  }
}

import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import type { RepoRef } from "../../common/references.js";
import type { Remote } from "../git/fetch.js";
import { unlessMissing } from "./errors.js";

export interface GitHubRemote extends Remote {
  id: number;
  isPublic: boolean;
  /** False if it is archived, or has them turned off. */
  hasIssues: boolean;
  /** GitHub's estimate. */
  bytes: number;
}

const repositorySchema = z.object({
  id: z.int(),
  clone_url: z.url({ protocol: /^https?$/ }).transform((url) => new URL(url)),
  default_branch: z.string(),
  private: z.boolean(),
  archived: z.boolean().default(false),
  has_issues: z.boolean().default(true),
  size: z.number().default(0),
});

const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])$/;

/** Where a repository is cloned from. Undefined if the client can't see it. */
export async function readRemote(github: Octokit, ref: RepoRef, token: string): Promise<GitHubRemote | undefined> {
  const answer = await unlessMissing(github.repos.get({ owner: ref.owner, repo: ref.repo }));
  if (!answer) return undefined;
  const { clone_url: url, ...data } = repositorySchema.parse(answer.data);
  return {
    id: data.id,
    url: url.origin + url.pathname,
    defaultBranch: data.default_branch,
    token: isSameGitHub(url, new URL(github.request.endpoint.DEFAULTS.baseUrl)) ? token : undefined,
    isPublic: !data.private,
    hasIssues: data.has_issues && !data.archived,
    bytes: data.size * 1024,
  };
}

/** An Enterprise server has one host for both. GitHub's cloud puts `api.` in front. */
export function isSameGitHub(clone: URL, api: URL): boolean {
  if (LOOPBACK.test(api.hostname)) return LOOPBACK.test(clone.hostname);
  return clone.protocol === api.protocol && [clone.host, `api.${clone.host}`].includes(api.host);
}

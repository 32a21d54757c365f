import type { Octokit } from "@octokit/rest";
import { type GitHubRemote, readRemote } from "../adapters/github/remote.js";
import { sameName } from "../common/names.js";
import { fullName, type RepoRef, repoNamed } from "../common/references.js";
import { serves } from "../matchers/packs.js";
import type { Profile } from "../settings/config.js";

const MAX_CLONES = 10;

/** The repositories that are cloned for one, as `owner/name`: itself, and what its pack names. */
export function reposToClone(home: RepoRef, { settings, knowledge }: Profile): string[] {
  if (!settings.source) return [];
  const sources = knowledge().packs.flatMap((pack) => (serves(pack, fullName(home)) && pack.source) || []);
  const all = [fullName(home), ...sources.flatMap((each) => [each.repository, ...Object.values(each.libraries)])];
  return all.filter((repo, index) => all.findIndex((other) => sameName(other, repo)) === index).slice(0, MAX_CLONES);
}

/** A pack can name any repository, and whoever reads a comment in `home` may not be allowed to read a private one. */
export async function remoteFor(
  home: RepoRef,
  repo: string,
  github: Octokit,
  token: string,
): Promise<GitHubRemote | undefined> {
  const remote = await readRemote(github, repoNamed(repo), token);
  return remote?.isPublic || sameName(repo, fullName(home)) ? remote : undefined;
}

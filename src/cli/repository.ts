import { Failure, UsageError } from "../common/errors.js";
import type { RepoRef } from "../common/references.js";
import { describeProblem } from "../knowledge/yaml.js";
import type { RepoConfig } from "../settings/config.js";
import type { Context } from "../workflows/context.js";

export function repoArgument(name: string): RepoRef {
  const { owner, repo } = /^(?<owner>[\w-]+)\/(?<repo>[\w.-]+)$/.exec(name)?.groups ?? {};
  if (!owner || !repo) throw new UsageError(`"${name}" is not a repository: write it as owner/name`);
  return { owner, repo };
}

export async function requireSettings(repo: RepoRef, context: Context): Promise<RepoConfig> {
  // A mistyped name would otherwise pass for a repository without settings.
  await context.github.repos.get({ ...repo });
  const config = await context.configs.get(repo, context);
  if (config.broken[0]) throw new Failure(describeProblem(config.broken[0]));
  return config;
}

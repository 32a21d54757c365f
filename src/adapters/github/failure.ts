import { Failure, messageOf } from "../../common/errors.js";
import type { RepoRef } from "../../common/references.js";
import { fullName } from "../../common/references.js";
import { classify, statusOf } from "./errors.js";

/** A failed call about a repository, in words for someone at a terminal. */
export function explainedFailure(error: unknown, repo: RepoRef): Failure {
  if (error instanceof Failure) return error;
  const failure = classify(error);
  if (failure.kind === "rate-limited")
    return new Failure(`GitHub's rate limit is used up until ${failure.until.toISOString()}`);
  if (statusOf(error) === 401) return new Failure("GitHub refused GITHUB_TOKEN");
  if (statusOf(error) === 404)
    return new Failure(`${fullName(repo)}: no such repository, or GITHUB_TOKEN can't read it`);
  return new Failure(`${fullName(repo)}: ${messageOf(error)}`);
}

import type { Octokit } from "@octokit/rest";
import clean from "semver/functions/clean.js";
import compare from "semver/functions/compare.js";
import type { RepoRef } from "../../common/references.js";
import { minorOf } from "../../matchers/ranges.js";
import { unlessMissing } from "./errors.js";

export interface Tag {
  name: string;
  version: string;
}

/** The newest release that a commit is or descends from, and the first that contains it. Either may be missing. */
export interface Surroundings {
  after?: string | undefined;
  containing?: string | undefined;
}

const MAX_COMPARISONS = 40;

/** The tags that name a final release, oldest first. Empty for a repository that can't be read. */
export async function readTags(github: Octokit, { owner, repo }: RepoRef): Promise<Tag[]> {
  // Unlike the list of tags, this comes in one piece.
  const { data = [] } = (await unlessMissing(github.git.listMatchingRefs({ owner, repo, ref: "tags" }))) ?? {};
  const tags = data.flatMap(({ ref }) => {
    const name = ref.replace("refs/tags/", "");
    const version = clean(name);
    return version && !version.includes("-") ? [{ name, version }] : [];
  });
  return tags.sort((a, b) => compare(a.version, b.version));
}

/**
 * Walks back through the minor releases until one lies before the commit, and then forward through its patches. A
 * bisection would miss commits on a release branch, which no later minor release contains.
 */
export async function surroundingsOf(
  github: Octokit,
  { owner, repo }: RepoRef,
  hash: string,
  tags: Tag[],
): Promise<Surroundings> {
  let left = MAX_COMPARISONS;
  /** Where the commit stands, seen from the tag. Only the first page of an answer carries the diff. */
  async function standing({ name }: Tag): Promise<string | undefined> {
    const request = { owner, repo, basehead: `${name}...${hash}`, per_page: 1, page: 2 };
    return left-- > 0
      ? (await unlessMissing(github.repos.compareCommitsWithBasehead(request)))?.data.status
      : undefined;
  }

  const found: Surroundings = {};
  const firsts = tags.filter(({ version }, index) => minorOf(version) !== minorOf(tags[index - 1]?.version ?? ""));
  for (const first of firsts.toReversed()) {
    const status = await standing(first);
    if (!status) return {};
    if (status === "identical") return { after: first.version, containing: first.version };
    if (status === "behind") found.containing = first.version;
    if (status !== "ahead") continue;

    found.after = first.version;
    for (const patch of tags.filter((tag) => tag !== first && minorOf(tag.version) === minorOf(first.version))) {
      const next = await standing(patch);
      if (!next) return {};
      if (next === "identical") return { after: patch.version, containing: patch.version };
      if (next === "behind") found.containing = patch.version;
      if (next !== "ahead") break;
      found.after = patch.version;
    }
    break;
  }
  return found;
}

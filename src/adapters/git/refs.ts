import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import { SECOND } from "../../common/time.js";
import type { Release } from "../../source/git.js";
import { linesOf, runGit } from "./run.js";

export interface Ref {
  name: string;
  commit: string;
  /** An annotated tag's own date; otherwise the commit's. */
  date: number;
}

export interface Refs {
  tags: Ref[];
  /** A checkout has most of them only as a remote's, and they are named here without it. */
  branches: Ref[];
}

const FORMAT =
  "--format=%(refname) %(creatordate:unix) %(if)%(*objectname)%(then)%(*objectname)%(else)%(objectname)%(end)";

/** Other refs, such as those of pull requests, hold commits that the project never took. */
export async function readRefs(dir: string): Promise<Refs> {
  const output = await runGit(dir, ["for-each-ref", FORMAT, "refs/tags", "refs/heads", "refs/remotes"]);
  const rows = linesOf(output).map((line) => line.split(" "));
  const under = (prefix: RegExp) =>
    rows.flatMap(([ref = "", date, commit = ""]) =>
      prefix.test(ref) && date ? [{ name: ref.replace(prefix, ""), commit, date: Number(date) * SECOND }] : [],
    );
  return {
    tags: under(/^refs\/tags\//),
    branches: under(/^refs\/(?:heads|remotes\/[^/]+)\//).filter(({ name }) => name !== "HEAD"),
  };
}

export function releasesAmong(tags: Ref[]): Release[] {
  const releases = tags.flatMap(({ name, commit, date }) => {
    const version = valid(/^v?(\d+\.\d+\.\d+)$/.exec(name)?.[1]);
    return version ? [[version, { version, tag: name, commit, date }] as const] : [];
  });
  return [...new Map(releases).values()].sort((a, b) => compare(a.version, b.version));
}

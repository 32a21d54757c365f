import { z } from "zod";
import { release } from "./values.js";

export const HASH_LENGTH = 7;

export const releasesSchema = z.strictObject({
  tags: z.record(release, z.string().regex(/^[0-9a-f]{7}$/, "should be a commit's first 7 characters, in quotes")),
  between: z
    .array(
      z.strictObject({
        after: release.describe("The newest release that these commits descend from."),
        before: release.nullable().describe("The first release that contains them; null if none does."),
        commits: z.string().describe("Their first 7 characters, separated by spaces."),
      }),
    )
    .default([]),
});

export type Releases = z.output<typeof releasesSchema>;

/** Where a commit lies among the releases. `before` is absent when the commit is the release itself. */
export interface CommitPlace {
  release: string;
  before?: string | null | undefined;
}

export function placeCommit(releases: Releases, hash: string): CommitPlace | undefined {
  const short = hash.slice(0, HASH_LENGTH).toLowerCase();
  if (short.length < HASH_LENGTH) return undefined;
  const tag = Object.entries(releases.tags).findLast(([, commit]) => commit === short);
  if (tag) return { release: tag[0] };
  const stretch = releases.between.find(({ commits }) => commits.includes(short));
  return stretch && { release: stretch.after, before: stretch.before };
}

/** How many minor releases past the table's newest are still believable. */
const MINORS_AHEAD = 6;

/** Whether a version, whole or partial, was released, could have been since the tables were made, or is something else's. */
export function standingOf(tables: Releases[], version: string): "yes" | "soon" | "no" {
  const [wanted = ""] = version.split("-");
  if (tables.some(({ tags }) => Object.hasOwn(tags, wanted))) return "yes";
  const released = tables.flatMap(({ tags }) => Object.keys(tags));
  if (released.some((tag) => `${tag}.`.startsWith(`${wanted}.`))) return "yes";
  const [major = 0, minor = 0] = wanted.split(".").map(Number);
  const minors = (of: number) =>
    released.filter((tag) => tag.startsWith(`${of}.`)).map((tag) => Number(tag.split(".")[1]));
  const isNextMajor = minors(major).length === 0 && minors(major - 1).length > 0;
  return minor <= (isNextMajor ? 0 : Math.max(...minors(major))) + MINORS_AHEAD ? "soon" : "no";
}

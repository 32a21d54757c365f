import compare from "semver/functions/compare.js";
import { boundsOf, isWithin } from "../matchers/ranges.js";
import type { Version } from "../matchers/types.js";
import { hasFix } from "../matchers/verdict.js";

/** What an entry says about one release line. */
export interface BugReleases {
  affected?: string | undefined;
  fixed?: string[] | undefined;
}

/** Undefined if the version doesn't have the bug. `fix` is the nearest later release without it. */
export function bugIn(release: string, { affected, fixed = [] }: BugReleases): { fix: string | undefined } | undefined {
  const version: Version = { label: "", version: release, raw: release, source: "stated" };
  const lowest = boundsOf(version)?.lowest ?? release;
  const fixedIn = fixed.toSorted(compare);
  if (hasFix(lowest, fixedIn) || (affected && isWithin(version, affected) === false)) return undefined;
  return { fix: fixedIn.find((each) => compare(each, lowest) > 0) };
}

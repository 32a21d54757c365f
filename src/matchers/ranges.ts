import satisfies from "semver/functions/satisfies.js";
import valid from "semver/functions/valid.js";
import intersects from "semver/ranges/intersects.js";
import subset from "semver/ranges/subset.js";
import type { Version } from "./types.js";

/** Whether all that a version can be lies in a range; undefined when it is missing, or partly inside. */
export function isWithin(version: Version | undefined, range: string): boolean | undefined {
  if (!version?.version) return undefined;
  const [release = ""] = version.version.split("-");
  // A commit can already have any change of the release that follows it.
  const possible =
    version.before === undefined ? release : `>=${release} ${version.before ? `<=${version.before}` : ""}`;
  // A build on the way to a release is on neither side of a bound at that release.
  const isBuild = version.source === "commit" && release !== version.version;
  if (isBuild && satisfies(version.version, range, { includePrerelease: true }) !== satisfies(release, range))
    return undefined;
  if (valid(possible)) return satisfies(possible, range);
  if (subset(possible, range)) return true;
  return intersects(possible, range) ? undefined : false;
}

/** The lowest and highest release that a version can behave like. There is no highest for a commit that none contains. */
export function boundsOf({ version, before }: Version): { lowest: string; highest: string | null } | undefined {
  if (!version) return undefined;
  if (before !== undefined) return { lowest: version, highest: before };
  return /^\d+\.\d+$/.test(version)
    ? { lowest: `${version}.0`, highest: `${version}.9999` }
    : { lowest: version, highest: version };
}

export function minorOf(version: string): string {
  return version.split(".", 2).join(".");
}

import compare from "semver/functions/compare.js";
import type { Entry } from "../knowledge/entry.js";
import type { UpgradeStop } from "../knowledge/pack.js";
import type { MatchContext } from "./context.js";
import type { Project } from "./project.js";
import { boundsOf, minorOf } from "./ranges.js";
import type { Finding } from "./types.js";

export type Verdict = Pick<Finding, "verdict" | "upgradeTo" | "release">;

export function verdictOf(entry: Entry, context: MatchContext, project: Project): Verdict {
  const lines = Object.entries(entry.fixed).flatMap(([key, releases]) => {
    const line = context.lineOf(key);
    return typeof line === "string" ? [] : [{ ...line, fixedIn: releases.toSorted(compare) }];
  });
  const line = lines.find(({ version }) => version?.version) ?? lines[0];
  if (!line) return { verdict: null, upgradeTo: null, release: null };

  const { component, version: reported = null, fixedIn } = line;
  const release = { component, label: project.labelOf(component), reported, fixedIn, stops: [] };
  const bounds = reported ? boundsOf(reported) : undefined;
  if (bounds && hasFix(bounds.lowest, fixedIn)) return { verdict: "regression", upgradeTo: null, release };
  const upgradeTo = bounds && fixedIn.find((fixed) => compare(fixed, bounds.lowest) > 0);
  if (!upgradeTo || !bounds.highest || hasFix(bounds.highest, fixedIn)) {
    return { verdict: "version-unknown", upgradeTo: null, release };
  }
  const stops = project.stopsOf(component).filter((stop) => liesBetween(stop, bounds.lowest, upgradeTo));
  return {
    verdict: "upgrade",
    upgradeTo,
    release: { ...release, stops: stops.map(({ note, guide }) => ({ note, guide })) },
  };
}

/** A backport covers its own minor release; only the newest fix covers all that follow. */
export function hasFix(version: string, fixedIn: string[]): boolean {
  return fixedIn.some(
    (fixed, index) =>
      compare(version, fixed) >= 0 && (index === fixedIn.length - 1 || minorOf(fixed) === minorOf(version)),
  );
}

function liesBetween({ at }: UpgradeStop, from: string, to: string): boolean {
  if (at !== "every-minor") return compare(from, at) < 0 && compare(at, to) <= 0;
  const [major = 0, minor = 0] = from.split(".").map(Number);
  return compare(to, `${major}.${minor + 2}.0`) >= 0;
}

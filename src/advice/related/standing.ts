import { boundsOf, minorOf } from "../../matchers/ranges.js";
import type { Version } from "../../matchers/types.js";
import { hasFix } from "../../matchers/verdict.js";
import { type Codebase, commitsAt, type ProjectCode } from "../../source/codebase.js";
import type { Fix } from "../../source/fixes/fix.js";
import { graphOf } from "../../source/fixes/graph.js";
import { revisionOf } from "../../source/revision.js";

/** What the reporter runs, and whether that has a fix: by its commit if the clone has it, and otherwise by its number. */
export async function standingOf(
  version: Version,
  { fix, codebase, first }: { fix: Fix; codebase: Codebase; first: string[] },
  project: ProjectCode,
): Promise<{ running: string | undefined; hasIt?: boolean }> {
  const isLine = version.source !== "commit" && version.version === minorOf(version.version ?? "");
  // A commit that the clone lacks would be taken for the tag before it.
  const stated = version.source === "commit" ? { ...version, version: null } : version;
  const revision = isLine ? undefined : await revisionOf(project.own.git, stated);
  const running = version.source === "commit" ? revision?.ref.replace(/^v/, "") : (version.version ?? undefined);
  const commit = revision?.assumed === false && (await commitsAt(project, revision.commit)).get(codebase);
  if (commit && (await graphOf(codebase.git)).commit(commit)) return { running, hasIt: fix.isIn(commit) };

  const bounds = boundsOf(version);
  if (!bounds) return { running };
  const known = { running: running ?? (version.before === undefined ? bounds.lowest : version.raw) };
  if (hasFix(bounds.lowest, first)) return { ...known, hasIt: true };
  // A release that the clone doesn't have yet may be the first with the fix.
  const lacksIt = first.length > 0 && bounds.highest !== null && !hasFix(bounds.highest, first);
  return lacksIt ? { ...known, hasIt: false } : known;
}

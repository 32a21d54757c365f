import type { CommitPlace } from "../knowledge/releases.js";
import { graphOf } from "./fixes/graph.js";
import type { Git } from "./git.js";

/** Undefined for a commit that the project never took, or that no release precedes. */
export async function placeInClone(git: Git, hash: string): Promise<CommitPlace | undefined> {
  const graph = await graphOf(git);
  const commit = graph.commit(hash.toLowerCase());
  if (!commit) return undefined;
  const ancestors = new Set([...graph.ancestorsOf([commit])].map((each) => each.hash));
  const after = graph.releases.findLast((release) => ancestors.has(release.commit));
  if (!after) return undefined;
  if (after.commit === commit.hash) return { release: after.version };
  const newest = graph.newestAmong([commit]);
  return { release: after.version, before: graph.releases.find((release) => newest(release.commit))?.version ?? null };
}

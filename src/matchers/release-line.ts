import { type Knowledge, OWN_PACK } from "../knowledge/knowledge.js";
import { serves } from "./packs.js";
import type { Diagnosis } from "./types.js";

/** What the project that a report is about releases. */
export interface ReleaseLine {
  component: string;
  /** Its key under an entry's `fixed`. */
  key: string;
  /** Where its tags are, as `owner/name`, if that is known. */
  repo: string | undefined;
}

/** By the most specific pack that has releases. Without one, the project is the repository itself. */
export function releaseLineOf({ packs: ids }: Diagnosis, { packs }: Knowledge, repo: string | undefined): ReleaseLine {
  const pack = ids.map((id) => packs.find((each) => each.id === id)).find((each) => each?.project);
  const name = repo?.split("/")[1]?.toLowerCase();
  if (!pack?.project) return { component: name ?? "project", key: name ?? "project", repo };

  const { component, line = component } = pack.project;
  // A pack of shared code has no table: reporters state a provider's numbers.
  if (pack.id !== OWN_PACK && !pack.releases) return { component, key: line, repo: undefined };
  return { component, key: line, repo: serves(pack, repo) ? repo : pack.repositories[0] };
}

/** The same for a fix that was made in this repository, which may only use the project that a pack knows. */
export function fixedLineOf(diagnosis: Diagnosis, knowledge: Knowledge, repo: string | undefined): ReleaseLine {
  const line = releaseLineOf(diagnosis, knowledge, repo);
  const own = releaseLineOf({ ...diagnosis, packs: [] }, knowledge, repo);
  if (!repo || line.repo === repo || own.component.includes(line.component)) return line;
  return diagnosis.versions[line.component] && !diagnosis.versions[own.component] ? line : own;
}

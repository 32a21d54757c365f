import type { Knowledge } from "../knowledge/knowledge.js";
import type { MatchedReport } from "./match-report.js";
import { periodsOf } from "./periods.js";
import { projectOf } from "./project.js";
import type { Diagnosis } from "./types.js";

const HASH = /(?<=-g)[0-9a-f]{7,40}\b|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b/i;

/** For each component whose verdict is open or rests on a pre-release, the commit that the reporter names, if no release table has it. */
export function unplacedCommitsOf(
  { report, project, matches }: MatchedReport,
  knowledge: Knowledge,
  repo: string | undefined,
): Diagnosis["unplacedCommits"] {
  const open = matches.flatMap(({ verdict, release }) =>
    release && (verdict === "version-unknown" || release.reported?.version?.includes("-")) ? release.component : [],
  );
  if (open.length === 0) return {};
  // A bare hash is read as a version only for a component with a table, so each gets at least an empty one.
  const withTables = projectOf(project.packs, knowledge, repo, Object.fromEntries(open.map((id) => [id, []])));
  const versions = periodsOf(report.posts, withTables, undefined).at(-1)?.versions;
  return Object.fromEntries(
    open.flatMap((id) => {
      const version = versions?.[id];
      const hash = version?.source === "commit" && !version.before && HASH.exec(version.raw)?.[0];
      return hash ? [[id, hash]] : [];
    }),
  );
}

import compare from "semver/functions/compare.js";
import satisfies from "semver/functions/satisfies.js";
import { sameName } from "../../common/names.js";
import type { Entry } from "../../knowledge/entry.js";
import { basesOf, type Pack } from "../../knowledge/pack.js";
import { hasFix } from "../../matchers/verdict.js";
import { type Fix, findFix, firstOnEachLine, fixNamedBy, linkToFix } from "../fixes/fix.js";
import { graphOf } from "../fixes/graph.js";
import { modulesOf, releasesThrough } from "../fixes/libraries.js";
import { pullOf } from "../fixes/messages.js";
import type { SourceProject } from "./projects.js";
import type { Verified } from "./verify-links.js";

/** Compares an entry's `fixed` with every release of the projects, and with where its `fixed-by` is. */
export async function verifyFixed(entry: Entry, projects: SourceProject[], packs: Pack[]): Promise<Verified> {
  const verified: Verified = { problems: [], warnings: [] };
  const { repo = "", ref } = fixNamedBy(entry["fixed-by"] ?? "") ?? {};
  const home = projects.find(({ repository }) => sameName(repository, repo));
  const fix = home && ref && (await findFix(home.git, ref));
  if (home && !fix) {
    const message = `${repo} has no such change on its default branch or in a release; cite the commit that was merged`;
    verified.problems.push({ path: ["fixed-by"], message });
  }
  if (fix) verified.warnings.push(...untaggedOf(entry, repo, fix).map((message) => ({ path: ["fixed-by"], message })));

  for (const project of projects) {
    const line = lineOf(project, entry);
    if (!line || project.isLibraryOnly) continue;
    const listed = entry.fixed[line]?.toSorted(compare) ?? [];
    const path = listed.length > 0 ? ["fixed", line] : ["fixed-by"];
    const report = (to: keyof Verified, versions: string[], what: string) => {
      if (versions.length > 0) verified[to].push({ path, message: `${line} ${versions.join(", ")}: ${what}` });
    };
    const versions = (await project.git.releases()).map(({ version }) => version);
    const unknown = listed.filter((version) => !versions.includes(version));
    report("problems", unknown, `not a release of ${project.repository}`);

    const modules = modulesOf(project.libraries, repo);
    if (!fix || (project !== home && modules.length === 0)) continue;
    const { all, first } =
      project === home ? fix.releases : await releasesThrough(project.git, { ...home, modules }, fix);
    // A release that never had the fault needs no fix, whatever is in it.
    const affected = entry.affected[line] ?? entry.affected[project.pack?.project?.component ?? ""] ?? "*";
    const compared = versions.filter((version) => satisfies(version, affected) || listed.includes(version));
    if (listed.length === 0) {
      const released = first.filter((version) => compared.includes(version));
      const to = Object.keys(entry.fixed).length > 0 ? "warnings" : "problems";
      if (appliesTo(entry, project, packs)) report(to, released, "has the fix, but `fixed` names none of its releases");
      continue;
    }
    const missing = compared.filter((version) => all.includes(version) && !hasFix(version, listed));
    report(
      "problems",
      firstOnEachLine(missing).filter((version) => first.includes(version) || missing[0] === version),
      "has the fix, but `fixed` leaves it out",
    );
    // After a fix that was made only on a release branch, later lines may have been mended in another way.
    const isOnMain = (await graphOf(home.git)).isOnMain(fix.commit);
    const claimed = isOnMain ? compared.filter((version) => hasFix(version, listed)) : listed;
    const lacking = claimed.filter((version) => !all.includes(version) && !unknown.includes(version));
    report(
      "problems",
      firstOnEachLine(lacking),
      `counts as fixed, but lacks the change, which is in ${first.join(", ") || "no release"}`,
    );
  }
  return verified;
}

/** Without a pack, a repository's releases go by its name, or by the only line that the entry has. */
function lineOf({ pack, repository }: SourceProject, { fixed }: Entry): string | undefined {
  if (pack) return pack.project?.line ?? pack.project?.component;
  const [only, ...others] = Object.keys(fixed);
  return only && others.length === 0 ? only : repository.split("/")[1]?.toLowerCase();
}

function appliesTo(entry: Entry, { pack }: SourceProject, packs: Pack[]): boolean {
  if (!pack || entry.pack === null) return true;
  // The line of a library's own pack is only a name for those of the projects that extend it.
  const isBase = packs.some((other) => other.project && basesOf(other, packs).includes(pack));
  return !isBase && [pack, ...basesOf(pack, packs)].some(({ id }) => id === entry.pack);
}

function untaggedOf({ sources }: Entry, repo: string, { untagged }: Fix): string[] {
  return untagged.flatMap(({ branch, commit }) => {
    const link = linkToFix(repo, { commit, pull: pullOf(commit) });
    return sources.includes(link) ? [] : [`the fix is also on ${branch}, in no release yet: ${link}`];
  });
}

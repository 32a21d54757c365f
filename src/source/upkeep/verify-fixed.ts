import compare from "semver/functions/compare.js";
import satisfies from "semver/functions/satisfies.js";
import { sameName } from "../../common/names.js";
import type { Entry } from "../../knowledge/entry.js";
import { basesOf, type Pack } from "../../knowledge/pack.js";
import { minorOf } from "../../matchers/ranges.js";
import { hasFix } from "../../matchers/verdict.js";
import { type Fix, type FixReleases, findFix, firstOnEachLine, fixNamedBy, linkToFix } from "../fixes/fix.js";
import { modulesOf, releasesThrough } from "../fixes/libraries.js";
import { pullOf } from "../fixes/messages.js";
import type { SourceProject } from "./projects.js";
import type { Verified } from "./verify-links.js";

/** A change that an entry links, in a repository of which there is a clone. */
interface Cited {
  home: SourceProject;
  fix: Fix | undefined;
}

/** Compares an entry's `fixed` with every release of the projects, and with where its `fixed-by` is. */
export async function verifyFixed(entry: Entry, projects: SourceProject[], packs: Pack[]): Promise<Verified> {
  const verified: Verified = { problems: [], warnings: [] };
  const cited = await citedBy(entry["fixed-by"] ?? "", projects);
  if (cited?.fix) {
    const untagged = untaggedOf(entry, cited.home.repository, cited.fix);
    verified.warnings.push(...untagged.map((message) => ({ path: ["fixed-by"], message })));
  } else if (cited) {
    const message = `no commit of ${cited.home.repository} names this change; cite the commit that was merged`;
    verified.problems.push({ path: ["fixed-by"], message });
  }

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

    const found = await releasesIn(project, cited);
    if (!found || unknown.length > 0) continue;
    // A release that never had the fault needs no fix, whatever is in it.
    const affected = entry.affected[line] ?? entry.affected[project.pack?.project?.component ?? ""] ?? "*";
    const compared = versions.filter((version) => satisfies(version, affected) || listed.includes(version));
    const missing = found.first.filter((version) => compared.includes(version) && !hasFix(version, listed));
    if (listed.length > 0 || (Object.keys(entry.fixed).length === 0 && appliesTo(entry, project, packs))) {
      report("problems", missing, "has the fix, but `fixed` leaves it out");
    } else if (appliesTo(entry, project, packs)) {
      report("warnings", missing, "has the fix; add it to `fixed` if an earlier release had the fault");
    }

    let lacking = compared.filter((version) => hasFix(version, listed) && !found.all.includes(version));
    // Some release lines get a fix of their own, which the entry then has among its sources.
    for (const link of lacking.length > 0 ? entry.sources : []) {
      const { first = [], all = [] } = (await releasesIn(project, await citedBy(link, projects))) ?? {};
      if (first.some((version) => listed.includes(version))) lacking = lacking.filter((each) => !all.includes(each));
    }
    const what = `counts as fixed, but lacks the change, which is in ${found.first.join(", ") || "no release"}`;
    // After a fix that was made only on a release branch, git can't tell whether later lines have the fault.
    const isCheckable = (version: string) =>
      cited?.fix?.isOnMain || found.first.some((each) => minorOf(each) === minorOf(version));
    report("problems", firstOnEachLine(lacking.filter(isCheckable)), what);
    report(
      "warnings",
      lacking.filter((version) => listed.includes(version) && !isCheckable(version)),
      what,
    );
  }
  return verified;
}

async function citedBy(link: string, projects: SourceProject[]): Promise<Cited | undefined> {
  const { repo = "", ref } = fixNamedBy(link) ?? {};
  const home = projects.find(({ repository }) => sameName(repository, repo));
  return home && ref && { home, fix: await findFix(home.git, ref) };
}

/** Undefined if the change is neither the project's nor one of its libraries'. */
async function releasesIn(project: SourceProject, cited: Cited | undefined): Promise<FixReleases | undefined> {
  if (!cited?.fix || cited.home === project) return cited?.fix?.releases;
  const modules = modulesOf(project.libraries, cited.home.repository);
  return modules.length > 0 ? releasesThrough(project.git, { git: cited.home.git, modules }, cited.fix) : undefined;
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

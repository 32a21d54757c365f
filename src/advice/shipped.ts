import compare from "semver/functions/compare.js";
import { sameName } from "../common/names.js";
import { boundsOf } from "../matchers/ranges.js";
import { fixedLineOf, releaseLineOf } from "../matchers/release-line.js";
import type { Finding, ReleaseAdvice } from "../matchers/types.js";
import { hasFix } from "../matchers/verdict.js";
import { findFix, fixNamedBy } from "../source/fixes/fix.js";
import type { FixRef } from "../source/fixes/graph.js";
import type { Advice } from "./advice.js";
import { likelyCause } from "./causes/findings.js";
import { unlessGitFailed } from "./releases.js";
import type { Repository } from "./repository.js";

/** How far a fix has been released. */
export interface ShippedFix {
  /** The project's name for people. */
  label: string;
  /** The pull request or commit. */
  url: string | undefined;
  /** The first release with it on each release line, as far as their tags exist. */
  tagged: string[];
  /** The one of those that the reporter needs, or all if their version is unknown. */
  forReporter: string[];
}

type Report = Pick<Advice, "text" | "diagnosis">;

/** Undefined if there is no likely cause, or its entry names no fix that the reporter could install. */
export async function fixOfCause(report: Report, repository: Repository): Promise<ShippedFix | undefined> {
  const cause = likelyCause(report.diagnosis);
  if (!cause || report.diagnosis.managed) return undefined;
  if (cause.release) return listedFix(cause, cause.release, report, repository);
  const { fixed, "fixed-by": url } = cause.entry;
  return url && Object.keys(fixed).length === 0 ? mergedFix(url, report, repository) : undefined;
}

/** An entry can name a release before it is made. */
async function listedFix(
  { entry, verdict, upgradeTo }: Finding,
  { component, label, fixedIn }: ReleaseAdvice,
  { text, diagnosis }: Report,
  { profile, releases }: Repository,
): Promise<ShippedFix> {
  const knowledge = profile.knowledge();
  const packs = knowledge.packs.filter(
    ({ id, project }) => diagnosis.packs.includes(id) && project?.component === component,
  );
  const known = packs.flatMap((pack) => Object.keys(pack.releases?.tags ?? {}));
  const { repo } =
    [releaseLineOf, fixedLineOf]
      .map((lineOf) => lineOf(diagnosis, knowledge, text.repo))
      .find((line) => line.component === component) ?? {};
  if (repo && releases && fixedIn.some((version) => !known.includes(version))) {
    known.push(...(await releases.tags(repo)).map(({ version }) => version));
  }
  const tagged = fixedIn.filter((version) => known.includes(version));
  const forReporter = tagged.filter((version) => version === upgradeTo || verdict === "version-unknown");
  return { label, url: entry["fixed-by"], tagged, forReporter };
}

/** For a change in the repository that the project is released from. */
export async function mergedFix(url: string, report: Report, repository: Repository): Promise<ShippedFix | undefined> {
  const { text, diagnosis } = report;
  const knowledge = repository.profile.knowledge();
  const { component, repo } = fixedLineOf(diagnosis, knowledge, text.repo);
  const named = fixNamedBy(url);
  if (!named || !sameName(named.repo, repo ?? null)) return undefined;

  const tagged = await firstReleases(named.repo, named.ref, repository);
  const reported = diagnosis.versions[component];
  const lowest = reported && boundsOf(reported)?.lowest;
  const later = lowest && !hasFix(lowest, tagged) ? tagged.filter((version) => compare(version, lowest) > 0) : [];
  return { label: reported?.label ?? component, url, tagged, forReporter: lowest ? later.slice(0, 1) : tagged };
}

/** Only a clone knows the backports, but it can trail the tags. */
async function firstReleases(repo: string, ref: FixRef, { git, releases, profile }: Repository): Promise<string[]> {
  const clone = profile.settings.source ? await git?.(repo) : undefined;
  const inClone = clone && (await findFix(clone, ref).catch(unlessGitFailed))?.releases.first;
  if (inClone?.length) return inClone;
  const hash = "pull" in ref ? await releases?.mergeOf(repo, ref.pull) : ref.commit;
  const first = hash && (await releases?.firstWith(repo, hash));
  return first ? [first] : [];
}

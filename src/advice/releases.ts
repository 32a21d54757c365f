import { releaseLineOf } from "../matchers/release-line.js";
import type { DiagnoseOptions, Diagnosis } from "../matchers/types.js";
import type { IssueText } from "../report/types.js";
import type { Repository } from "./repository.js";

const VERSION_OR_HASH = /\d\.\d{1,3}\.\d|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b/i;

/** Releases and commits that the packs' tables lack. Asked for only when a verdict is waiting for one. */
export async function lookUpReleases(
  diagnosis: Diagnosis,
  text: IssueText,
  { releases, profile }: Repository,
): Promise<Pick<DiagnoseOptions, "tags" | "commits"> | undefined> {
  const undecided = diagnosis.findings.filter(({ verdict }) => verdict === "version-unknown");
  if (!releases || undecided.length === 0) return undefined;
  const { component, repo } = releaseLineOf(diagnosis, profile.knowledge(), text.repo);
  const mayNameOne = [text.title, text.body, ...(text.comments ?? [])].some((post) => VERSION_OR_HASH.test(post));
  if (!repo || !mayNameOne || !undecided.some(({ release }) => release?.component === component)) return undefined;

  const versions = await releases.versions(repo);
  if (versions.length === 0) return undefined;
  const hash = diagnosis.unplacedCommits[component];
  const place = hash && (await releases.placeCommit(repo, hash));
  return { tags: { [component]: versions }, commits: place ? { [hash]: place } : undefined };
}

import { Failure } from "../common/errors.js";
import { releaseLineOf } from "../matchers/release-line.js";
import type { DiagnoseOptions, Diagnosis } from "../matchers/types.js";
import type { IssueText } from "../report/types.js";
import type { Git } from "../source/git.js";
import { placeInClone } from "../source/place-commit.js";
import type { Repository } from "./repository.js";

type LookedUp = Pick<DiagnoseOptions, "tags" | "commits">;

const VERSION_OR_HASH = /\d\.\d{1,3}\.\d|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b/i;

/** Releases and commits that the packs' tables lack. Asked for only when a verdict is waiting for one. */
export async function lookUpReleases(
  diagnosis: Diagnosis,
  text: IssueText,
  { releases, git, profile }: Repository,
): Promise<LookedUp | undefined> {
  if (diagnosis.findings.length === 0) return undefined;
  const { component, repo } = releaseLineOf(diagnosis, profile.knowledge(), text.repo);
  const hash = diagnosis.unplacedCommits[component];
  // "It still fails on 2.1.0" doesn't say whose number that is.
  const mayHaveMoved = text.comments?.some((comment) => VERSION_OR_HASH.test(comment));
  const isOpen = diagnosis.findings.some(
    ({ verdict, release }) => (verdict === "version-unknown" || mayHaveMoved) && release?.component === component,
  );
  const mayNameOne = [text.title, text.body, ...(text.comments ?? [])].some((post) => VERSION_OR_HASH.test(post));
  if (!repo || !mayNameOne || !(isOpen || hash)) return undefined;

  // Tags alone are one call to GitHub, which is not worth the Action's making a clone.
  const clone = profile.settings.source && (hash || !releases) ? await git?.(repo) : undefined;
  const inClone = clone && (await fromClone(clone, component, hash).catch(unlessGitFailed));
  if (inClone?.commits || !releases) return inClone;

  const versions = (await releases.tags(repo)).map(({ version }) => version);
  if (versions.length === 0) return undefined;
  const place = hash && (await releases.placeCommit(repo, hash));
  return { tags: { [component]: versions }, commits: place ? { [hash]: place } : undefined };
}

async function fromClone(git: Git, component: string, hash: string | undefined): Promise<LookedUp | undefined> {
  const versions = (await git.releases()).map(({ version }) => version);
  if (versions.length === 0) return undefined;
  const place = hash && (await placeInClone(git, hash));
  return { tags: { [component]: versions }, commits: place ? { [hash]: place } : undefined };
}

/** A clone can be deleted or too slow, and no answer depends on it. */
export function unlessGitFailed(error: unknown): undefined {
  if (!(error instanceof Failure)) throw error;
}

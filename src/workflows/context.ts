import type { AttachmentReader } from "../adapters/attachments/reader.js";
import type { Connection } from "../adapters/github/client.js";
import type { RepoConfigs } from "../adapters/github/configs.js";
import { currentReleases } from "../adapters/github/current-releases.js";
import type { Quotas } from "../adapters/github/quotas.js";
import type { EarlierIssues, Repository } from "../advice/repository.js";
import { messageOf } from "../common/errors.js";
import { includesName } from "../common/names.js";
import { fullName, type RepoRef } from "../common/references.js";
import type { Profile } from "../settings/config.js";
import type { Clones, Git } from "../source/git.js";
import { reposToClone } from "./clones.js";

/** What a workflow needs from its host: the App, the Action or the command line. */
export interface Context extends Connection, Pick<Repository, "diagnose"> {
  /** When the App was installed; absent for a token. */
  installedAt?: Date | undefined;
  /** One of each serves a whole process. */
  configs: RepoConfigs;
  quotas: Quotas;
  attachments?: AttachmentReader | undefined;
  history?: ((repo: RepoRef) => EarlierIssues) | undefined;
  /** The clone of `owner/name`, for a report in `home`. */
  clone?: ((home: RepoRef, repo: string) => Promise<Git | undefined>) | undefined;
}

/** What advice can draw on in a repository on GitHub. */
export function repositoryOf(repo: RepoRef, profile: Profile, context: Context): Repository {
  const { diagnose, attachments, history, clone } = context;
  return {
    profile,
    diagnose,
    attachments: attachments && ((text) => attachments(repo, text)),
    releases: currentReleases(repo, profile, context),
    history: history && unavailableOnFailure(history(repo), context),
    git: clone && clonesOf(repo, profile, clone),
  };
}

/** A report's text can select any pack, but it never decides what is cloned. */
function clonesOf(home: RepoRef, profile: Profile, clone: NonNullable<Context["clone"]>): Clones {
  return async (repo = fullName(home)) =>
    includesName(reposToClone(home, profile), repo) ? clone(home, repo) : undefined;
}

/** An answer doesn't wait for earlier issues that can't be read. */
function unavailableOnFailure({ similarTo, endingOf, errorsWith }: EarlierIssues, { log }: Context): EarlierIssues {
  function unavailable(error: unknown): undefined {
    log.warn({ problem: messageOf(error) }, "couldn't look for earlier issues");
  }
  return {
    similarTo: (issue, text) => similarTo(issue, text).catch(unavailable),
    endingOf: endingOf && ((issue) => endingOf(issue).catch(unavailable)),
    errorsWith: errorsWith && ((words) => errorsWith(words).catch(unavailable)),
  };
}

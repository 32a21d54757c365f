import { diagnoseOptions, withLinkedFiles } from "../../advice/advise.js";
import { addressOf, originAt, shortened, shortReport, versionsWithTags } from "../../advice/origin/find.js";
import type { FiledIssue, Repository } from "../../advice/repository.js";
import type { Trace } from "../../comment/trace.js";
import { Failure } from "../../common/errors.js";
import type { IssueText } from "../../report/types.js";
import { changesLike } from "../../source/changes/changes.js";
import { projectCodeOf } from "../../source/codebase.js";
import { cluesIn } from "../../source/origin/locate.js";
import { headRevision, loggedRevision, newestRevision, revisionOf } from "../../source/revision.js";

/** Where a report's output comes from, and the changes that may bear on it. Undefined without a clone. */
export async function trace(
  report: IssueText,
  repository: Repository,
  issue: Partial<FiledIssue> = {},
): Promise<Trace | undefined> {
  const { profile, git: clones } = repository;
  if (!clones) return undefined;
  const { text } = await withLinkedFiles(report, repository);
  const options = diagnoseOptions(profile.settings, {});
  const diagnosis = await repository.diagnose({ issue: shortened(text), own: profile.own, options });
  const project = await projectCodeOf(text.repo, diagnosis, profile.knowledge(), clones);
  if (!project) return undefined;

  const { createdAt, number, url } = issue;
  const {
    component,
    own: { git },
  } = project;
  const read = shortReport(text, repository);
  const { versions, workedBefore } = await versionsWithTags({ text, diagnosis }, project, repository);
  const revision =
    (await revisionOf(git, versions[component], createdAt)) ??
    (await loggedRevision(git, read)) ??
    (await newestRevision(git, createdAt));
  if (!revision) throw new Failure("the clone has no commit from before the report");

  const clues = cluesIn(read);
  // Many who give no version run the default branch.
  const head = revision.assumed ? await headRevision(git, createdAt) : undefined;
  const origin =
    (await originAt(revision, clues, project, url)) ?? (head && (await originAt(head, clues, project, url)));

  const working = await revisionOf(git, workedBefore[component], createdAt);
  const since = working && !working.assumed && working.commit !== revision.commit ? working : undefined;
  const range = since ? { after: since.commit, upTo: revision.commit } : { after: revision.commit, upTo: undefined };
  const changes = await changesLike({ report: read, origin, createdAt, number, ...range }, project);
  return {
    ref: revision.ref,
    assumed: revision.assumed,
    workedIn: since?.ref,
    origin,
    changes: changes.map((change) => {
      const page = change.pull ? `pull/${change.pull}` : `commit/${change.commit}`;
      return { ...change, url: change.repo && `${addressOf(change.repo, url)}/${page}` };
    }),
  };
}

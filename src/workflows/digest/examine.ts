import { currentReleases } from "../../adapters/github/current-releases.js";
import { ReserveReached } from "../../adapters/github/reserve.js";
import { diagnoseOptions } from "../../advice/advise.js";
import { likelyCause } from "../../advice/causes/findings.js";
import { isExplained } from "../../advice/notices/advisor.js";
import { workedBeforeNotice } from "../../advice/notices/worked-before.js";
import type { Repository } from "../../advice/repository.js";
import { repoNamed } from "../../common/references.js";
import type { Digest } from "../../history/digest.js";
import { authorKey } from "../../history/past-issue.js";
import type { DiagnosedIssue } from "../../history/spikes.js";
import { type IssueTerms, termsOf } from "../../history/terms.js";
import { withoutTestOutput } from "../../history/test-output.js";
import { reportOf } from "../../matchers/diagnose.js";
import { fixedLineOf } from "../../matchers/release-line.js";
import type { Diagnosis } from "../../matchers/types.js";
import type { IssueText } from "../../report/types.js";
import type { Profile } from "../../settings/config.js";
import { reporterText } from "../../triage/thread/reporter-text.js";
import type { Context } from "../context.js";
import type { NotedIssue } from "./read-notes.js";

export type ReadTerms = (text: IssueText) => Promise<IssueTerms>;

/** An issue with what its report says. */
export interface Examined {
  noted: NotedIssue;
  report: DiagnosedIssue;
  /** The project's own work, such as a flaky test. */
  isTask: boolean;
  /** Why the report reads like a regression, if it does. */
  regression: Pick<Digest["regressions"][number], "version" | "workedOn" | "entry"> | undefined;
}

/** Reads no attachment and no clone. The cause that the bot's comment names stands, whatever it was found in. */
export async function examine(
  noted: NotedIssue,
  profile: Profile,
  context: Context,
  readTerms: ReadTerms = async (text) => termsOf(text, profile.knowledge()),
): Promise<Examined> {
  const { issue, comments, note: { withdrawn = [], likely } = {} } = noted;
  const text = reporterText({ ...issue, comments });
  const diagnoseWith = (pinned?: string) =>
    context.diagnose({
      issue: text,
      own: profile.own,
      options: diagnoseOptions(profile.settings, { withdrawn, pinned }),
    });
  const unaided = await diagnoseWith();
  const isFound =
    !likely || unaided.findings.some(({ entry, confidence }) => entry.id === likely && confidence === "likely");
  const diagnosis = isFound ? unaided : await diagnoseWith(likely);

  const { number, title, url, createdAt, closedAt } = issue;
  const outcome = { state: issue.open ? "open" : "unknown" } as const;
  const report = {
    issue: { number, title, url, createdAt, closedAt, outcome, author: authorKey(issue.author) },
    diagnosis,
    errors: withoutTestOutput((await readTerms(text)).errors, issue.body),
    withdrawn,
  };
  const releases = currentReleases(repoNamed(issue.repo), profile, context);
  const repository = { profile, diagnose: context.diagnose, releases };
  const { isTask } = reportOf({ title, labels: issue.labels, body: "" }, profile.knowledge());
  return {
    noted,
    report,
    isTask,
    regression: issue.open ? await regressionIn(text, diagnosis, repository) : undefined,
  };
}

async function regressionIn(
  text: IssueText,
  diagnosis: Diagnosis,
  repository: Repository,
): Promise<Examined["regression"]> {
  const cause = likelyCause(diagnosis);
  if (cause?.verdict === "regression")
    return { entry: cause.entry.id, version: cause.release?.reported?.version ?? null, workedOn: null };
  if (isExplained(diagnosis)) return undefined;

  // The notice rests on a second reading, which knows the project's tags.
  let read = diagnosis;
  const diagnose: Repository["diagnose"] = async (request) => (read = await repository.diagnose(request));
  const notice = await workedBeforeNotice({ text, issue: undefined, diagnosis }, { ...repository, diagnose }).catch(
    (error) => {
      if (!(error instanceof ReserveReached)) throw error;
    },
  );
  const { component } = fixedLineOf(diagnosis, repository.profile.knowledge(), text.repo);
  const [version = null, workedOn = null] = [read.versions, read.workedBefore].map((each) => each[component]?.version);
  return notice ? { entry: null, version, workedOn } : undefined;
}

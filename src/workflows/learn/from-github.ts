import { unlessMissing } from "../../adapters/github/errors.js";
import { readFix, readReplies } from "../../adapters/github/fix.js";
import { readTags, surroundingsOf } from "../../adapters/github/releases.js";
import { parametersOf } from "../../adapters/github/thread.js";
import { advise } from "../../advice/advise.js";
import { likelyCause } from "../../advice/causes/findings.js";
import { sameName } from "../../common/names.js";
import type { IssueRef } from "../../common/references.js";
import { fullName, repoNamed } from "../../common/references.js";
import { archivedSchema } from "../../history/archive.js";
import { pastIssueOf } from "../../history/past-issue.js";
import { findEntry } from "../../knowledge/knowledge.js";
import { fixNamedBy } from "../../source/fixes/fix.js";
import { reporterText } from "../../triage/thread/reporter-text.js";
import type { Context } from "../context.js";
import { repositoryOf } from "../context.js";
import { idOf } from "./draft.js";
import { type DraftInput, draftEntry } from "./facts.js";
import { proposalText, refusalText } from "./reply.js";

/** The reply to `/diagnose learn`. */
export async function learnReply(issue: IssueRef, context: Context): Promise<string> {
  const input = await draftInputOf(issue, context);
  const draft = await draftEntry(input);
  if ("reason" in draft) return refusalText(draft);

  const { data: repository } = await context.github.repos.get({ owner: issue.owner, repo: issue.repo });
  const branch = repository.default_branch.split("/").map(encodeURIComponent).join("/");
  return proposalText({
    draft,
    id: idOf(draft, (id) => findEntry(input.knowledge, id) !== undefined),
    newFileUrl: `${repository.html_url}/new/${branch}`,
    known: likelyCause(input.diagnosis),
  });
}

/** Reads the thread now. Earlier issues and the fix are read when drafting asks for them. */
export async function draftInputOf(ref: IssueRef, context: Context): Promise<DraftInput> {
  const { github } = context;
  const repo = fullName(ref);
  const issue = archivedSchema.parse((await github.issues.get(parametersOf(ref))).data);
  const thread = { ...issue, repo, comments: await readReplies(github, ref) };
  const repository = repositoryOf(ref, await context.configs.get(ref, context), context);
  const { text: report, diagnosis } = await advise(reporterText(thread), repository);

  return {
    thread,
    report,
    diagnosis,
    knowledge: repository.profile.knowledge(),
    git: repository.git,
    past: async (words) => repository.history?.errorsWith?.(words),

    async closing(inRepo) {
      const fix = await readFix(github, { ...ref, url: pastIssueOf(issue, repo).url });
      if (!fix) return undefined;
      const named = fixNamedBy(fix.url);
      const request = named && "pull" in named.ref && { ...repoNamed(named.repo), pull_number: named.ref.pull };
      const pull = request ? (await unlessMissing(github.pulls.get(request)))?.data : undefined;
      const closing = { url: fix.url, title: pull?.title, description: pull?.body ?? undefined };
      const commit = fix.pull ? pull?.merge_commit_sha : fix.commit;
      if (!commit || !sameName(inRepo ?? null, repo)) return closing;
      return {
        ...closing,
        release: (await surroundingsOf(github, ref, commit, await readTags(github, ref))).containing,
      };
    },
  };
}

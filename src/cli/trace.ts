import { z } from "zod";
import type { FiledIssue, Repository } from "../advice/repository.js";
import { type Trace, traceText } from "../comment/trace.js";
import { Failure, UsageError } from "../common/errors.js";
import type { IssueText } from "../report/types.js";
import { date } from "../settings/values.js";
import { clonesAsOf } from "../source/codebase.js";
import { trace } from "../workflows/trace/trace.js";
import { openClones } from "./clones.js";
import { openInput, readInput } from "./input.js";
import { checkedRepo, issueSchema, issueTextOf } from "./issue.js";
import { isIssueJson, parseIssue, parseIssues } from "./issue-json.js";
import { checkedEntries, localRepository } from "./own-knowledge.js";
import { issueRefOf, reportIn } from "./source.js";
import { forTerminal, print } from "./terminal.js";

interface Options {
  repo?: string;
  knowledge?: string;
  clone?: string[];
  asOf?: string;
  json?: boolean;
  jsonl?: boolean;
}

interface Request {
  text: IssueText;
  issue?: Partial<FiledIssue> | undefined;
  asOf?: number | undefined;
}

const NO_CLONE = "no clone to read: run this in a checkout, or give one with --clone DIR, and with several, --repo";

const time = date.transform(Number);

// `gh issue view --json` says `createdAt` where the API says `created_at`.
const requestSchema = issueSchema.extend({
  number: z.int().nullish(),
  created_at: time.nullish(),
  createdAt: time.nullish(),
  as_of: time.nullish(),
});

export async function run(source: string, options: Options): Promise<void> {
  checkedRepo(options.repo);
  const asOf = time.optional().safeParse(options.asOf);
  if (!asOf.success) throw new UsageError(`--as-of ${asOf.error.issues[0]?.message}`);
  const clones = await openClones(options.clone);

  async function answer({ text, issue, asOf: until = asOf.data }: Request, repository: Repository): Promise<Trace> {
    const repo = options.repo ?? text.repo ?? clones.repo;
    const git = until === undefined ? clones.about(repo) : clonesAsOf(clones.about(repo), until);
    // Whoever runs this command wants the source read, whatever the App is told.
    const found = await trace({ ...text, repo }, { ...repository, git }, issue);
    if (found) return found;
    throw new Failure(repo ? `no clone of ${repo}: give one with --clone ${repo}=DIR` : NO_CLONE);
  }

  if (options.jsonl) {
    const { name, text } = await readInput(source);
    const repository = localRepository(options.knowledge);
    for (const issue of parseIssues(text, name, requestSchema)) {
      print(JSON.stringify(traceJson(await answer(requestOf(issue), repository))));
    }
    return;
  }
  const found = await withRequest(source, options, answer);
  print(options.json ? JSON.stringify(traceJson(found), null, 2) : forTerminal(traceText(found)));
}

async function withRequest(
  source: string,
  { knowledge }: Options,
  answer: (request: Request, repository: Repository) => Promise<Trace>,
): Promise<Trace> {
  const ref = issueRefOf(source);
  if (!ref) {
    const input = await openInput(source);
    const { name, text = "" } = input;
    const request = isIssueJson(text, name)
      ? requestOf(parseIssue(text, name, requestSchema))
      : { text: reportIn(input) };
    return answer(request, localRepository(knowledge));
  }
  const given = checkedEntries(knowledge);
  const { liveSubject, withLiveIssue } = await import("./live-issue.js");
  return withLiveIssue(ref, async (context) => {
    const { text, repository, background } = await liveSubject(ref, given, context);
    return answer({ text, issue: background?.issue }, repository);
  });
}

function requestOf(issue: z.output<typeof requestSchema>): Request {
  const filed = { number: issue.number ?? undefined, createdAt: issue.created_at ?? issue.createdAt ?? undefined };
  return { text: issueTextOf(issue), issue: filed, asOf: issue.as_of ?? undefined };
}

/** The public shape of a trace. Its fields are kept for good, so each is listed by name. */
function traceJson({ ref, assumed, origin, changes }: Trace) {
  return {
    ref,
    assumed,
    origin: origin ? { repo: origin.repo, path: origin.path, line: origin.line, url: origin.url } : null,
    changes: changes.map(({ repo = null, commit, pull = null, subject, releases }) => ({
      repo,
      commit,
      pull,
      subject,
      releases,
    })),
  };
}

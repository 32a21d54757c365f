import type { Octokit } from "@octokit/rest";
import { changedIssues } from "../../adapters/github/changed-issues.js";
import { completeHistory } from "../../adapters/store/history/complete.js";
import { historyFor, historyState, unended, unscored } from "../../adapters/store/history/read.js";
import {
  beginHistory,
  dropHistory,
  type Indexed,
  indexIssues,
  markHistory,
  markSeen,
  recordScore,
  unindexIssue,
  unseen,
} from "../../adapters/store/history/write.js";
import { backgroundJob, installedRepositorySchema, type StoredRepository } from "../../adapters/store/job.js";
import { rewindCatchUp } from "../../adapters/store/repositories.js";
import type { Database } from "../../adapters/store/store.js";
import { hashOf } from "../../common/hash.js";
import { fullName } from "../../common/references.js";
import { DAY, MINUTE, SECOND } from "../../common/time.js";
import type { ArchivedIssue } from "../../history/archive.js";
import { pastIssueOf } from "../../history/past-issue.js";
import { BAR_SAMPLE, rank } from "../../history/related.js";
import type { IssueTerms } from "../../history/terms.js";
import { contextFor, type ServiceContext } from "../context.js";
import type { Parser } from "../parser.js";
import { isBusyFor } from "../time.js";
import type { Run } from "../workers.js";

/** After so much work the job queues again, so that other repositories get their turn. */
const PAGES_PER_RUN = 5;
/** The embedded database serves nothing else during a transaction, so each is kept short. */
const TERMS_PER_TRANSACTION = 800;
/** GitHub's lists can lag behind its clock. */
const OVERLAP = 10 * SECOND;
/** With this many issues waiting for an answer, indexing does less. */
const BURST = 10;
/** How far the index may fall behind while it gives way to answers. */
const MOST_BEHIND = 2 * MINUTE;
const PASS_EVERY = 7 * DAY;

interface Indexing {
  db: Database;
  github: Octokit;
  repository: StoredRepository;
  signal: AbortSignal;
  log: Run["log"];
  parser: Parser;
}

/** Brings a repository's index up to date. Every step is recorded, so it goes on from where it was stopped. */
export async function indexHistory(run: Run, service: ServiceContext): Promise<Date | undefined> {
  const { db, queue } = service.store;
  const target = installedRepositorySchema.parse(run.job.target);
  const { repository } = target;
  const context = await contextFor(target, run, service);
  const { settings, broken } = await context.configs.get(repository, context);
  if (broken.length > 0) return undefined;
  if (!settings["related-issues"]) return void (await dropHistory(db, repository.id));

  const indexing = {
    db,
    github: context.github,
    repository,
    signal: run.signal,
    log: run.log,
    parser: service.parser,
  };
  await beginHistory(db, repository.id);
  const before = await historyState(db, repository.id);
  const isFirstPass = before && !before.complete;
  const isBurst = (await queue.backlog()).some(
    ({ queue, stage, jobs }) => queue === "issues" && stage === "due" && jobs >= BURST,
  );
  // Answers that wait for their turn to write leave time for indexing. Those that wait for the processor don't.
  const mayWait = before?.complete && Date.now() - before.read_to < MOST_BEHIND;
  if (isBurst && (await isBusyFor(SECOND, run.signal)) && mayWait) return new Date();

  if (!(await readChanges(indexing))) return new Date();
  // Only the latest issues need a score. In a burst newer ones soon replace them, so scoring waits for its end.
  if (isFirstPass || !isBurst) await scoreLatest(indexing);
  if (isFirstPass) {
    // Issues that came meanwhile were answered without related ones.
    await rewindCatchUp(db, repository.id, new Date(before.pass_began_at.getTime() - MINUTE));
    await queue.add([backgroundJob("catch-up", target)]);
  }
  if ((await unended(db, repository.id, 1)).length > 0) await queue.add([backgroundJob("read-endings", target)]);
  return undefined;
}

/** Resolves to whether there is no more to read. */
async function readChanges(indexing: Indexing): Promise<boolean> {
  const { db, repository } = indexing;
  const state = await historyState(db, repository.id);
  if (!state) return true;
  let { pass, read_to: since } = state;
  if (state.complete && Date.now() - state.pass_began_at.getTime() > PASS_EVERY) {
    [pass, since] = [pass + 1, 0];
    await markHistory(db, repository.id, { pass, read_to: since, pass_began_at: new Date() });
  }

  if (!(await readPages(since, pass, indexing))) return false;
  for (const number of await unseen(db, repository.id, pass)) await unindexIssue(db, repository.id, number);
  return completeHistory(db, repository.id, indexing.signal);
}

/** Each page is indexed while GitHub sends the next. Resolves to whether the last one was reached. */
async function readPages(since: number, pass: number, indexing: Indexing): Promise<boolean> {
  const { db, github, repository } = indexing;
  const startedAt = Date.now();
  let pages = 0;
  let indexed = Promise.resolve();
  try {
    for await (const { issues, cursor, isLast } of changedIssues(github, repository, since)) {
      await indexed;
      const readTo = Math.max(since, Math.min(cursor, startedAt - OVERLAP));
      indexed = indexPage(issues, pass, indexing).then(() => markHistory(db, repository.id, { read_to: readTo }));
      // Its failure is thrown where it is awaited.
      indexed.catch(() => {});
      // A run that ended without moving the cursor would be repeated for ever.
      if (++pages >= PAGES_PER_RUN && !isLast && readTo > since) return false;
    }
    return true;
  } finally {
    await indexed;
  }
}

async function indexPage(
  issues: ArchivedIssue[],
  pass: number,
  { db, repository, signal, log, parser }: Indexing,
): Promise<void> {
  const repo = fullName(repository);
  const known = await markSeen(
    db,
    repository.id,
    issues.map(({ number }) => number),
    pass,
  );
  let batch: Indexed[] = [];
  for (const archived of issues) {
    const { number, title, body, updatedAt } = archived;
    const issue = pastIssueOf(archived, repo);
    // A comment on a closed issue may name its fix. On an open one it changes nothing here.
    const revision = hashOf(JSON.stringify([issue, body, issue.closedAt && updatedAt]));
    if (known.get(number) === revision) continue;
    signal.throwIfAborted();
    const read = await parser.readTerms({ repo, title, body }).catch((error): IssueTerms => {
      log.warn({ err: error, issue: number }, "can't read an issue: it is indexed without its words");
      return { terms: new Map(), errors: [] };
    });
    batch.push({ issue, revision, ...read });
    if (batch.reduce((sum, { terms }) => sum + terms.size, 0) < TERMS_PER_TRANSACTION) continue;
    await indexIssues(db, repository.id, batch);
    batch = [];
  }
  if (batch.length > 0) await indexIssues(db, repository.id, batch);
}

/** What a match is judged against. */
async function scoreLatest({ db, repository, signal }: Indexing): Promise<void> {
  for (const query of await unscored(db, repository.id, BAR_SAMPLE)) {
    signal.throwIfAborted();
    const history = await historyFor(db, repository.id, query.number);
    if (history) await recordScore(db, repository.id, query.number, (await rank(query, history))[0]?.score ?? 0);
  }
}

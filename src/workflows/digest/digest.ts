import { setImmediate } from "node:timers/promises";
import { Headroom } from "../../adapters/github/reserve.js";
import { listTracker } from "../../adapters/github/tracker.js";
import type { RepoRef } from "../../common/references.js";
import { DAY } from "../../common/time.js";
import type { Digest } from "../../history/digest.js";
import { digestMarkerIn } from "../../history/digest-marker.js";
import type { RepoConfig } from "../../settings/config.js";
import { isDigestIssue } from "../../triage/thread/digest-issue.js";
import { whyLeftAlone, whyUntouchable } from "../../triage/thread/state.js";
import type { Issue } from "../../triage/thread/thread.js";
import type { Context } from "../context.js";
import { RESERVE } from "../sweep/sweep.js";
import { entriesIn } from "./entries.js";
import { errorsIn, LEARNABLE_FOR, noteClosings } from "./errors.js";
import { type Examined, examine, type ReadTerms } from "./examine.js";
import { type Memory, memoryIn } from "./memory.js";
import { memoryOf, type NotedIssue, readNotes } from "./read-notes.js";
import { mayWait, waitingIn } from "./waiting.js";

export interface DigestOptions {
  /** The most calls for comments. The issues that this leaves unread are counted. */
  calls?: number | undefined;
  readTerms?: ReadTerms | undefined;
}

/** Closed issues count this long, and so do the errors of any issue. */
const LOOK_BACK = 90 * DAY;

/** Reads what needs a maintainer, and writes nothing. It starts from what the digest's issue remembers, if there is one. */
export async function readDigest(
  repo: RepoRef,
  config: RepoConfig,
  context: Context,
  { calls = Number.POSITIVE_INFINITY, readTerms }: DigestOptions = {},
): Promise<{ digest: Digest; memory: Memory; listed: Issue[] }> {
  const { settings } = config;
  const now = context.now().getTime();
  const release = new Headroom().reserve(context.github, RESERVE, context.now);
  try {
    const listed = await listTracker(context.github, repo, now - LOOK_BACK);
    // The command line doesn't know the App's login, but no person can write under a bot's.
    const digests = listed.filter(
      (issue) => isDigestIssue(issue, context.identity, settings) || (issue.author.isBot && digestMarkerIn(issue.body)),
    );
    const memory = digests.map(({ body }) => memoryIn(body)).find((each) => typeof each === "object");
    const issues = listed.filter(
      (issue) => !digests.includes(issue) && !whyUntouchable(issue) && !whyLeftAlone(issue, config),
    );
    const noted = await readNotes(repo, issues, context, { settings, now, memory, calls });

    const isRecent = ({ issue: { createdAt, closedAt } }: NotedIssue) =>
      now - createdAt <= LOOK_BACK || now - (closedAt ?? 0) <= LEARNABLE_FOR;
    const examined: Examined[] = [];
    for (const each of noted.filter((one) => isRecent(one) || mayWait(one, settings))) {
      examined.push(await examine(each, config, context, readTerms));
      // Without a turn of the event loop, the next call would go out on a connection that GitHub has closed meanwhile.
      await setImmediate();
    }
    const recent = examined.filter((each) => isRecent(each.noted));
    await noteClosings(recent, context);

    const digest = {
      ...waitingIn(examined, settings),
      ...errorsIn(recent, config, now),
      entries: entriesIn(
        noted.flatMap(({ note }) => note ?? []),
        config.knowledge(),
      ),
      unread: noted.filter(({ note }) => !note).length,
    };
    return { digest, memory: memoryOf(noted, settings, now), listed };
  } finally {
    release();
  }
}

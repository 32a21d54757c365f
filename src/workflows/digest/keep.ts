import { LAG, LANDING, Lagging, type SentComments } from "../../adapters/github/lag.js";
import { parametersOf, refOf } from "../../adapters/github/thread.js";
import { openedBy } from "../../adapters/github/tracker.js";
import { digestText } from "../../comment/digest.js";
import type { RepoRef } from "../../common/references.js";
import { DAY, HOUR } from "../../common/time.js";
import type { Digest } from "../../history/digest.js";
import type { Settings } from "../../settings/schema.js";
import { DIGEST_TITLE, isDigestIssue } from "../../triage/thread/digest-issue.js";
import type { Issue } from "../../triage/thread/thread.js";
import type { Context } from "../context.js";
import { readDigest } from "./digest.js";
import type { ReadTerms } from "./examine.js";
import { markerOf, memoryIn } from "./memory.js";

export interface KeepOptions {
  /** The last write to the digest's issue, which reads may not show yet. */
  sent: SentComments;
  readTerms?: ReadTerms | undefined;
}

export type Kept =
  | { result: "off" | "closed" | "newer" }
  /** It was written at that time. */
  | { result: "current"; at: number }
  | { result: "dry-run"; digest: Digest; text: string }
  | { result: "opened" | "edited"; digest: Digest; number: number };

/** The first digests of a large tracker leave calls for the other daily work, and go on the next day. */
const MAX_CALLS = 200;
/** A daily schedule is never quite on time. */
const LEAST_PAUSE = 23 * HOUR;

/** Opens the digest's issue, or edits it if it is a day old. Throws `Lagging` while the last write may not show. */
export async function keepDigest(repo: RepoRef, context: Context, { sent, readTerms }: KeepOptions): Promise<Kept> {
  const config = await context.configs.get(repo, context);
  const { settings } = config;
  if (!settings.digest || config.broken.length > 0) return { result: "off" };
  const now = context.now().getTime();
  if (sent.last && now < sent.last.until) throw new Lagging("the digest", sent.last.until);

  const found = await findDigests(repo, settings, context);
  const reason = whyNotNow(found, now);
  if (reason) return reason;

  const { digest, memory, listed } = await readDigest(repo, config, context, { calls: MAX_CALLS, readTerms });
  const text = `${digestText(digest, { now })}\n\n${footerOf(now)}`;
  if (settings["dry-run"]) return { result: "dry-run", digest, text };

  // Reading takes a while, in which an issue can have been opened or closed.
  const own = listed.filter((issue) => isDigestIssue(issue, context.identity, settings));
  const all = [...new Map([...found, ...own].map((issue) => [issue.number, issue])).values()];
  const [issue, ...doubles] = openOnes(all);
  if (!issue && all.length > 0) return { result: "closed" };

  const { github } = context;
  const { owner, repo: name } = repo;
  const body = `${markerOf(memory)}\n${text}`;
  const write = issue
    ? github.issues.update({ ...parametersOf(refOf(issue)), body })
    : github.issues.create({ owner, repo: name, title: DIGEST_TITLE, body });
  const { data } = await write.catch(async (error) => {
    await sent.record({ id: null, until: context.now().getTime() + LANDING });
    throw error;
  });
  await sent.record({ id: data.number, until: context.now().getTime() + LAG });
  for (const double of doubles)
    await github.issues.update({ ...parametersOf(refOf(double)), state: "closed", state_reason: "not_planned" });
  return { result: issue ? "edited" : "opened", digest, number: data.number };
}

/** An open one is edited daily, so it is on the first page, and only a closed one takes longer to find. */
async function findDigests(repo: RepoRef, settings: Settings, { github, identity }: Context): Promise<Issue[]> {
  const found: Issue[] = [];
  for (const login of new Set([identity, ...settings["bot-identities"]])) {
    for await (const page of openedBy(github, repo, login)) {
      const digests = page.filter((issue) => isDigestIssue(issue, identity, settings));
      found.push(...digests);
      if (digests.length > 0) break;
    }
  }
  return found;
}

function whyNotNow(found: Issue[], now: number): Kept | undefined {
  const [issue] = openOnes(found);
  if (!issue) return found.length > 0 ? { result: "closed" } : undefined;
  const memory = memoryIn(issue.body);
  if (memory === "newer") return { result: "newer" };
  if (!memory) return undefined;
  const isSameDay = Math.floor(now / DAY) === Math.floor(memory.at / DAY);
  return isSameDay || Math.abs(now - memory.at) <= LEAST_PAUSE ? { result: "current", at: memory.at } : undefined;
}

/** Of two, the oldest counts. */
function openOnes(issues: Issue[]): Issue[] {
  return issues.filter(({ open }) => open).sort((a, b) => a.number - b.number);
}

function footerOf(now: number): string {
  const time = new Date(now).toISOString().slice(0, 16).replace("T", " ");
  return `<sub>As of ${time} UTC. dejabug rewrites this once a day. Close the issue to stop that, and reopen it to go on.</sub>`;
}

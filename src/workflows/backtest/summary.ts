import { shownFindings } from "../../advice/causes/findings.js";
import { type Spike, spikesIn } from "../../history/spikes.js";
import type { PastIssue } from "../../history/types.js";
import type { Confidence } from "../../matchers/types.js";
import type { LinkScore, LinkScores, Proof } from "./links.js";
import type { Replayed, ReplaySource, Response } from "./replay.js";
import { type ErrorGroup, unexplainedErrors } from "./unexplained.js";

export type Tally = Record<Response, number> & { total: number };

export interface EntryHits {
  id: string;
  /** Absent for a withdrawn entry that matches nothing any more. */
  title: string | undefined;
  hits: { issue: PastIssue; confidence: Confidence }[];
  withdrawnFrom: PastIssue[];
}

export interface Summary {
  tally: Tally;
  /** By `YYYY-MM`, from the first issue's month to the last one's. */
  months: Map<string, Tally>;
  /** Most hits first. */
  entries: EntryHits[];
  unexplained: ErrorGroup[];
  /** How many issues the bot would have kept out of, by the reason. */
  excluded: Map<string, number>;
  links: LinkScores;
  /** The latest first. */
  spikes: Spike[];
}

export const RESPONSE_NAMES: Record<Response, string> = {
  answered: "answered",
  asked: "asked for details",
  linked: "related issues only",
  silent: "left alone",
};

export const PROOF_NAMES: Record<Proof, string> = {
  duplicate: "marked as a duplicate",
  "same-fix": "closed by the same fix",
};

/** `results` are oldest first. */
export function summarise(results: Replayed[], links: LinkScores, { repo, repository }: ReplaySource): Summary {
  const excluded = new Map<string, number>();
  const tally = emptyTally();
  const months = new Map(monthsSpanned(results).map((month) => [month, emptyTally()]));
  for (const { issue, response, excluded: reason } of results) {
    if (reason) excluded.set(reason, (excluded.get(reason) ?? 0) + 1);
    for (const each of [tally, months.get(monthOf(issue.createdAt)) ?? emptyTally()]) {
      each[response] += 1;
      each.total += 1;
    }
  }
  const read = results.filter((result) => !result.excluded);
  const spikes = spikesIn(read, repository.profile.knowledge(), repo).toReversed();
  return {
    tally,
    months,
    entries: hitsPerEntry(results),
    unexplained: unexplainedErrors(read),
    excluded,
    links,
    spikes,
  };
}

export function judgedIn({ right, wrong, unlinked }: LinkScore): number {
  return right.length + wrong.length + unlinked.length;
}

export function describeScore({ right, wrong }: LinkScore): string {
  const linked = right.length + wrong.length;
  if (linked === 0) return "none got links";
  return `${linked} got links, ${right.length} of them to the right issue (${Math.round((100 * right.length) / linked)}%)`;
}

export function describeUnjudged({ unjudged }: LinkScores): string {
  return `The history can't judge the links on ${counted(unjudged, "issue")}.`;
}

export function describeSpike({ seenAt, people, release }: Spike): string {
  return `seen on ${dayOf(seenAt)}, from ${people} people${release ? `, ${release.people} of them on ${release.version}` : ""}`;
}

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function shareOf(tally: Tally, response: Response): string {
  const percent = (100 * tally[response]) / Math.max(tally.total, 1);
  return percent > 0 && percent < 0.1 ? "<0.1%" : `${percent.toFixed(1)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function monthOf(time: number): string {
  return dayOf(time).slice(0, 7);
}

function emptyTally(): Tally {
  return { answered: 0, asked: 0, linked: 0, silent: 0, total: 0 };
}

function monthsSpanned(results: Replayed[]): string[] {
  const [first, last] = [results[0], results.at(-1)];
  if (!first || !last) return [];
  const months: string[] = [];
  const cursor = new Date(`${monthOf(first.issue.createdAt)}-01`);
  for (; cursor.getTime() <= last.issue.createdAt; cursor.setUTCMonth(cursor.getUTCMonth() + 1)) {
    months.push(monthOf(cursor.getTime()));
  }
  return months;
}

function hitsPerEntry(results: Replayed[]): EntryHits[] {
  const entries = new Map<string, EntryHits>();
  function recordOf(id: string): EntryHits {
    const record = entries.get(id) ?? { id, title: undefined, hits: [], withdrawnFrom: [] };
    entries.set(id, record);
    return record;
  }
  for (const { issue, diagnosis, comment, withdrawn } of results) {
    for (const { entry, confidence } of comment ? shownFindings(diagnosis) : []) {
      Object.assign(recordOf(entry.id), { title: entry.title }).hits.push({ issue, confidence });
    }
    for (const id of withdrawn) recordOf(id).withdrawnFrom.push(issue);
  }
  return [...entries.values()].sort((a, b) => b.hits.length - a.hits.length || a.id.localeCompare(b.id));
}

import { DAY } from "../../common/time.js";
import type { FileChange } from "../git.js";
import { isOwnCode } from "../paths.js";
import type { Candidate } from "./candidates.js";
import { bm25, type Query } from "./words.js";

/** What changes are compared with. */
export interface Signs {
  query: Query;
  /** The hashes of the changes to the origin's file. */
  touching: Set<string>;
  /** Set when looking for a fix, as against a cause: when the report was filed, and under which number. */
  filed?: { createdAt: number | undefined; number: number | undefined } | undefined;
}

/** Beside the message's words and the changed lines' words, which each give up to 1. */
const WEIGHTS = { touchesOrigin: 0.3, namesIssue: 3, nearInTime: 1, tenTimesLarger: -0.3 };
/** At this distance from the report, nearness in time counts half. */
const SOON = 14 * DAY;
const MAX_COMPARED = 3000;
const MAX_READ = 60;
const LONGEST = { file: 10_000, change: 40_000 };

/** Best first. Only the changes whose message, place or date is promising have their lines read. */
export async function ranked(
  all: Candidate[],
  { query, touching, filed }: Signs,
  diffsOf: (candidates: Candidate[]) => Promise<Map<string, FileChange[]> | undefined>,
): Promise<Candidate[]> {
  // A long history is cut to the part around the report, or without a date, to its start.
  const distance = ({ commit }: Candidate) => Math.abs(commit.date - (filed?.createdAt ?? 0));
  const candidates = all.toSorted((a, b) => distance(a) - distance(b)).slice(0, MAX_COMPARED);
  const messages = bm25(
    query,
    candidates.map(({ title, body }) => `${title}\n${title}\n${body}`),
  );
  const namesIssue = filed?.number && new RegExp(String.raw`(?:(?<![\w/-])#|/issues/)${filed.number}\b`);
  const promising = candidates
    .map((candidate, index) => {
      const { commit, title, body, range } = candidate;
      const isNamed = namesIssue && range.codebase.modules.length === 0 && namesIssue.test(`${title}\n${body}`);
      const evidence =
        (messages[index] ?? 0) +
        (touching.has(commit.hash) ? WEIGHTS.touchesOrigin : 0) +
        (isNamed ? WEIGHTS.namesIssue : 0);
      return { candidate, evidence, prior: WEIGHTS.nearInTime * nearness(commit.date, filed?.createdAt) };
    })
    .sort(bestFirst)
    .slice(0, MAX_READ);

  const diffs = await diffsOf(promising.map(({ candidate }) => candidate));
  const read = promising.flatMap((each) => {
    const files = diffs?.get(each.candidate.commit.hash) ?? [];
    // Docs and tests change nothing for a user. An update of a dependency can.
    const isShipped = !diffs || files.some(({ path }) => isOwnCode(path) || path === "go.mod");
    return isShipped ? [{ ...each, files: files.filter(({ path }) => isOwnCode(path)) }] : [];
  });
  const lines = bm25(
    query,
    read.map(({ files }) => textOf(files)),
  );
  return read
    .map(({ candidate, evidence, prior, files }, index) => ({
      candidate,
      evidence: evidence + (lines[index] ?? 0),
      // A fix is mostly small, and a large change shares words with any report.
      prior: prior + WEIGHTS.tenTimesLarger * Math.log10(10 + sizeOf(files)),
    }))
    .filter(({ evidence }) => evidence > 0)
    .sort(bestFirst)
    .map(({ candidate }) => candidate);
}

function bestFirst(a: { evidence: number; prior: number }, b: typeof a): number {
  return b.evidence + b.prior - a.evidence - a.prior;
}

/** From 1 down to 0. */
function nearness(date: number, createdAt: number | undefined): number {
  return createdAt === undefined ? 0 : SOON / (SOON + Math.abs(date - createdAt));
}

function sizeOf(files: FileChange[]): number {
  return files.reduce((sum, { added, removed }) => sum + added.length + removed.length, 0);
}

function textOf(files: FileChange[]): string {
  const texts = files.map(({ path, added, removed }) => [path, ...added, ...removed].join("\n").slice(0, LONGEST.file));
  return texts.join("\n").slice(0, LONGEST.change);
}

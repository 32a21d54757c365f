import { DAY } from "../../common/time.js";
import { isOwnCode } from "../fixes/same-lines.js";
import type { FileChange } from "../git.js";
import type { Candidate } from "./candidates.js";
import { bm25, type Query } from "./words.js";

export interface Subject {
  query: Query;
  /** When the report was filed, and under which number. */
  createdAt: number | undefined;
  number: number | undefined;
}

/** What each sign adds to a change's score. A match of words counts relative to the best one. */
const WEIGHTS = {
  message: 1,
  lines: 1,
  place: 0.3,
  time: 0.4,
  days: 30,
  read: 60,
  title: 2,
};

/** Best first. Only the changes whose message, place or date is promising have their lines read. */
export async function ranked(
  candidates: Candidate[],
  { query, createdAt, number }: Subject,
  touchesOrigin: (candidate: Candidate) => boolean,
  diffsOf: (candidates: Candidate[]) => Promise<Map<string, FileChange[]>>,
): Promise<Candidate[]> {
  const messages = bm25(
    query,
    candidates.map(({ title, body }) => `${`${title}\n`.repeat(WEIGHTS.title)}${body}`),
  );
  const names = new RegExp(String.raw`(?:(?<![\w/])#|/issues/)${number}\b`);
  const best = candidates
    .map((candidate, index) => {
      const evidence =
        WEIGHTS.message * (messages[index] ?? 0) +
        WEIGHTS.place * Number(touchesOrigin(candidate)) +
        (number && names.test(`${candidate.title}\n${candidate.body}`) ? 3 : 0);
      return { candidate, evidence, prior: WEIGHTS.time * nearness(candidate.commit.date, createdAt) };
    })
    .sort((a, b) => b.evidence + b.prior - a.evidence - a.prior)
    .slice(0, WEIGHTS.read);

  const diffs = await diffsOf(best.map(({ candidate }) => candidate));
  const files = best.map(({ candidate }) => diffs.get(candidate.commit.hash) ?? []);
  const lines = bm25(query, files.map(textOf));
  return best
    .map(({ candidate, evidence, prior }, index) => ({
      candidate,
      prior,
      evidence: evidence + WEIGHTS.lines * (lines[index] ?? 0),
      index,
    }))
    .filter(
      ({ evidence, index }) => evidence > 0 && files[index]?.some(({ path }) => isOwnCode(path) || path === "go.mod"),
    )
    .sort((a, b) => b.evidence + b.prior - a.evidence - a.prior)
    .map(({ candidate }) => candidate);
}

/** From 1 to 0. A fault is mostly fixed within weeks of its report. */
function nearness(date: number, createdAt: number | undefined): number {
  return createdAt === undefined ? 0 : 1 / (1 + Math.abs(date - createdAt) / DAY / WEIGHTS.days);
}

function textOf(files: FileChange[]): string {
  return files
    .filter(({ path }) => isOwnCode(path))
    .map(({ path, added, removed }) => [path, ...added, ...removed].join("\n").slice(0, 10000))
    .join("\n")
    .slice(0, 40000);
}

import { Failure } from "../../common/errors.js";
import type { Report } from "../../report/types.js";
import { commitsAt, type ProjectCode } from "../codebase.js";
import { findFix } from "../fixes/fix.js";
import { graphOf } from "../fixes/graph.js";
import { releasesThrough } from "../fixes/libraries.js";
import type { FileChange, Git, Release } from "../git.js";
import { NOT_THE_PROGRAM } from "../paths.js";
import { type Candidate, candidatesIn, type Range } from "./candidates.js";
import { ranked } from "./rank.js";
import { queryOf } from "./words.js";

/** A change together with its backports. */
export interface Change {
  repo: string | undefined;
  commit: string;
  pull: number | undefined;
  subject: string;
  /** The project's first release with it, on each release line. */
  releases: string[];
}

export interface ChangeSearch {
  report: Report;
  origin: { repo: string | null; path: string; line: number } | undefined;
  createdAt: number | undefined;
  number: number | undefined;
  /** Commits of the project: changes that the first lacks, and that the second has if it is given. */
  after: string;
  upTo: string | undefined;
}

const MAX_CHANGES = 5;
/** Some turn out to be backports of others, or to be in the reporter's version already. */
const MAX_TRIED = 15;
const LINES_AROUND = 4;
/** One update of vendored code or of data can be larger than all the other changes together. */
const SOURCE_FILES = {
  include: ["**/*.*"],
  exclude: [...NOT_THE_PROGRAM, ...["json", "sum", "lock", "gz"].map((extension) => `**/*.${extension}`)],
};

/** The changes of the project and its libraries that are most like the report, best first. */
export async function changesLike(search: ChangeSearch, project: ProjectCode): Promise<Change[]> {
  const ranges = await rangesOf(search, project);
  const [candidates, { code, touching }] = await Promise.all([
    Promise.all(ranges.map(candidatesIn)),
    aroundOrigin(search, ranges),
  ]);
  const signs = { query: queryOf(search.report, code), touching, filed: search.upTo ? undefined : search };
  const waiting = await ranked(candidates.flat(), signs, (best) => diffsOf(best).catch(unlessUnreadable));
  waiting.splice(MAX_TRIED);

  const changes = new Map<string, Change>();
  while (changes.size < MAX_CHANGES && waiting.length > 0) {
    const next = waiting.splice(0, MAX_CHANGES - changes.size).map((candidate) => changeOf(candidate, project));
    for (const change of await Promise.all(next)) if (change) changes.set(change.commit, change);
  }
  return [...changes.values()];
}

async function rangesOf({ after, upTo }: ChangeSearch, project: ProjectCode): Promise<Range[]> {
  const ends = upTo ? await commitsAt(project, upTo) : undefined;
  const starts = [...(await commitsAt(project, after))].filter(([codebase]) => !ends || ends.has(codebase));
  return starts.map(([codebase, start]) => ({ codebase, after: start, upTo: ends?.get(codebase) }));
}

/** The source around the origin, and the changes to its file. */
async function aroundOrigin({ origin }: ChangeSearch, ranges: Range[]) {
  const range = ranges.find(({ codebase }) => (codebase.repo ?? null) === origin?.repo);
  if (!origin || !range) return { code: "", touching: new Set<string>() };
  const { path, line } = origin;
  const { git } = range.codebase;
  const [graph, text = "", commits] = await Promise.all([
    graphOf(git),
    git.read(range.upTo ?? range.after, path),
    git.log({ to: range.upTo ? [range.upTo] : undefined, not: [range.after], path }),
  ]);
  const lines = text.split("\n").slice(Math.max(0, line - 1 - LINES_AROUND), line + LINES_AROUND);
  const touching = commits.map((commit) => graph.landed(graph.commit(commit.hash) ?? commit).hash);
  return { code: [path, ...lines].join("\n"), touching: new Set(touching) };
}

async function diffsOf(candidates: Candidate[]): Promise<Map<string, FileChange[]>> {
  const read = [...new Set(candidates.map(({ range }) => range))].map(async (range) => {
    const { git } = range.codebase;
    const hashes = candidates.flatMap((candidate) => (candidate.range === range ? candidate.commit.hash : []));
    return [...(await git.diffs(hashes, SOURCE_FILES))];
  });
  return new Map((await Promise.all(read)).flat());
}

async function changeOf({ range, commit }: Candidate, { own }: ProjectCode): Promise<Change | undefined> {
  const { codebase, after } = range;
  const fix = await findFix(codebase.git, { commit: commit.hash }).catch(unlessUnreadable);
  if (!fix || fix.isIn(after)) return undefined;
  const { first } = codebase === own ? fix.releases : await releasesThrough(own.git, codebase, fix);
  const releases = await onSeparateBranches(first, own.git);
  return { repo: codebase.repo, commit: fix.commit.hash, pull: fix.pull, subject: fix.title, releases };
}

/** Where 1.2.4 and 1.3.0 were tagged on one branch, they are one release line, and the first says it all. */
async function onSeparateBranches(versions: string[], git: Git): Promise<string[]> {
  const graph = await graphOf(git);
  const releases = graph.releases.filter(({ version }) => versions.includes(version));
  const follows = ({ commit }: Release, earlier: Release) =>
    graph.newestAmong([graph.commit(earlier.commit) ?? []].flat())(commit) !== undefined;
  return releases
    .filter((release, index) => !releases.slice(0, index).some((earlier) => follows(release, earlier)))
    .map(({ version }) => version);
}

/** A partial clone lacks large files. The leads do without what git can't compare. */
function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof Failure)) throw error;
}

import { Failure } from "../../common/errors.js";
import { sameName } from "../../common/names.js";
import { findFix, fixNamedBy, linkToFix } from "../fixes/fix.js";
import { type CommitGraph, graphOf } from "../fixes/graph.js";
import { titleOf } from "../fixes/messages.js";
import type { Commit } from "../git.js";
import { isOwnCode } from "../paths.js";
import { linkedFile, linkTo, sectionKey } from "./links.js";
import type { SourceProject } from "./projects.js";
import { leafSections } from "./sections.js";

interface Gap {
  pack: string | null;
  repo: string;
  url: string;
  title: string;
}

export interface FixGap extends Gap {
  pull: number | null;
  commit: string;
  backports: number;
  releases: string[];
}

export interface DocsGap extends Gap {
  path: string;
}

const SAYS_FIX = /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bug|regression|panics?|crash(?:es)?)\b/i;
const UPKEEP = "docs?|documentation|website|ci|tests?|testing|e2e|chore|build|deps|refactor|style|cleanup|release";
const NOT_FOR_USERS = [
  new RegExp(String.raw`^(?:\[(?:${UPKEEP})\]|(?:${UPKEEP})(?:\([^)]*\))?!? ?:|\w+ ?\((?:${UPKEEP})\))`, "i"),
  /\b(?:typos?|flak(?:y|es?|iness)|lint(?:er|ing)?|readme|ci|e2e|spelling|toolchain|presubmit|(?:unit|integration) tests?|test cases?)\b|\bfailing\b.*\btests?\b/i,
  /^(?:\S+: |\[[^\]]*\] )?(?:bump|prepare (?:for )?(?:the )?release|merge (?:remote-tracking )?branch|patch versions? update)/i,
  /\b(?:add|update)\b.*\b(?:hashes|checksums)\b|\b(?:update|upgrade|bump)\b.* to v?\d+\.\d+/i,
];

/** Fixes that were backported or say that they are fixes, released since a time, which none of the links names. */
export async function fixGaps(project: SourceProject, links: string[], since: number): Promise<FixGap[]> {
  const { git, repository: repo, pack } = project;
  const graph = await graphOf(git);
  const handled = new Set(links.flatMap((link) => commitNamedBy(link, repo, graph) ?? []));
  const isForUsers = (title: string) => !NOT_FOR_USERS.some((pattern) => pattern.test(title));
  // A backport's own title, such as "chore: Backport #12", says nothing about the change.
  const candidates = firstReleasedSince(graph, since).filter(
    (commit) => !graph.isOnMain(commit) || (SAYS_FIX.test(titleOf(commit)) && isForUsers(titleOf(commit))),
  );

  const gaps: FixGap[] = [];
  const seen = new Set<Commit>();
  for (const candidate of candidates) {
    const fix =
      seen.has(candidate) || handled.has(candidate) ? undefined : await findFix(git, { commit: candidate.hash });
    if (!fix || seen.has(fix.commit)) continue;
    const { commit, backports, title, pull = null, releases } = fix;
    for (const each of [commit, ...backports]) seen.add(each);
    if ([commit, ...backports].some((each) => handled.has(each)) || !isForUsers(title)) continue;
    const files = (await git.diffs([commit.hash])).get(commit.hash) ?? [];
    if (releases.first.length === 0 || !files.some(({ path }) => isOwnCode(path))) continue;
    const about = { pack: pack?.id ?? null, repo, url: linkToFix(repo, fix), title };
    gaps.push({ ...about, pull, commit: commit.hash, backports: backports.length, releases: releases.first });
  }
  return gaps;
}

function commitNamedBy(link: string, repo: string, graph: CommitGraph): Commit | undefined {
  const named = fixNamedBy(link);
  return named && sameName(named.repo, repo) ? graph.change(named.ref) : undefined;
}

/** Newest first. */
function firstReleasedSince(graph: CommitGraph, since: number): Commit[] {
  const inReleases = (isWanted: (date: number) => boolean) =>
    graph.ancestorsOf(graph.releases.flatMap(({ date, commit }) => (isWanted(date) && graph.commit(commit)) || []));
  const [earlier, later] = [inReleases((date) => date < since), inReleases((date) => date >= since)];
  return graph.commits.filter((each) => later.has(each) && !earlier.has(each) && graph.landed(each) === each).reverse();
}

/** The sections of the pack's `source.docs`, as they are on the default branch, which none of the links names. */
export async function docsGaps(project: SourceProject, links: string[]): Promise<DocsGap[]> {
  const { git, repository: repo, pack, docs } = project;
  const cited = links.flatMap((link) => linkedFile(link, [project]) ?? []);
  const handled = new Set(cited.flatMap(({ paths, anchor }) => paths.map((path) => sectionKey(project, path, anchor))));
  const head = await git.head();
  const gaps: DocsGap[] = [];
  for (const listed of docs) {
    const [path = "", within] = listed.split("#");
    const sections = leafSections((head && (await git.read(head.hash, path))) ?? "", within);
    if (sections.length === 0) throw new Failure(`source.docs of ${pack?.id}: ${repo} has no sections at ${listed}`);
    for (const { title, anchor } of sections) {
      if (handled.has(sectionKey(project, path, anchor))) continue;
      gaps.push({ pack: pack?.id ?? null, repo, url: linkTo(project, "HEAD", path, anchor), title, path });
    }
  }
  return gaps;
}

import type { Commit } from "../git.js";

const MERGE = /^Merge pull request #(\d+) /;
const BACKPORT = /cherry[- ]?pick|back[- ]?port/i;
const BRANCH = String.raw`(?:release[- ])?v?\d+(?:\.(?:\d+|x)){1,2}`;
/** As in `[release-2.27]`, `(Backport v1.8.x)`, `release-v1.0.x:` and `Automated cherry pick of #12:`. */
const PREFIX = new RegExp(
  String.raw`^(?:[[(](?:(?:${BACKPORT.source})[^\])]{0,40}|${BRANCH})[\])]|${BRANCH}:|(?:automated |manual )?(?:${BACKPORT.source})(?: of)?(?: #\d+)*:)\s*`,
  "i",
);

/** The pull request that made a commit, by GitHub's default messages for a merge and a squash. */
export function pullOf({ subject }: Commit): number | undefined {
  const number = (MERGE.exec(subject) ?? /\(#(\d+)\)$/.exec(subject))?.[1];
  return number ? Number(number) : undefined;
}

export function isMergeOfPull({ subject }: Commit): boolean {
  return MERGE.test(subject);
}

/** A merge has its pull request's title in its body, and GitHub continues a long subject there. */
function headlineOf({ subject, body }: Commit): string {
  const firstLine = body.split("\n", 1)[0] ?? "";
  if (MERGE.test(subject)) return firstLine || subject;
  return firstLine.startsWith("…") ? subject.replace("…", () => firstLine.slice(1)) : subject;
}

/** What a change is called, without the numbers and the prefixes that its backports add. */
export function titleOf(commit: Commit): string {
  let title = headlineOf(commit).replace(/ ?\(#\d+\)/g, "");
  while (PREFIX.test(title)) title = title.replace(PREFIX, "");
  return title.trim();
}

/** A title for comparing: a backport may drop or add a tag such as `[calico]`. */
export function titleKey(commit: Commit): string {
  return titleOf(commit)
    .replace(/^(?:\[[^\]]*\] ?)+/, "")
    .toLowerCase();
}

/** The pull requests and commits that a commit on a release branch says it repeats. */
export function originalsNamedBy(commit: Commit): { pulls: number[]; hashes: string[] } {
  const headline = headlineOf(commit);
  const cited = [
    ...(BACKPORT.test(headline) ? [headline] : (headline.match(/\(#\d+\)/g) ?? [])),
    // Several backports that were squashed into one.
    ...(commit.body.match(/^\* (?!Revert).*\(#\d+\)$/gm) ?? []),
    ...(commit.body.match(/(?:cherry[- ]?pick|back[- ]?port)(?: of)? #\d+/gi) ?? []),
  ];
  const pulls = [...cited.join(" ").matchAll(/#(\d+)/g)].map(([, number]) => Number(number));
  const hashes = [...commit.body.matchAll(/cherry picked from commit ([0-9a-f]{40,64})/g)].map(([, hash = ""]) => hash);
  return { pulls: pulls.filter((pull) => pull !== pullOf(commit)), hashes };
}

/** Whether `commit` says that it undoes `other`. */
export function reverts(commit: Commit, other: Commit): boolean {
  if (!/revert/i.test(commit.subject) && !isMergeOfPull(commit)) return false;
  const undone = /^(?:\w+(?:\([^)]*\))?: )?revert:? (.*)/i.exec(titleOf(commit))?.[1];
  if (!undone) return false;
  if (commit.body.includes(`This reverts commit ${other.hash}`)) return true;
  return undone === `#${pullOf(other)}` || undone.replace(/^"|"$/g, "") === titleOf(other);
}

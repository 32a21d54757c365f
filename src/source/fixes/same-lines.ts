import type { Commit, FileChange, Git } from "../git.js";
import { isOwnCode } from "../paths.js";

/** A backport often adapts a few lines to its branch. */
const MIN_SHARE = 0.6;
const MAX_FILES = 100;

/** Those of `candidates` that change the lines that `original` does. They may change others too. */
export async function repeating(git: Git, original: Commit, candidates: Commit[]): Promise<Commit[]> {
  const { files, diffs } = await diffsOfSameFiles(git, original, candidates);
  return candidates.filter(({ hash }) => repeats(diffs.get(hash) ?? [], files));
}

/** Those of `candidates` whose lines `backport` changes. */
export async function repeatedBy(git: Git, backport: Commit, candidates: Commit[]): Promise<Commit[]> {
  const { files, diffs } = await diffsOfSameFiles(git, backport, candidates);
  // First within the backport's files, so that only a few commits are read whole.
  const close = [...diffs].filter(([, diff]) => repeats(files, diff)).map(([hash]) => hash);
  const whole = await git.diffs(close);
  return candidates.filter(({ hash }) => repeats(files, essenceOf(whole.get(hash) ?? [])));
}

async function diffsOfSameFiles(git: Git, commit: Commit, others: Commit[]) {
  const files = others.length > 0 ? essenceOf((await git.diffs([commit.hash])).get(commit.hash) ?? []) : [];
  const paths = files.map(({ path }) => path);
  const hashes = paths.length > 0 ? others.map(({ hash }) => hash) : [];
  return { files, diffs: await git.diffs(hashes, paths) };
}

/** A backport may leave out tests and docs, and has its branch's own dependencies. */
function essenceOf(files: FileChange[]): FileChange[] {
  const code = files.filter(({ path }) => isOwnCode(path));
  return (code.length > 0 ? code : files).slice(0, MAX_FILES);
}

function repeats(copy: FileChange[], original: FileChange[]): boolean {
  // What a backport removes differs with its branch, so that counts only where nothing is added.
  const side = linesOf(original, "added").size > 0 ? "added" : "removed";
  const [wanted, present] = [linesOf(original, side), linesOf(copy, side)];
  return wanted.size > 0 && [...wanted].filter((line) => present.has(line)).length >= MIN_SHARE * wanted.size;
}

/** Without lines that any change might have, and those that were only moved or indented. */
function linesOf(files: FileChange[], side: "added" | "removed"): Set<string> {
  const squeezed = (lines: string[]) => lines.map((line) => line.replace(/\s+/g, ""));
  return new Set(
    files.flatMap((file) => {
      const opposite = new Set(squeezed(side === "added" ? file.removed : file.added));
      const telling = squeezed(file[side]).filter((line) => line.length >= 12 && !opposite.has(line));
      return telling.map((line) => `${file.path} ${line}`);
    }),
  );
}

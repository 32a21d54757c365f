import type { FileChange, FileFilter } from "../../source/git.js";
import { selecting } from "./pathspecs.js";
import { checkedHash, runGit } from "./run.js";

/** Unlike `git log`, this ignores the settings that change how a diff looks or name a program to make it. */
const DIFF_TREE = ["diff-tree", "--stdin", "--root", "--diff-merges=first-parent", "-p", "-U0", "--format=%x00%H"];

export async function readDiffs(
  dir: string,
  commits: string[],
  files: string[] | FileFilter,
): Promise<Map<string, FileChange[]>> {
  if (commits.length === 0) return new Map();
  const input = commits.map((commit) => `${checkedHash(commit)}\n`).join("");
  const { pathspecs, env } = selecting(files);
  const output = await runGit(dir, [...DIFF_TREE, "--", ...pathspecs], { input, env });
  const patches = output.split(/^\0/m).slice(1);
  return new Map(
    patches.map((patch) => [patch.slice(0, patch.indexOf("\n")), patch.split("\ndiff --git ").slice(1).map(parseFile)]),
  );
}

/** Renames are not looked for, so the first line is `a/PATH b/PATH`. */
function parseFile(patch: string): FileChange {
  const [names = "", ...lines] = patch.split("\n");
  const firstHunk = lines.findIndex((line) => line.startsWith("@@"));
  const hunks = firstHunk < 0 ? [] : lines.slice(firstHunk);
  const marked = (sign: string) => hunks.filter((line) => line.startsWith(sign)).map((line) => line.slice(1));
  return { path: names.slice("a/".length, (names.length - 1) / 2), added: marked("+"), removed: marked("-") };
}

import type { FileFilter, FoundLine } from "../../source/git.js";
import { checkedHash, runGit } from "./run.js";

const WITH_GLOBS = { GIT_LITERAL_PATHSPECS: "0" };

function pathspecsOf({ include, exclude }: FileFilter): string[] {
  return ["--", ...include.map((glob) => `:(glob)${glob}`), ...exclude.map((glob) => `:(glob,exclude)${glob}`)];
}

export async function grep(dir: string, commit: string, phrases: string[], files: FileFilter): Promise<FoundLine[]> {
  // The phrases go through standard input, one a line, where none can be taken for an option.
  const patterns = phrases.filter((phrase) => /^[^\0\r\n]+$/.test(phrase));
  if (patterns.length === 0) return [];
  const args = ["grep", "-z", "-n", "--no-column", "-I", "-F", "-f", "-", checkedHash(commit), ...pathspecsOf(files)];
  const output = await runGit(dir, args, { input: `${patterns.join("\n")}\n`, allow: [1], env: WITH_GLOBS });
  return [...output.matchAll(/^[0-9a-f]+:([^\0]+)\0(\d+)\0([^\n]*)/gm)].map(([, path = "", line, text = ""]) => ({
    path,
    line: Number(line),
    text,
  }));
}

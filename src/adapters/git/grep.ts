import type { FileFilter, FoundLine } from "../../source/git.js";
import { selecting } from "./pathspecs.js";
import { checkedHash, runGit } from "./run.js";

export async function grep(dir: string, commit: string, phrases: string[], files: FileFilter): Promise<FoundLine[]> {
  // The phrases go through standard input, one a line, where none can be taken for an option.
  const patterns = phrases.filter((phrase) => /^[^\0\r\n]+$/.test(phrase));
  if (patterns.length === 0) return [];
  const { pathspecs, env } = selecting(files);
  const args = ["grep", "-z", "-n", "--no-column", "-I", "-F", "-f", "-", checkedHash(commit), "--", ...pathspecs];
  const output = await runGit(dir, args, { input: `${patterns.join("\n")}\n`, allow: [1], env });
  return [...output.matchAll(/^[0-9a-f]+:([^\0]+)\0(\d+)\0([^\n]*)/gm)].map(([, path = "", line, text = ""]) => ({
    path,
    line: Number(line),
    text,
  }));
}

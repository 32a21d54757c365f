import type { FileFilter } from "../../source/git.js";

/** What to give git for these files. Paths stay literal, as they are by default here. */
export function selecting(files: string[] | FileFilter): { pathspecs: string[]; env: Record<string, string> } {
  if (Array.isArray(files)) return { pathspecs: files, env: {} };
  const { include, exclude } = files;
  return {
    pathspecs: [...include.map((glob) => `:(glob)${glob}`), ...exclude.map((glob) => `:(glob,exclude)${glob}`)],
    env: { GIT_LITERAL_PATHSPECS: "0" },
  };
}

import { errorLines } from "../../history/error-lines.js";
import { withoutEscapes } from "../../report/escapes.js";
import { isTyped } from "../../report/report.js";
import type { Report } from "../../report/types.js";
import { ansibleClues } from "./ansible.js";
import type { Clue, Place } from "./clue.js";
import { goCallerClues, goStackClues } from "./go.js";
import { helmClues } from "./helm.js";
import { javaClues } from "./java.js";
import { messageClues } from "./message.js";
import { nodeClues } from "./node.js";
import { pythonClues } from "./python.js";
import { rustClues } from "./rust.js";
import type { Tree } from "./tree.js";

/** The surest first. */
const READERS = [ansibleClues, helmClues, goStackClues, pythonClues, nodeClues, javaClues, rustClues];
/** Of one reader. It bounds the calls to git that a report can cause. */
const MAX_CLUES = 8;

/** What may lead from a report to the source, in the order to try. Reading them takes no git. */
export function cluesIn(report: Report): Clue[] {
  const posts = report.posts.filter(isTyped);
  const text = posts.flatMap(({ lines }) => lines.map((line) => withoutEscapes(line.text))).join("\n");
  const errors = errorLines(report).filter(({ ignored }) => !ignored);
  return [
    ...READERS.map((read) => read(text)),
    goCallerClues(posts.flatMap(({ records }) => records)),
    messageClues(errors.map((error) => error.text)),
  ].flatMap((clues) => clues.slice(0, MAX_CLUES));
}

export async function locate(clues: Clue[], trees: Tree[]): Promise<(Place & Pick<Clue, "kind">) | undefined> {
  for (const { kind, locate } of clues) {
    const place = await locate(trees);
    if (place) return { tree: place.tree, path: place.path, line: place.line, kind };
  }
  return undefined;
}

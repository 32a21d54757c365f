import { errorLines } from "../../history/error-lines.js";
import { withoutEscapes } from "../../report/escapes.js";
import { isTyped } from "../../report/report.js";
import type { Report } from "../../report/types.js";
import { ansibleClues } from "./ansible.js";
import { type Clue, MAX_CLUES, type Place } from "./clue.js";
import { goClues } from "./go.js";
import { helmClues } from "./helm.js";
import { javaClues } from "./java.js";
import { messageClues } from "./message.js";
import { nodeClues } from "./node.js";
import { pythonClues } from "./python.js";
import { rustClues } from "./rust.js";
import type { Tree } from "./tree.js";

/** What may lead from a report to the source, the surest first. Reading them takes no git. */
export function cluesIn(report: Report): Clue[] {
  const posts = report.posts.filter(isTyped);
  const text = posts.flatMap(({ lines }) => lines.map((line) => withoutEscapes(line.text))).join("\n");
  const errors = errorLines(report).filter(({ ignored }) => !ignored);
  const records = posts.flatMap((post) => post.records);
  const readBy = (readers: ((text: string) => Clue[])[]) => readers.flatMap((read) => read(text).slice(0, MAX_CLUES));
  return [
    ...readBy([ansibleClues, helmClues]),
    ...goClues(text, records),
    ...readBy([pythonClues, nodeClues, javaClues, rustClues]),
    ...messageClues(errors.map((error) => error.text)),
  ];
}

export async function locate(clues: Clue[], trees: Tree[]): Promise<(Place & Pick<Clue, "kind">) | undefined> {
  for (const { kind, locate } of clues) {
    const place = await locate(trees);
    if (place) return { tree: place.tree, path: place.path, line: place.line, kind };
  }
  return undefined;
}

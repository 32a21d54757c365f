import type { Clue } from "./clue.js";
import { type Frame, stackClues } from "./stack.js";

/** A class loader and a module can stand in front: `at app//com.example.Job$Step.run(Job.java:12)`. */
const FRAME =
  /\bat (?:[\w.@-]{0,100}\/){0,2}((?:\w{1,60}\.){1,20})[\w$]{1,200}\.[\w$<>]{1,200}\((\w{1,100}\.(?:java|kt|scala)):(\d{1,6})\)/g;

/** The last "Caused by" is the root cause, so it is tried first. */
export function javaClues(text: string): Clue[] {
  const exceptions = text.split("Caused by: ").reverse();
  return exceptions.flatMap((exception) =>
    stackClues(
      [...exception.matchAll(FRAME)].map(
        ([, pkg = "", file, line]): Frame => ({
          filesIn: (tree) => tree.filesEndingIn(pkg.replaceAll(".", "/") + file),
          line: Number(line),
        }),
      ),
    ),
  );
}

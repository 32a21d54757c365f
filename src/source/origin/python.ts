import type { Clue } from "./clue.js";
import { type Frame, filesAt, stackClues, withSlashes } from "./stack.js";

const FRAME = /File "([^"\n]{1,300}\.py)", line (\d{1,6})(?:, in (\w{1,100}))?/g;
const DECLARATION = /^\s*(?:(?:async )?def|class) (\w+)/;
const INSTALLED = /.*\/(?:site|dist)-packages\//;
const STANDARD_LIBRARY = /\/lib(?:64)?\/python[\d.]+\/|\/Python\d+\/Lib\//;

/** Of chained exceptions the first is the cause, and each traceback ends with its innermost frame. */
export function pythonClues(text: string): Clue[] {
  return text.split("Traceback (most recent call last)").flatMap((traceback) => {
    const frames = [...traceback.matchAll(FRAME)].map(([, file = "", line, name]) =>
      frameOf(withSlashes(file), Number(line), name),
    );
    return stackClues(frames.reverse());
  });
}

function frameOf(file: string, line: number, name: string | undefined): Frame {
  const filesIn: Frame["filesIn"] = async (tree) => {
    if (INSTALLED.test(file)) return tree.filesEndingIn(file.replace(INSTALLED, ""));
    return STANDARD_LIBRARY.test(file) ? [] : filesAt(file, tree);
  };
  return { filesIn, line, within: name ? { name, declaration: DECLARATION } : undefined };
}

import type { Clue } from "./clue.js";
import { type Frame, filesAt, filesInPackage, stackClues, withSlashes } from "./stack.js";
import type { Tree } from "./tree.js";

/** The place of the panic, which followed its message before Rust 1.73, or that of a backtrace's frame. */
const FRAME = /(?:panicked at (?:'[^\n]{0,500}?', )?|^\s{0,80}at )([^\s']{1,300}\.rs):(\d{1,6})/gm;
const STANDARD_LIBRARY = /^\/rustc\/|^library\/|\/rustlib\//;
const FROM_REGISTRY = /.*\/registry\/src\/[^/]+\/([\w-]+?)-\d+\.\d+\.\d+[^/]*\/(.+)/;

export function rustClues(text: string): Clue[] {
  return stackClues(
    [...text.matchAll(FRAME)].map(
      ([, file = "", line]): Frame => ({ filesIn: (tree) => filesOf(withSlashes(file), tree), line: Number(line) }),
    ),
  );
}

async function filesOf(file: string, tree: Tree): Promise<string[]> {
  const [, crate, path] = FROM_REGISTRY.exec(file) ?? [];
  const declares = (text: string) => /^name *= *"([^"]+)"/m.exec(text)?.[1] === crate;
  if (path) return filesInPackage([path], { name: "Cargo.toml", declares }, tree);
  return STANDARD_LIBRARY.test(file) || file.includes("/git/checkouts/") ? [] : filesAt(file, tree);
}

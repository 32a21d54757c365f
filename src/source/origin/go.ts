import { type Call, stacksIn } from "../../report/go-stacks.js";
import type { LogRecord } from "../../report/types.js";
import { type Clue, MAX_CLUES } from "./clue.js";
import { callerClues } from "./go-caller.js";
import { type Frame, filesAt, stackClues } from "./stack.js";
import type { Tree } from "./tree.js";

const DECLARATION = /^func (?:\([^)]*\) )?(\w+)/;
const CLOSURE = /^(?:func|gowrap|deferwrap)?\d+$/;
const MAX_MODULES = 20;

/** A logger's caller comes before the stack that it adds, since the message confirms the line. */
export function goClues(text: string, records: LogRecord[]): Clue[] {
  const cluesOf = (stacks: Call[][]) => stacks.flatMap((calls) => stackClues(calls.map(frameOf)));
  const { panics, logged } = stacksIn(text);
  return [cluesOf(panics), callerClues(records), cluesOf(logged)].flatMap((clues) => clues.slice(0, MAX_CLUES));
}

function frameOf({ pkg, symbol, file, line }: Call): Frame {
  const names = symbol.replaceAll("[...]", "").split(".");
  const name = names.findLast((each) => !CLOSURE.test(each));
  async function filesIn(tree: Tree): Promise<string[]> {
    if (pkg === "main") return file && tree.modules.length === 0 ? filesAt(file, tree) : [];
    const folder = await folderOf(pkg, tree);
    if (folder === undefined) return [];
    const inFolder = (await tree.files()).filter((path) => path.replace(/[^/]*\.go$/, "") === folder);
    // Only a folder that the tree has goes into a pattern.
    if (inFolder.length === 0) return [];
    if (file) return inFolder.filter((path) => path === folder + file.split("/").at(-1));
    const found = await tree.grep([` ${name}(`, ` ${name}[`], [`${folder}*.go`]);
    return [...new Set(found.filter(({ text }) => DECLARATION.exec(text)?.[1] === name).map(({ path }) => path))];
  }
  // A function that another package inlined, or that initialises a variable, has no declaration of that name here.
  const isDeclared = name !== "init" && name !== "glob" && names.filter((each) => !CLOSURE.test(each)).length <= 2;
  return { filesIn, line, within: name && isDeclared ? { name, declaration: DECLARATION } : undefined };
}

/** Where a package is in the tree, with a final slash unless that is the top. Undefined for another module's. */
async function folderOf(pkg: string, tree: Tree): Promise<string | undefined> {
  const all = await tree.filesEndingIn("go.mod");
  for (const path of all.includes("go.mod") ? ["go.mod"] : all.slice(0, MAX_MODULES)) {
    const declared = /^module\s+"?([^\s"]+)/m.exec((await tree.lines(path)).join("\n"))?.[1];
    // A mangled `\n` can leave its letter in front.
    const module = [...tree.modules, declared].find((each) => each && [0, 1].includes(`${pkg}/`.indexOf(`${each}/`)));
    if (module) return path.slice(0, -"go.mod".length) + `${pkg}/`.split(`${module}/`)[1];
  }
  return undefined;
}

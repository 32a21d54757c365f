import type { LogRecord } from "../../report/types.js";
import { type Clue, MAX_CLUES } from "./clue.js";
import { callerClues } from "./go-caller.js";
import { type Frame, filesAt, stackClues } from "./stack.js";
import type { Tree } from "./tree.js";

const PACKAGE = String.raw`(?:[\w.-]{1,80}\/){0,14}[\w%-]{1,80}`;
const SYMBOL = String.raw`(?:\(\*?\w{1,80}(?:\[\.{0,3}\])?\)|\w{1,80})(?:\[\.{3}\]|\.\w{1,80}){0,8}`;
/** `example.com/m/pkg.(*T).Run.func1`, with or without arguments, or the `/src/pkg/t.go:12` that follows it. */
const CALL_OR_FILE = new RegExp(
  String.raw`(?<![\w.@%+!-])(?:(?<![\w.-]\/)(?<file>[\w./@+!-]{1,300}\.go):(?<line>\d{1,6})|(?<![\w.-]\/)(?<pkg>${PACKAGE})\.(?<symbol>${SYMBOL})(?=\(|\s{1,80}\S{1,300}\.go:\d)|panic\()`,
  "g",
);
const STACK_START = /(?=goroutine \d{1,12} [^[\n]{0,60}\[|\bstacktrace"?[:=])/;
/** A crash can list every goroutine, and the others only wait. */
const IDLE = /^goroutine [^[]*\[(?!running)/;
const PANIC = /^goroutine|runtime\.gopanic/;
const DECLARATION = /^func (?:\([^)]*\) )?(\w+)/;
const CLOSURE = /^(?:func|gowrap|deferwrap)?\d+$/;
const MAX_MODULES = 20;

export interface Call {
  pkg: string;
  symbol: string;
  file?: string;
  line?: number;
}

/** A logger's caller comes before the stack that it adds, since the message confirms the line. */
export function goClues(text: string, records: LogRecord[]): Clue[] {
  const cluesOf = (stacks: Call[][]) => stacks.flatMap((calls) => stackClues(calls.map(frameOf)));
  const { panics, logged } = stacksIn(text);
  return [cluesOf(panics), callerClues(records), cluesOf(logged)].flatMap((clues) => clues.slice(0, MAX_CLUES));
}

/** Panics first, then the stacks that a logger adds to an error. Each begins with its innermost call. */
export function goStacks(text: string): Call[][] {
  return Object.values(stacksIn(text)).flat();
}

function stacksIn(text: string): { panics: Call[][]; logged: Call[][] } {
  const stacks = text.split(STACK_START).filter((stack) => !IDLE.test(stack) && /^goroutine|\.go:\d/.test(stack));
  return {
    panics: stacks.filter((stack) => PANIC.test(stack)).map(callsIn),
    logged: stacks.filter((stack) => !PANIC.test(stack)).map(callsIn),
  };
}

function callsIn(stack: string): Call[] {
  let calls: Call[] = [];
  for (const { groups: { pkg, symbol, file, line } = {} } of stack.matchAll(CALL_OR_FILE)) {
    const last = calls.at(-1);
    if (file) {
      if (last && !last.file) Object.assign(last, { file, line: Number(line) });
    } else if (!pkg || !symbol || symbol === "gopanic") {
      // What is above the panic only handles it.
      calls = [];
    } else if (last?.file || last?.symbol !== symbol) {
      calls.push({ pkg, symbol });
    }
  }
  // Without its file it may be a line of pasted code, unless it has a module's path.
  return calls.filter(({ pkg, file }) => file || pkg.includes("/"));
}

function frameOf({ pkg, symbol, file, line }: Call): Frame {
  const names = symbol.replaceAll("[...]", "").split(".");
  const name = names.findLast((each) => !CLOSURE.test(each));
  async function filesIn(tree: Tree): Promise<string[]> {
    if (pkg === "main") return file && tree.modules.length === 0 ? filesAt(file, tree) : [];
    const folder = await folderOf(pkg, tree);
    if (folder === undefined) return [];
    const inFolder = (await tree.files()).filter((path) => path.replace(/[^/]*\.go$/, "") === folder);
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

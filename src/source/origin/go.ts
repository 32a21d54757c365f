import { fold } from "../../report/fold.js";
import type { LogRecord } from "../../report/types.js";
import { type Clue, inEach, inOneFile, nearestTo } from "./clue.js";
import { literalsOf, printedLength } from "./literals.js";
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
const DECLARATION = /^func (?:\([^)]*\) )?(\w+)/;
const CLOSURE = /^(?:func|gowrap|deferwrap)?\d+$/;
/** As zap and klog print it: the file, and at most its folder. */
const CALLER = /(?<![\w./@-])((?:[\w.-]{1,80}\/)?[\w.-]{1,80}\.go):(\d{1,6})\b/;
const LOGS_ERROR = /\.(?:Error|Fatal|Warn|Panic)\w*\(/;
const MAX_FILES = 20;

export interface Call {
  pkg: string;
  symbol: string;
  file?: string;
  line?: number;
}

export function goStackClues(text: string): Clue[] {
  return goStacks(text).flatMap((calls) => stackClues(calls.map(frameOf)));
}

/** Panics first, then the stacks that a logger adds to an error. Each begins with its innermost call. */
export function goStacks(text: string): Call[][] {
  const isPanic = (stack: string) => Number(/^goroutine|runtime\.gopanic/.test(stack));
  return text
    .split(STACK_START)
    .filter((stack) => !IDLE.test(stack) && /^goroutine|\.go:\d/.test(stack))
    .sort((a, b) => isPanic(b) - isPanic(a))
    .map(callsIn);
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
  for (const path of all.includes("go.mod") ? ["go.mod"] : all.slice(0, MAX_FILES)) {
    const declared = /^module\s+"?([^\s"]+)/m.exec((await tree.lines(path)).join("\n"))?.[1];
    // A mangled `\n` can leave its letter in front.
    const module = [...tree.modules, declared].find((each) => each && [0, 1].includes(`${pkg}/`.indexOf(`${each}/`)));
    if (module) return path.slice(0, -"go.mod".length) + `${pkg}/`.split(`${module}/`)[1];
  }
  return undefined;
}

/** The lines that logged an error. Libraries have files of the same names, so the message has to be there too. */
export function goCallerClues(records: LogRecord[]): Clue[] {
  return records.flatMap(({ level, fields, text }) => {
    const isError = level ? level === "error" || level === "warning" : /"error":/.test(text);
    const [, end, number] = (isError && CALLER.exec(fields.caller ?? text.slice(0, 400))) || [];
    if (!end) return [];
    const [line, printed] = [Number(number), fold(text)];

    async function linesIn(tree: Tree, fits: (text: string, at: number) => boolean) {
      const paths = (await tree.filesEndingIn(end ?? "")).slice(0, MAX_FILES);
      const files = await Promise.all(paths.map(async (path) => ({ path, lines: await tree.lines(path) })));
      return files.flatMap(({ path, lines }) =>
        lines.flatMap((each, index) => (fits(each, index + 1) ? [{ path, line: index + 1 }] : [])),
      );
    }
    const prints = (code: string) => literalsOf(code, end).some((literal) => printedLength(literal, printed, 2) > 0);
    const logs = (code: string, at: number) => end.includes("/") && at === line && LOGS_ERROR.test(code);

    async function locate(trees: Tree[]) {
      const printing = await inEach(trees, (tree) => linesIn(tree, prints));
      const places = printing.length > 0 ? printing : await inEach(trees, (tree) => linesIn(tree, logs));
      return inOneFile(places.filter((place) => place.line === line)) ?? inOneFile(nearestTo(line, places));
    }
    return [{ kind: "message", locate }];
  });
}

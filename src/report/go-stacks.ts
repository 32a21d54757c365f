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

export interface Call {
  pkg: string;
  symbol: string;
  file?: string;
  line?: number;
}

/** Panics first, then the stacks that a logger adds to an error. Each begins with its innermost call. */
export function goStacks(text: string): Call[][] {
  return Object.values(stacksIn(text)).flat();
}

export function stacksIn(text: string): { panics: Call[][]; logged: Call[][] } {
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

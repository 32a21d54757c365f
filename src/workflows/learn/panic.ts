import { mask } from "../../history/mask.js";
import { type Call, goStacks } from "../../report/go-stacks.js";
import type { Report } from "../../report/types.js";
import type { Candidate } from "./choose.js";

/** Go's runtime says the same of every such bug, but for the numbers that follow. */
const RUNTIME_ERROR =
  /runtime error: ([a-z][a-z ]{8,80}[a-z])|(?:panic|fatal error)"?[:=] *"?(concurrent map [a-z ]{5,40}[a-z]|assignment to entry in nil map|(?:close of|send on) \w+ channel|interface conversion)/;
const OWN_MESSAGE = /(?:^|\s)panic: +(.{10,200})/;
const HANDLES_PANICS = /\/(?:controller-)?runtime\b|\/(?:ginkgo|gomega)\b/;
const DEPENDENCY = /\/(?:vendor|pkg\/mod)\//;
const MAX_WORDS = 12;
/** Shorter names, such as `(*Log).Run`, need their package. */
const TELLING_LENGTH = 24;

/** A Go panic, known by its message together with its top frame in the project. `repo` is `owner/name`. */
export function panicIn({ posts }: Report, repo: string | undefined): Candidate | undefined {
  const text = posts.flatMap(({ records }) => records.map((record) => record.text)).join("\n");
  const [, runtime, fatal] = RUNTIME_ERROR.exec(text) ?? [];
  const printed = runtime
    ? `runtime error: ${runtime}`
    : (fatal ?? OWN_MESSAGE.exec(text)?.[1]?.replace(" [recovered]", ""));
  const call = printed && topFrame(goStacks(text), repo?.split("/")[1]?.toLowerCase());
  if (!call) return undefined;

  const message = runtime ?? mask(printed).split(" ").slice(0, MAX_WORDS).join(" ");
  // A closure's number changes with the code around it.
  const symbol = call.symbol.replace(/(?:\.(?:func|gowrap|deferwrap)?\d+)+$/, "");
  const whole = `${call.pkg}.${symbol}`;
  const frame = [symbol, whole.split("/").at(-1)].find((name) => name && name.length >= TELLING_LENGTH) ?? whole;
  const line = `panic: ${printed}\n${call.pkg}.${call.symbol}(...)`;
  return {
    line: { text: line, masked: mask(line), ignored: false },
    signature: { clauses: [message, frame], specificity: Infinity, isOuter: false },
    condition: { all: [{ log: message }, { log: frame }] },
    inIndex: { all: [{ log: message }, { log: symbol.split(".").at(-1) ?? symbol }] },
    worth: 0,
    isEchoed: false,
  };
}

/** The module is usually named after the repository. Failing that, the project's code is what no dependency's is. */
function topFrame(stacks: Call[][], name: string | undefined): Call | undefined {
  const calls = stacks
    .flat()
    .filter(({ pkg }) => pkg === "main" || (/^[^/]+\.[^/]+\//.test(pkg) && !HANDLES_PANICS.test(pkg)));
  return (
    calls.find(({ pkg }) => name && pkg.toLowerCase().split("/").includes(name)) ??
    calls.find(({ file = "" }) => !DEPENDENCY.test(file))
  );
}

import type { Condition } from "../../knowledge/condition.js";
import type { Entry } from "../../knowledge/entry.js";
import { literalLength } from "../../knowledge/regex.js";
import { listOf } from "../../knowledge/values.js";
import type { Fault } from "../../knowledge/yaml.js";
import { fold, piecesOf, WILDCARD } from "../../report/fold.js";

/** Characters of a program's own wording that a likely match has to rest on. */
const ENOUGH = 16;

/** What countless unrelated failures print. It counts only beside some wording that is the program's own. */
const COMMONPLACE = [
  "context deadline exceeded",
  "no such file or directory",
  "connection refused",
  "connection reset by peer",
  "connection timed out",
  "timed out waiting for the condition",
  "invalid memory address or nil pointer dereference",
  "permission denied",
  "operation not permitted",
  "internal server error",
  "service unavailable",
  "something went wrong",
  "an error occurred",
  "non-zero return code",
  "command not found",
  "segmentation fault",
  "traceback (most recent call last)",
  "runtime error",
  "reconciler error",
  "CrashLoopBackOff",
  "ImagePullBackOff",
  "i/o timeout",
  "exit status",
  "exit code",
  "not found",
  "failed to",
  "unable to",
  "failed",
  "error",
  "fatal",
  "panic",
].map(fold);

/** Whole errors of runtimes, parsers and clients, which any program that uses them prints for faults of its own. */
const ANYONES = [
  "integer divide by zero",
  "invalid memory address or nil pointer dereference",
  "index out of range",
  "slice bounds out of range",
  "assignment to entry in nil map",
  "concurrent map writes",
  "concurrent map read and map write",
  "concurrent map iteration and map write",
  "close of closed channel",
  "send on closed channel",
  "division by zero",
  "maximum recursion depth exceeded",
  "Maximum call stack size exceeded",
  "Cannot read properties of undefined",
  "mapping values are not allowed in this context",
  "mapping values are not allowed here",
  "did not find expected key",
  "could not find expected ':'",
  "found character that cannot start any token",
  "unexpected end of JSON input",
  "looking for beginning of value",
  "no matches for kind",
  "ensure CRDs are installed first",
  "the object has been modified",
];

/** What stands around those, and what says something only beside a name. */
const WRAPPERS = [
  "please apply your changes to the latest version and try again",
  "unable to build kubernetes objects from release manifest",
  "resource mapping not found for name",
  "error converting YAML to JSON",
  "Operation cannot be fulfilled on",
  "YAML parse error on",
  "INSTALLATION FAILED",
  "template",
  "the server could not find the requested resource",
  "the server is currently unable to handle the request",
  "certificate signed by unknown authority",
  "failed calling webhook",
  "failed to call webhook",
  "admission webhook",
  "denied the request",
  "in the namespace",
  "Observed a panic",
  "invalid character",
  "with length",
  "in version",
  "yaml: line",
];
const BORROWED = [...[...ANYONES, ...WRAPPERS].map(fold), ...COMMONPLACE];

/** Begins the file of a drafted entry, which is held to the same standard as a bundled one. */
export const DRAFT_HEADER = "Drafted by `dejabug learn`.";

export function anyonesErrorIn(text: string): string | undefined {
  const folded = fold(text);
  return ANYONES.find((error) => folded.includes(fold(error)));
}

export function isStockPhrase(text: string): boolean {
  return wordingOf(text, BORROWED) < ENOUGH / 2;
}

/** Whether a match can rest on the program's own wording, and not only on what anyone's prints. */
export function isTelling(condition: Condition): boolean {
  return substanceOf(condition, BORROWED) >= ENOUGH;
}

/** Those that `genericFaults` lets pass. An entry that people already have is only warned of them. */
export function anyonesFaults({ likely }: Entry): Fault[] {
  return likely.flatMap((condition, index) => {
    if (isTelling(condition) || substanceOf(condition, COMMONPLACE) < ENOUGH) return [];
    const message = `likely[${index}] is too generic: that error could be anyone's. Add the program's own wording or a stack frame under \`all\`, or move it to \`possible\``;
    return [{ path: ["likely", index], message }];
  });
}

export function genericFaults({ likely }: Entry): Fault[] {
  return likely.flatMap((condition, index) => {
    if (substanceOf(condition, COMMONPLACE) >= ENOUGH) return [];
    const message = `likely[${index}] is too generic: it needs ${ENOUGH} characters of the program's own wording, or a field with a value. Add more under \`all\`, or move it to \`possible\``;
    return [{ path: ["likely", index], message }];
  });
}

/** The least that any match of the condition rests on. */
function substanceOf({ log, regex, field, sequence, all, any }: Condition, stock: string[]): number {
  const ownWording = (pattern: string) => wordingOf(pattern, stock);
  if (log) return ownWording(log);
  if (regex) return /^[\w\s]+$/.test(regex) ? ownWording(regex) : literalLength(regex);
  if (sequence) return ownWording(sequence.from) + ownWording(sequence.to);
  if (all) return all.reduce((sum, condition) => sum + substanceOf(condition, stock), 0);
  if (any) return Math.min(...any.map((condition) => substanceOf(condition, stock)));
  const values = Object.entries(field ?? {}).filter(([path]) => path !== "kind");
  return values.some(([, value]) => value === null || !listOf(value).includes(WILDCARD)) ? ENOUGH : 0;
}

function wordingOf(pattern: string, stock: string[]): number {
  const literal = piecesOf(pattern).join("");
  const own = stock.reduce((text, phrase) => text.replaceAll(phrase, ""), literal);
  return own.length >= ENOUGH / 2 ? literal.length : own.length;
}

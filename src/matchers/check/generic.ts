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

export function genericFaults({ likely }: Entry): Fault[] {
  return likely.flatMap((condition, index) => {
    if (substanceOf(condition) >= ENOUGH) return [];
    const message = `likely[${index}] is too generic: it needs ${ENOUGH} characters of the program's own wording, or a field with a value. Add more under \`all\`, or move it to \`possible\``;
    return [{ path: ["likely", index], message }];
  });
}

/** The least that any match of the condition rests on. */
function substanceOf({ log, regex, field, sequence, all, any }: Condition): number {
  if (log) return ownWording(log);
  if (regex) return /^[\w\s]+$/.test(regex) ? ownWording(regex) : literalLength(regex);
  if (sequence) return ownWording(sequence.from) + ownWording(sequence.to);
  if (all) return all.reduce((sum, condition) => sum + substanceOf(condition), 0);
  if (any) return Math.min(...any.map(substanceOf));
  const values = Object.entries(field ?? {}).filter(([path]) => path !== "kind");
  return values.some(([, value]) => value === null || !listOf(value).includes(WILDCARD)) ? ENOUGH : 0;
}

function ownWording(pattern: string): number {
  const literal = piecesOf(pattern).join("");
  const own = COMMONPLACE.reduce((text, phrase) => text.replaceAll(phrase, ""), literal);
  return own.length >= ENOUGH / 2 ? literal.length : own.length;
}

import { anyonesErrorIn, isTelling } from "../matchers/check/generic.js";
import { withoutEscapes } from "../report/escapes.js";
import { fold } from "../report/fold.js";
import { goStacks } from "../report/go-stacks.js";
import type { Report } from "../report/types.js";
import type { ErrorLine } from "./error-lines.js";
import { fixedWords, mask } from "./mask.js";
import { signaturesOf } from "./signature.js";
import { withoutTestOutput } from "./test-output.js";

const MAX_LINES = 5;
const FRAMES = 3;
/** Of words that tell one error from another. */
const SPECIFIC = 3;

/** A logger's own opening, which a reporter may or may not paste. */
const OPENING = /^(?:(?:reconciler|error|err|fatal|panic) )+/;
/** These say nothing without their frames. */
const CRASH = /runtime error|\[signal SIG|observed a panic|panicked at|^called `/i;
/** What make and kubectl say after any failure. */
const AFTERMATH = /^make(?:\[.{1,4}\])?: |No resources found|did you specify the right host|current server API group/;
/** Release notes are often fenced, and speak of errors in whole sentences. Programs name a place or a cause. */
const SENTENCE = /^(?!.*(?:: |=))(?:(?:\S+ ){14}|(?:\S+ ){6}.*\.$)/;
/** Healthy systems print these too: work that waits for room, and a notice that something is deprecated. */
const EVERYDAY = /insufficient (?:\w+ )?quota|nodes are available|^(?!.*(?:error|fail)).*\bdeprecated\b/i;
/** A pasted object's condition tells its state, unless it goes on to a cause. */
const STATUS = /^"?message"?: (?!.*(?:: |error|denied|authoriz|invalid))/i;
const LIST_ITEM = /^[-*] .*(?:\n(?:[ \t].*)?$)*/gm;
/** As an item of a changelog does. */
const ENDS_IN_PULL = /\(\[?#\d+.*\)$/;
const GO_PANICS = [/runtime error: ([a-z ]{1,80})/, /\b(?:panic|fatal error): ([^\n[]{1,200})/];
const RUST_PANIC = /panicked at (\S{1,200}\.rs:\d+):\d+:\n(.{1,200})/;
/** The compiler numbers them, and the numbers change. */
const CLOSURES = /(?:\.(?:func|gowrap|deferwrap)?\d+)+$/;

/** Two reports have the same error if they share one of these: a specific line, masked, or a panic with its frames. */
export function errorKeys(report: Report, errors: ErrorLine[]): string[] {
  const text = report.posts.flatMap(({ lines }) => lines.map((line) => withoutEscapes(line.text))).join("\n");
  const specific = withoutTestOutput(errors, text).filter(isSpecific);
  const notes = specific.length > 0 ? releaseNotesIn(text) : "";
  const lines = specific.filter((line) => !notes.includes(fold(line.text))).slice(0, MAX_LINES);
  return [...lines.map(({ masked }) => wordsIn(masked)), ...goPanicKey(text), ...rustPanicKey(text)];
}

export function isSpecific({ masked, ignored }: ErrorLine): boolean {
  if (ignored || [CRASH, AFTERMATH, SENTENCE, EVERYDAY, STATUS].some((pattern) => pattern.test(masked))) return false;
  if (anyonesErrorIn(masked) || !isTelling({ log: masked })) return false;
  return signaturesOf(masked).some(({ specificity }) => specificity >= SPECIFIC);
}

/** Folded. They quote errors that are fixed, and that their author doesn't have. */
function releaseNotesIn(text: string): string {
  const items = text.match(LIST_ITEM) ?? [];
  return fold(items.filter((item) => ENDS_IN_PULL.test(item.trimEnd().slice(-200))).join("\n"));
}

function goPanicKey(text: string): string[] {
  const message = GO_PANICS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  const calls = (message && goStacks(text).find(({ length }) => length > 0)) || [];
  // The standard library's packages have no host in their path.
  const outside = calls.filter(({ pkg }) => pkg === "main" || pkg.includes("."));
  const frames = (outside.length > 0 ? outside : calls.filter(({ pkg }) => !pkg.startsWith("runtime")))
    .slice(0, FRAMES)
    .map(({ pkg, symbol }) => `${pkg.split("/").at(-1)}.${symbol.replace(CLOSURES, "")}`);
  return message && frames.length > 0 ? [[wordsIn(mask(message)), ...frames].join(" ")] : [];
}

function rustPanicKey(text: string): string[] {
  const [, place, message = ""] = RUST_PANIC.exec(text) ?? [];
  return place ? [`${wordsIn(mask(message))} ${place}`] : [];
}

function wordsIn(masked: string): string {
  return fixedWords(masked).join(" ").replace(OPENING, "");
}

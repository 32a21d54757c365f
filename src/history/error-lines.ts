import { redact } from "../common/redact.js";
import type { Finding } from "../matchers/types.js";
import { fold } from "../report/fold.js";
import type { Line, LogRecord, Post, Report } from "../report/types.js";
import { fixedWords, mask } from "./mask.js";

export interface ErrorLine {
  /** As it was printed, but redacted, and without the log's time and other prefixes. */
  text: string;
  masked: string;
  /** The program went on after it. */
  ignored: boolean;
}

const MAX_LINES = 20;
const LONGEST_LINE = 1500;
const SHORTEST_QUOTE = 20;
const LONG_QUOTE = 60;
const FEWEST_WORDS = 2;

export const TROUBLE =
  /error|exception|(?<=[a-z])(?:failed|denied|notfound|exceeded|disallowed)|\b(?:err|fail(?:s|ed|ure|ing)?|fatal|panic(?:ked)?|denied|refused|forbidden|unauthorized|invalid|illegal|can't|could ?n[o']t|unable|unknown|unexpected|unsupported|undefined|unreachable|unresolved|missing|mismatch(?:ed)?|incompatible|insufficient|disallowed|exceed(?:s|ed)?|exhausted|unsatisfiable|restricted|blocked|prevents|deprecated|can ?not|expired|rejected|timed out|already exists|timeout|exiting|abort(?:ed|ing)|segmentation fault|must|no such|(?:has|have) no|no(?: \w+){0,4} (?:found|named|match\w*|available|exists?|left|satisfie[sd])|(?:is|are|was|does|did|do)n't|not)\b/i;

/** How programs announce an error, and people don't. */
const PRINTED =
  /(?:\b(?:error|fatal|panic|failed|err)|[a-z](?:Error|Exception))\]?(?: \(\w+\))?: \S|\b(?:failed|unable) to [^:.]{3,80}: \S/i;
/** A chain of causes, or a sentence with a code in front. A label in Markdown is neither. */
const WRAPPED =
  /^(?![*_#-])(?:[^:]{1,120}: ){2}\S|^(?:Message|Reason|[A-Z][a-z]+(?:[A-Z][a-z]+)+|[A-Z]+\d+): +\S|^(?:[a-z]+ing [^,]{1,60}, ){2}|^\[(?:ERROR|FATAL)\b/;
/** Programs put a path or a generated name in single quotes; people use backticks. */
const NAMES_A_VALUE = /(?<!\w)['`](?=[\w.-]{0,60}[/_])[\w./-]{4,200}'(?!\w)/;
const TABLE_ROW = /^\S+(?: {2,}\S+){3}/;
const FIRST_PERSON = /\b(?:I|I'm|I've|[Ww]e|[Mm]y|[Oo]ur)\s/;
/** Output without a fence: the line after "the error is:", and what a sentence quotes. */
const INTRODUCES =
  /\b(?:errors?|logs?|messages?|output|says?|shows?|prints?|see(?:ing)?|get(?:ting)?|got|fails?|failed)\b[^.:]{0,60}:\W{0,3}$/i;
const QUOTED = /`([^`]+)`|(?<![^\s(])"([^"]+)"|\b(?:error|message|says|breaks|fails(?: with)?) ?: (.{20,})/g;
/** Source code, comments, stack frames, commands and settings mention errors without being any. */
const NOT_OUTPUT =
  /^(?:\/\/|\/?\*|#|\$ |[+-]{1,3}\s|at [\w$.<>/]+ ?\(|File "|(?:if|return|raise|throws?|catch|import|func|fn|let|def|public|private|use|assert\w*)\b)|[{;]$|^[\w./-]+\(.*\)$|^"?[\w./-]+"?\s?[:=] ?\S*$/;
/** Outside a log format: a bullet or a quote mark, then a time, a level or a place in a source file. */
const PREFIX =
  /^(?:[\s>*•-]+|\[?[\d:.,TZ/+-]{8,}\]?\s|\[?(?:ERROR|FATAL|WARN(?:ING)?|E)\]?:?\s|\S{1,200}:\d+(?::\d+)?:? (?:\d+:\d+:? )?){1,6}/;

/** Ansible follows its message with the place in the playbook. */
const WHERE_IN_SOURCE = /The error appears to .*/;

/** Go's runtime says the same of every such bug. The first function of the program's own tells them apart. */
const RUNTIME_PANIC = /runtime error: /;
const GO_FRAME = /^(?!runtime|panic|.*\/(?:controller-)?runtime\b)[\w./-]+\.(?:\(\*?\w+\)\.)?((?!func\d)\w+)\(/;
const MAX_STACK_LINES = 30;

/** The distinct lines in which a program says that something went wrong, in the order of the report. */
export function errorLines(report: Report): ErrorLine[] {
  const found = new Map<string, ErrorLine>();
  for (const post of report.posts) {
    for (const { printed, ignored } of printedErrors(post)) {
      const text = redact(printed.slice(0, 2 * LONGEST_LINE))
        .replace(/\s+/g, " ")
        .replace(WHERE_IN_SOURCE, "")
        .trim()
        .slice(0, LONGEST_LINE);
      const masked = mask(text);
      if (fixedWords(masked).length >= FEWEST_WORDS && !found.has(masked)) found.set(masked, { text, masked, ignored });
      if (found.size === MAX_LINES) return [...found.values()];
    }
  }
  return [...found.values()];
}

/** The lines that were not ignored, and that none of these findings quotes. */
export function withoutExplained(errors: ErrorLine[], findings: Finding[]): ErrorLine[] {
  const quoted = findings.flatMap(({ evidence }) => evidence.map(({ text }) => fold(text.replaceAll("…", ""))));
  // A quotation is cut from the whole record, so its ends can lie outside the message.
  const middleOf = (quote: string) =>
    quote.length > LONG_QUOTE ? quote.slice(quote.length / 4, -quote.length / 4) : quote;
  return errors.filter(
    ({ text, ignored }) =>
      !ignored && !quoted.some((quote) => quote.includes(fold(text)) || fold(text).includes(middleOf(quote))),
  );
}

function* printedErrors(post: Post): Generator<{ printed: string; ignored: boolean }> {
  if (post.origin === "screenshot") return;
  const output = new Set(
    post.lines.filter((line, index) => isOutput(line, post.lines[index - 1])).map(({ number }) => number),
  );
  for (const record of post.records) {
    const isPasted = (offset: number) => post.origin === "file" || output.has(record.line + offset);
    const lines = record.format === "text" ? inText(record.text, isPasted) : inLog(record, isPasted(0));
    for (const line of lines) {
      const frame = RUNTIME_PANIC.test(line) ? frameAfter(record.line, post.lines) : undefined;
      yield { printed: frame ? `${line}: ${frame}` : line, ignored: record.ignored };
    }
  }
}

function frameAfter(number: number, lines: Line[]): string | undefined {
  const stack = lines.filter((line) => line.number > number && line.number < number + MAX_STACK_LINES);
  return stack.map(({ text }) => GO_FRAME.exec(text.trim().slice(0, 400))?.[1]).find(Boolean);
}

function isOutput(line: Line, previous: Line | undefined): boolean {
  if (line.fenced) return true;
  return previous !== undefined && INTRODUCES.test(previous.text.slice(-200)) && !FIRST_PERSON.test(line.text);
}

function inLog({ message, level, format }: LogRecord, isPasted: boolean): string[] {
  const [first = "", ...rest] = message.split("\n");
  // Kubernetes reports many refusals as `Normal` events.
  const mayComplain = format === "event" || (level !== "debug" && level !== "info");
  const isError = level === "error" || (mayComplain && TROUBLE.test(first));
  return [...(isError ? [first] : []), ...inText(rest.join("\n"), () => isPasted)];
}

function inText(text: string, isPasted: (offset: number) => boolean): string[] {
  return text.split("\n").flatMap((written, offset) => {
    const line = written.slice(0, LONGEST_LINE).trim();
    if (!TROUBLE.test(line)) return [];
    const bare = line.replace(/^`+|`+$/g, "").replace(PREFIX, "");
    if (isPasted(offset)) return isMessage(line) ? [bare] : [];
    const [lead] = line.split(PRINTED, 1);
    const isPrinted =
      lead === line ? (WRAPPED.test(line) || NAMES_A_VALUE.test(line)) && isMessage(line) : !lead?.includes("`");
    if (isPrinted && !FIRST_PERSON.test(line)) return [bare];
    return [...line.matchAll(QUOTED)]
      .map(([, code, quote, rest]) => code ?? quote ?? rest ?? "")
      .filter((quote) => quote.length >= SHORTEST_QUOTE && isMessage(quote));
  });
}

function isMessage(line: string): boolean {
  return TROUBLE.test(line) && !NOT_OUTPUT.test(line) && !TABLE_ROW.test(line);
}

import { WILDCARD } from "../report/fold.js";
import { TROUBLE } from "./error-lines.js";
import { withoutNames } from "./mask.js";
import { isFiller } from "./words.js";

/** The part of an error line by which another report of the same fault can be known. */
export interface Signature {
  /** In the order of the line. Each is a `log` pattern. */
  clauses: string[];
  /** Roughly, how many of its words tell it from other errors. */
  specificity: number;
  /** It wraps another complaint, and may wrap a different one in the next report. */
  isOuter: boolean;
}

interface Clause {
  text: string;
  specificity: number;
  complains: boolean;
}

/** Below `least`, a pattern would match reports of many faults. Past `enough`, each further word only loses matches. */
const SPECIFICITY = { least: 2, enough: 3 };
const MAX_CLAUSES = 3;
const MAX_WORDS = 12;
const LONGEST_WORD = 40;

const SENTENCE_END = /(?<=[.!?])\s+(?=[A-Z'"])/;
const BOUNDARY = /[:,;.!?]["']?(?:\s+|$)|"[:,]"?| - | => |[(){}[\]]|\b[\w-]+=(?:<\*>)?|\bcaused by\b/i;
const EDGES = /^(?:<\*>|[^\p{L}\p{N}/'"-]|-\s|['"](?=\W))+|(?:<\*>|[^\p{L}\p{N}'"]|(?<=\W)['"])+$/gu;
const WORD = /\p{L}[\p{L}\p{N}]*(?:[-_./:][\p{L}\p{N}]+)*/gu;
const IDENTIFIER = /[a-z\d][A-Z]|[_./:]|-.*-/;
/** A program's advice stands beside many of its errors. */
const ADVICE =
  /^(?:please|try|see|run|use|check|if you|you (?:can|may|might)|for (?:more|help)|to see|re-?run|note|hint|help)\b/i;
/** These only lead up to a complaint. */
const CUT_OFF = /^(?:\w+ to|rpc error|code = Unknown)$/;
const LOGGER = /^[a-z]+(?:\.[a-z]+)+ (?=\w)/;

/** What operating systems, runtimes and libraries say about any failure, whatever its cause. */
const COMMON = new Set(
  `abort aborted aborting above access action address again already api argument assertion attempt attempts available
  awaiting bad below build call called canceled cancelled cannot caught caused changed check client closed code command
  condition connect connection context control couldn create created creating deadline debug denied desc details dial
  didn directory doesn due during e eof err error errors exceeded exception execute executing execution exist exists exit
  exit-code exited exiting expected fail failed failing fails failure failures false fatal file following forbidden found
  full getting headers help host http https i/o id include includes information internal invalid isn item last later
  level line log logs main message more most msg name network nil non-zero none note null object occurred one open
  operation option output panic peer permission please post previous problem process put rc re-run read reason recent
  refused request reset resource response result retries retry retrying return returned route rpc run running runtime see
  send server service stack start started starting state status stderr stdout such system task tcp time timed timeout
  trace traceback true try trying type udp unable unavailable unexpected unknown unreachable value verbose wait waiting
  warn warning while write wrong
  bounds bug core dumped fault hit index len path program received sigabrt sigsegv
  memory pointer dereference signal segmentation undefined variable string
  conditional evaluating reconcile reconciler errno deadlineexceeded requesterror
  requestid statuscode client.timeout runtimeerror runtimeexception ioexception nullpointerexception typeerror
  valueerror keyerror attributeerror assertionerror importerror modulenotfounderror oserror`.split(/\s+/),
);

/** The innermost complaint of each sentence that says more than that something failed, and then the ones around it. */
export function signaturesOf(masked: string): Signature[] {
  const text = masked.replace(LOGGER, "");
  const bySentence = text
    .split(SENTENCE_END)
    .filter((sentence) => TROUBLE.test(sentence))
    .flatMap((sentence) => signatureOf(clausesOf(sentence)) ?? []);
  const innermost = bySentence.length > 0 ? bySentence : [signatureOf(clausesOf(text)) ?? []].flat();
  const outer = clausesOf(text)
    .map((written) => clauseOf(withoutNames(written)))
    .filter(({ complains, specificity }) => complains && specificity >= SPECIFICITY.enough)
    .filter((clause) => !innermost.some(({ clauses }) => clauses.includes(clause.text)))
    .map(({ text: clause, specificity }) => ({ clauses: [clause], specificity, isOuter: true }));
  return [...innermost, ...outer.reverse()].map((signature) => rejoined(signature, text));
}

/** Clauses that only a comma parts read better as one. */
function rejoined(signature: Signature, text: string): Signature {
  const whole = signature.clauses.join(", ");
  return text.includes(whole) ? { ...signature, clauses: [whole] } : signature;
}

export function clausesOf(text: string): string[] {
  return text.split(BOUNDARY).filter((clause) => /\p{L}/u.test(clause) && !ADVICE.test(clause.trim()));
}

function signatureOf(written: string[]): Signature | undefined {
  const general = innermostOf(written.map(withoutNames).map(clauseOf));
  const signature = general.specificity >= SPECIFICITY.enough ? general : innermostOf(written.map(clauseOf));
  const isOnlyAType = /^\S+(?:Error|Exception)$/.test(patternOf(signature));
  return signature.specificity >= SPECIFICITY.least && !isOnlyAType ? signature : undefined;
}

/** Errors are wrapped from the inside out: the last complaint is the cause, and what precedes it only says where. */
function innermostOf(clauses: Clause[]): Signature {
  const last = complaintIn(clauses);
  const complaint = clauses[last];
  if (!complaint) return { clauses: [], specificity: 0, isOuter: false };

  const chosen = withReason(complaint, clauses.slice(0, last), clauses.slice(last + 1));
  const specificity = () => specificityOf(chosen.map((clause) => clause.text).join(" "));
  for (const clause of clauses.slice(0, last).reverse()) {
    if (specificity() >= SPECIFICITY.enough || chosen.length === MAX_CLAUSES) break;
    if (clause.specificity > 0 && !chosen.some((each) => each.text === clause.text)) chosen.unshift(clause);
  }
  return { clauses: chosen.map((clause) => clause.text), specificity: specificity(), isOuter: false };
}

/** The position of the last complaint that says something, itself or by what follows it. */
function complaintIn(clauses: Clause[]): number {
  const saysSomething = (index: number) => clauses.slice(index).some(({ specificity }) => specificity > 0);
  const telling = clauses.findLastIndex(({ complains }, index) => complains && saysSomething(index));
  const isEnough = (clauses[telling]?.specificity ?? 0) >= SPECIFICITY.least;
  const complained = isEnough ? telling : clauses.findLastIndex(({ complains }) => complains);
  if (complained >= 0) return complained;
  // A line at error level needs no word that says so.
  const upTo = (index: number) =>
    specificityOf(
      clauses
        .slice(0, index + 1)
        .map(({ text }) => text)
        .join(" "),
    );
  const alone = clauses.findIndex(({ specificity }) => specificity >= SPECIFICITY.enough);
  return alone >= 0 ? alone : clauses.findIndex((_, index) => upTo(index) > SPECIFICITY.enough);
}

/** A short complaint only announces what follows: "unknown flag: --name", "error: syncing: the reason". */
function withReason(complaint: Clause, before: Clause[], rest: Clause[]): Clause[] {
  const following = rest.filter(({ specificity }) => specificity > 0);
  const telling = following.findLast(({ specificity }) => specificity >= SPECIFICITY.enough);
  if (complaint.specificity === 0 && telling) return [telling];
  if (complaint.specificity === 0 && following.length > 2) return following.slice(-2);
  const reason = telling ?? following[0];
  if (!reason || complaint.specificity >= SPECIFICITY.enough) return [complaint];
  // One stray word after a complaint that stands by itself is more often the next field than its reason.
  const standsAlone = [complaint, ...before].some(
    (clause) => clause.complains && clause.specificity >= SPECIFICITY.least,
  );
  const isStray = standsAlone && reason.specificity < SPECIFICITY.least && !reason.text.startsWith("-");
  return isStray ? [complaint] : [complaint, reason];
}

export function patternOf({ clauses }: Pick<Signature, "clauses">): string {
  return clauses.join(` ${WILDCARD} `);
}

function clauseOf(written: string): Clause {
  const words = written.trim().split(" ");
  const start = Math.max(0, Math.min(words.findIndex((word) => TROUBLE.test(word)) - 3, words.length - MAX_WORDS));
  const kept = words
    .slice(start, start + MAX_WORDS)
    .join(" ")
    .replace(EDGES, "");
  // Quotes don't count in a match, and one without its partner only confuses.
  const text = /^"|^[^"]*"[^"]*$/.test(kept) ? kept.replaceAll('"', "") : kept;
  return { text, specificity: specificityOf(text), complains: TROUBLE.test(text) && !CUT_OFF.test(text) };
}

function specificityOf(clause: string): number {
  const words = new Set(clause.match(WORD));
  return [...words].reduce((sum, word) => sum + weightOf(word), 0);
}

function weightOf(word: string): number {
  const name = word.toLowerCase().replace(/^java\.\w+\./, "");
  if (name.length < 2 || isFiller(name) || COMMON.has(name)) return 0;
  return IDENTIFIER.test(word) ? 2 : 1;
}

/** Identifiers first, then the longer words, which tend to be the rarer. */
export function tellingWords(masked: string): string[] {
  const words = [...new Set(masked.match(WORD))].filter((word) => weightOf(word) > 0 && word.length <= LONGEST_WORD);
  return words.sort((a, b) => weightOf(b) - weightOf(a) || b.length - a.length);
}

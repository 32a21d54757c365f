import { isTyped } from "./report.js";
import { isDescription } from "./sentences.js";
import { labelOf } from "./templates.js";
import type { Post, Report } from "./types.js";

// What a report says about itself, which decides whether a question could change the answer.

const ERROR_WORD = /\b(?:error|failed|fatal|exception|panic|traceback|forbidden|denied)\b/i;
/** How programs announce an error, and people don't. */
const PRINTED_ERROR =
  /(?:^|\W)(?:error|fatal|panic|[a-z]+(?:Error|Exception))(?: code| from server \(\w+\))?\]?: \S.{15}/i;
const QUOTED_ERROR = /\b(?:fails?|failed|failing|error|stops|crashes)(?: \w+)? ?(?:with|:|saying) ?[`"“](?:\S+ ){3}/i;
/** Source code, settings and commands mention errors without being any. */
const NOT_OUTPUT = /^\s*(?:#|\/\/|\$ |(?:if|return|when:|- name:) |[\w.-]+: ?\S*$)/;

const SOURCE_LINK =
  /\/(?:blob|commit|blame)\/.*(?:#L\d|\.(?:go|py|j2|sh|ya?ml|tpl|[jt]s|rs|java)\b)|\/commit\/[\da-f]{7}/;
const SOURCE_FILE =
  /\b(?:roles|pkg|playbooks|templates|src|internal|cmd|charts)\/[\w./-]+\.(?:go|py|j2|ya?ml|tpl|[jt]s|rs|java)\b|\b\w+\.(?:go|j2)\b/;
const OWN_ANALYSIS =
  /\b(?:root cause|traced (?:it|this)|bisect\w*|(?:proposed|suggested|possible|simple) (?:fix|solution|change)|the (?:fix|culprit|cause) (?:is|was|would)|(?:introduced|caused|broken) (?:by|in|with) (?:the )?(?:PR|commit|#\d|https:)|(?:#|\/pull\/)\d+\b.{0,30}\b(?:introduc|broke|caus|remov|chang)\w*|(?:happy|willing|glad) to (?:open|submit|send|contribute)|I(?:'ll| will| can) (?:open|submit|send) a|opened a (?:PR|pull))/i;
/** They know how it comes about, or how to get round it. */
const EXPLAINED =
  /\b(?:(?:this|that|it) (?:is|was|happens|occurs|fails) (?:\w+ )?because|my understanding is|I (?:know|understand|believe|suspect) (?:that |why |this is |it is |it's )|the reason is that|(?:as a|my|our|current|temporary|the) work.?around|work(?:ed|s|ing)? around (?:it|this) by|(?:fixed|solved|resolved) (?:it|this) by)/i;
const DIFF = /^(?:diff --git |@@ -\d)/;

const HOW_TO =
  /^\W?question\b|\b(?:(?:is|whether) my understanding|how (?:do|can|could|should|to|does|would) (?!.{0,20}\b(?:that|this|it) (?:be|happen)|(?:we )?reproduce)|is there (?:a|any|some)\b.{0,30}\b(?:way|option|plan|reason|setting)|is it possible|would it (?:be|make)|(?:is|was) (?:this|that|it) (?:\w+ )?(?:expected|intended|intentional|by design|supported)|any plans?|what (?:is|was) the (?:reason|recommended|best|purpose)|why (?:was|were) \S+ (?:removed|dropped)|should(?:n't)? (?:we|there|it)\b)/i;
const WANTS_EXPLAINING =
  /\b(?:(?:can|could) (?:you|someone|anyone) (?:please )?(?:clarify|confirm)|what does .{1,60} mean)\b/i;
const WISH =
  /\b(?:would be (?:\w+ )?(?:nice|great|good|helpful|useful|better)|feature request|please add|I (?:propose|suggest)|there (?:is|'s) (?:currently )?no way to)\b/i;
const DOCS = /\b(?:docs?|documentation|readme|faqs?|guide|links?)\b/i;
const DOCS_FAULT =
  /\b(?:broken|dead|typos?|outdated|out of date|unclear|misleading|om+is+ion|omits|wrong|incorrect)\b/i;
const QUIET_LOGS =
  /\b(?:no|nothing|not|n't|never|without)\b.{0,40}\b(?:in|from) (?:the |its |any )?(?:\w+ )?logs?\b|\blogs?\b.{0,20}\b(?:show|say|explain|contain|ha[sv]e?|give|mention)\w* (?:no\b|nothing)|\blogs? (?:are|is|look|were|was) (?:clean|empty|silent|fine|normal|quiet)|\bno (?:\w+ )?(?:errors?|logs?)\b/i;
const SUCCEEDED =
  /\b(?:playbook|run|install\w*|deploy\w*|upgrade|\w+\.yml)\b.{0,30}\b(?:succe\w+|(?:complet|finish|pass)\w+ (?:fine|ok|without|with no))/i;
const CLEAN_RECAP = /unreachable=0 +failed=0/;

const CONSEQUENCE =
  /\b(?:(?:only|just|merely) (?:a|the) (?:symptom|consequence|side.effect)|is a (?:symptom|consequence|side.effect) of|(?:fault|problem|bug|cause) (?:lies|is) (?:earlier|elsewhere)|(?:guard|check|assert\w*|validation) (?:itself )?is (?:right|correct|working as)|(?:real|actual|underlying) (?:cause|problem|bug|fault) is|red herring)\b/i;

const THIN_WORDS = 70;

export function showsError({ posts }: Report): boolean {
  return posts
    .filter(isTyped)
    .some(
      ({ records, lines, origin }) =>
        origin !== "title" &&
        (records.some(({ level, ignored }) => level === "error" && !ignored) ||
          lines.some(
            ({ text, fenced }) =>
              (fenced ? [ERROR_WORD] : [PRINTED_ERROR, QUOTED_ERROR]).some((pattern) => pattern.test(text)) &&
              !NOT_OUTPUT.test(text),
          )),
    );
}

/** The reporter points at the code, names the change that broke it, or offers a fix. */
export function isAnalysed(report: Report): boolean {
  return (
    report.posts.some(
      ({ links, lines }) => links.some((link) => SOURCE_LINK.test(link)) || lines.some(({ text }) => DIFF.test(text)),
    ) ||
    says(report, SOURCE_FILE) ||
    says(report, OWN_ANALYSIS) ||
    says(report, EXPLAINED)
  );
}

/** It asks how to do something or why it was built so, wishes for a change, or finds fault with the docs. */
export function needsNoEvidence(report: Report): boolean {
  const headline = report.posts.flatMap(({ origin, sentences }) =>
    origin === "title" ? sentences : origin === "body" ? (sentences.find(isDescription) ?? []) : [],
  );
  const isOnDocs = headline.some(({ text }) => DOCS.test(text) && DOCS_FAULT.test(text));
  return isOnDocs || [HOW_TO, WANTS_EXPLAINING, WISH].some((pattern) => says(report, pattern));
}

/** Its title is a question, whichever template it was filed with. */
export function asksQuestion({ posts }: Report): boolean {
  return posts.some(({ origin, sentences }) => origin === "title" && sentences.at(-1)?.text.endsWith("?"));
}

/** The usual log would show nothing: the reporter has looked, or the run succeeded. */
export function hasQuietLog(report: Report): boolean {
  const hasCleanRecap = ({ lines }: Post) => lines.some(({ text }) => CLEAN_RECAP.test(text));
  return says(report, QUIET_LOGS) || says(report, SUCCEEDED) || report.posts.some(hasCleanRecap);
}

/** A few sentences at most, with nothing pasted. */
export function isThin({ posts }: Report): boolean {
  const lines = posts.filter(isTyped).flatMap((post) => post.lines);
  const written = lines.filter(({ text, section }) => labelOf(text) !== section || text.includes(": "));
  return written.reduce((count, { text }) => count + text.split(" ").length, 0) < THIN_WORDS;
}

/** The reporter says that the error which they quote only follows from the fault that they report. */
export function quotesConsequence(report: Report): boolean {
  return says(report, CONSEQUENCE);
}

function says({ posts }: Report, pattern: RegExp): boolean {
  return posts.some(({ sentences }) => sentences.some(({ text }) => pattern.test(text)));
}

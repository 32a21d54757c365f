import type { Ending } from "../../history/types.js";
import type { Span } from "../section.js";
import type { FixFacts, ListedIssue } from "./fixes.js";

const ENDINGS = { open: "still open", closed: "closed without a fix", unknown: "closed" };
const RELEASE = /^\d+\.\d+(?:\.\d+)?$/;

export function issueSpans({ number, url, title, outcome, fix }: ListedIssue): Span[] {
  const issue = [{ link: `#${number}`, url }, " ", { plain: title }];
  if (!fix || outcome.state !== "fixed") return [...issue, " (", ...endingSpans(outcome), ")"];
  return [...issue, " (", ...fixSpans(fix), ") · fix: ", { cite: outcome.by }];
}

function endingSpans(outcome: Ending): Span[] {
  return outcome.state === "fixed" ? ["fixed by ", { cite: outcome.by }] : [ENDINGS[outcome.state]];
}

function fixSpans({ sameError, releases, running, hasIt }: FixFacts): Span[] {
  const list = new Intl.ListFormat("en-GB").format(releases);
  const fixed: Span[] = releases.length > 0 ? ["fixed in ", { plain: list }] : ["fixed, but in no release yet"];
  // Two release numbers speak for themselves; a commit or a pre-release doesn't.
  const standing = hasIt
    ? ", which has that fix"
    : hasIt === false && !RELEASE.test(running ?? "")
      ? ", which lacks it"
      : "";
  return [sameError ? "same error; " : "", ...fixed, ...(running ? ["; you run ", { plain: running }, standing] : [])];
}

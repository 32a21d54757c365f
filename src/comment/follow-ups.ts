import type { ShippedFix } from "../advice/shipped.js";
import type { ReleaseAdvice } from "../matchers/types.js";
import { listed, shownVersion } from "./finding.js";
import { cite, link, plain } from "./quote.js";

/** `url` is the diagnosis comment's. */
export function regressionText({ label, reported }: ReleaseAdvice, url: string): string {
  const release = reported ? `${plain(label)} ${shownVersion(reported)}` : "Your version";
  return `Thanks for checking. ${release} should have the fix, so this may be a regression. I've ${link("updated my comment", url)} for the maintainers.`;
}

export function shippedText({ label, url, forReporter }: ShippedFix, isOpen: boolean): string {
  const fix = `The fix${isOpen ? " for the likely cause" : ""}${url ? ` (${cite(url)})` : ""}`;
  const next = isOpen
    ? " If upgrading solves it, comment `/diagnose solved`. If not, say which version still fails."
    : "";
  return `${fix} is released in ${plain(label)} ${listed(forReporter)}.${next}`;
}

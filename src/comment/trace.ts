import { originSpans } from "../advice/origin/advisor.js";
import type { Origin } from "../advice/origin/find.js";
import type { Section, Span } from "../advice/section.js";
import type { Change } from "../source/changes/changes.js";
import { sectionText } from "./section.js";

export interface Trace {
  /** What the reporter runs, unless it is `assumed`. */
  ref: string;
  assumed: boolean;
  /** An earlier revision that the reporter says worked. The changes are then those between the two. */
  workedIn: string | undefined;
  origin: Origin | undefined;
  changes: (Change & { url: string | undefined })[];
}

export const NO_TRACE = {
  off: "I can't trace this, because the setting `source` is turned off for this repository.",
  failed: "I can't trace this, because git failed or took too long. Whoever runs me will find the reason in my log.",
  noClone:
    "I can't trace this, because I have no clone of this repository. I may still be making one, so try again in a few minutes. If this stays, whoever runs me will find the reason in my log.",
};

const NO_ORIGIN = "I can't tie this report's output to one place in the source.";
const CAVEAT = "These are leads, ranked by their words, files and dates. It may be that none is the";

export function traceText({ ref, assumed, workedIn, origin, changes }: Trace): string {
  const paragraph = (...spans: Span[]): Section => [{ type: "paragraph", spans }];
  const range: Span[] = workedIn
    ? ["between ", { plain: workedIn }, ", which is said to work, and ", { plain: ref }]
    : ["after ", { plain: ref }];
  const leads: Section = [
    ...paragraph("Of the changes ", ...range, ", these may bear on it."),
    { type: "list", heading: "Leads, best first", items: changes.map(changeSpans) },
    ...paragraph(`<sub>${CAVEAT} ${workedIn ? "cause" : "fix"}.</sub>`),
  ];
  return sectionText([
    ...(assumed ? paragraph("The report gives no version that I can find, so I assume ", { plain: ref }, ".") : []),
    ...paragraph(...(origin ? originSpans(origin) : [NO_ORIGIN])),
    ...(changes.length > 0 ? leads : paragraph("No change ", ...range, " looks related.")),
  ]);
}

function changeSpans({ repo = "", commit, pull, subject, releases, url }: Trace["changes"][number]): Span[] {
  const name = pull ? `${repo}#${pull}` : `${repo} commit ${commit.slice(0, 7)}`.trim();
  const released = releases.length > 0 ? `in ${new Intl.ListFormat("en-GB").format(releases)}` : "in no release yet";
  return [url ? { link: name, url } : { plain: name }, " ", { plain: subject }, ` (${released})`];
}

import { holdsLiveCredential } from "../common/redact.js";
import type { Entry } from "../knowledge/entry.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { isTyped } from "../report/report.js";
import { isRequest } from "../report/templates.js";
import type { IssueText } from "../report/types.js";
import { closestEntries } from "./closest.js";
import type { Hit } from "./context.js";
import type { Match } from "./match-entry.js";
import { leftOutBecause, matchReport } from "./match-report.js";
import { missingOf } from "./missing.js";
import { noticesOf } from "./notices.js";
import type { DiagnoseOptions, Diagnosis, Evidence, Finding } from "./types.js";
import { unplacedCommitsOf } from "./unplaced-commits.js";
import { workedBefore } from "./worked-before.js";

export { reportOf } from "./match-report.js";

const MAX_EVIDENCE = 3;
const STRONGEST_FIRST: Hit["from"][] = ["log", "screenshot", "field", "words"];

export function diagnose(issue: IssueText, knowledge: Knowledge, options: DiagnoseOptions = {}): Diagnosis {
  const matched = matchReport(issue, knowledge, options);
  const { report, project, periods, matches, context } = matched;
  const latest = periods.at(-1) ?? periods[0];
  const managed = context.managed ? project.packs.find((pack) => pack.managed)?.managed : undefined;
  const versions = { ...latest.versions, ...matches[0]?.period.versions };
  const applies = (entry: Entry) => entry.kind !== "noise" && !leftOutBecause(entry, project, options);
  return {
    type: report.type,
    packs: project.packs.map((pack) => pack.id),
    versions,
    workedBefore: workedBefore(versions, report, project),
    findings: matches.map(findingOf),
    closest: options.withClosest && matches.length === 0 ? closestEntries(report, knowledge, applies) : [],
    notices: isRequest(report.type) || managed ? [] : noticesOf(project, latest.versions, report.posts),
    missing: missingOf(report, matches, matched, issue.repo, options),
    managed: managed ? { name: managed.name, support: managed.support } : null,
    credentialsIn: credentialsIn(issue),
    unplacedCommits: unplacedCommitsOf(matched, knowledge, issue.repo),
  };
}

function credentialsIn({ title, body, comments = [], files = [] }: IssueText): string[] {
  const texts = [
    { name: "title", text: title },
    { name: "body", text: body },
    ...comments.map((text, index) => ({ name: `comment ${index + 1}`, text })),
    ...files.filter((file) => !file.screenshot),
  ];
  return texts.filter(({ text }) => holdsLiveCredential(text)).map(({ name }) => name);
}

function findingOf({ entry, confidence, pinned, verdict, upgradeTo, release, hits }: Match): Finding {
  return { entry, confidence, pinned, verdict, upgradeTo, release, evidence: evidenceOf(hits) };
}

/** One quotation for each place in the report. */
function evidenceOf(hits: Hit[]): Evidence[] {
  const strength = (hit: Hit) =>
    (hit.isSymptom ? STRONGEST_FIRST.length : 0) +
    STRONGEST_FIRST.indexOf(hit.from) +
    (hit.post.origin === "title" ? 0.5 : 0);
  const evidence: Evidence[] = [];
  for (const { post, from, quote } of hits.toSorted((a, b) => strength(a) - strength(b))) {
    const item = { ...quote(), in: post.in, from: isTyped(post) ? from : ("screenshot" as const) };
    const isRepeat = evidence.some(
      (other) => other.text.includes(item.text) || (other.in === item.in && other.line === item.line),
    );
    // A title's error is a shortened copy of the body's.
    if (!isRepeat && !(post.origin === "title" && evidence.length > 0 && from === "log")) evidence.push(item);
    if (evidence.length === MAX_EVIDENCE) break;
  }
  return evidence;
}

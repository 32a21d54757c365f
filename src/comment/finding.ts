import type { Diagnosis, Evidence, Finding, ReleaseAdvice, Version } from "../matchers/types.js";
import { cite, code, link, markdown, plain } from "./quote.js";

const MAX_QUOTED = 2;

export function headlineOf({ entry, confidence, pinned, verdict }: Finding): string {
  const title = markdown(entry.title.replace(/\s+/g, " "));
  if (entry.kind === "noise") return `${confidence === "likely" ? "Harmless" : "Probably harmless"}: ${title}`;
  if (verdict === "regression") return `Possible regression: ${title}`;
  if (pinned) return `Confirmed cause: ${title}`;
  if (entry.fallback) return `What ${confidence === "likely" ? "is" : "may be"} happening: ${title}`;
  return `${confidence === "likely" ? "Likely" : "Possible"} cause: ${title}`;
}

/** Only the first finding and the likely causes are spelled out; the rest unfold. */
export function findingParagraphs(finding: Finding, isFirst: boolean, managed: Diagnosis["managed"]): string[] {
  const [headline, paragraphs] = [headlineOf(finding), paragraphsOf(finding, managed)];
  if (isFirst || (finding.confidence === "likely" && finding.entry.kind !== "noise"))
    return [`**${headline}**`, ...paragraphs];
  // Markdown isn't rendered in a summary.
  const summary = headline
    .replace(/<|(?<=`[^`]*)>/g, (mark) => (mark === "<" ? "&lt;" : "&gt;"))
    .replace(/`([^`]+)`/g, "<code>$1</code>");
  return [`<details><summary>${summary}</summary>`, ...paragraphs, "</details>"];
}

/** The paragraphs below a finding's headline. */
function paragraphsOf(finding: Finding, managed: Diagnosis["managed"]): string[] {
  const { entry, evidence } = finding;
  const advice = entry.kind === "noise" ? reassurance(finding) : adviceFor(finding, managed);
  // The reporter knows what they wrote; it is quoted only when it is all there is.
  const telling = evidence.filter(({ from }, index) => index === 0 || from !== "words").slice(0, MAX_QUOTED);
  const leads = telling.map(leadOf);
  const quotations = telling.map(({ from, text }, index) => {
    const lead = index > 0 && leads[index] === leads[0] ? "And" : leads[index];
    return `${lead}: ${from === "words" ? `“${plain(text)}”` : code(text)}`;
  });
  const grounds = [...quotations, ...entry.sources.slice(0, 1).map((source) => `Source: ${cite(source)}`)];
  return [...advice, grounds.join("\\\n")].filter((paragraph): paragraph is string => Boolean(paragraph));
}

function reassurance({ entry, release, upgradeTo }: Finding): string[] {
  const gone = release && upgradeTo ? ` ${release.label} ${upgradeTo} no longer prints it.` : "";
  return [
    `${markdown(entry.cause)} If something is failing, this doesn't explain it.${gone}`,
    labelled("What to do", entry.workaround ?? entry.fix),
  ];
}

function adviceFor(finding: Finding, managed: Diagnosis["managed"]): (string | undefined)[] {
  const { entry, release, verdict, confidence } = finding;
  const intent = confidence === "likely" ? "This is intended. " : "If so, it is intended. ";
  const cause = `${entry.kind === "by-design" && !entry.fallback ? intent : ""}${markdown(entry.cause)}`;
  const workaround = entry.workaround && labelled("For now", entry.workaround);
  const fix = labelled(entry.fallback ? "What to check" : "What to do", entry.fix);
  const support = managed && link("its support", managed.support);
  if (!release) {
    return [
      cause,
      workaround,
      fix,
      managed ? `On ${plain(managed.name)}, ${support} can look where you can't.` : undefined,
    ];
  }
  if (managed) {
    const fixed = `This was fixed in ${release.label} ${listed(release.fixedIn)}${fixLink(finding)}.`;
    return [
      cause,
      workaround,
      `${fixed} ${plain(managed.name)} is upgraded for you, so ask ${support} if it persists.`,
    ];
  }
  const upgrade = releaseSentence(finding, release);
  const stops = release.stops.map(({ note, guide }) => `${markdown(note)} See ${link("the guide", guide)}.`);
  // In an outage, the way around comes before an upgrade that takes several steps.
  if (stops.length > 0) return [cause, workaround, [upgrade, ...stops].join(" "), fix];
  return [upgrade, cause, workaround, verdict === "regression" ? undefined : fix];
}

function labelled(label: string, text: string): string {
  return `**${label}:**${/^(?:[-*] |\d+\. |```)/.test(text) ? "\n" : " "}${markdown(text)}`;
}

function releaseSentence(finding: Finding, { label, reported, fixedIn }: ReleaseAdvice): string {
  const runs = reported && `You run ${label} ${shownVersion(reported, (text) => `**${text}**`)}.`;
  if (finding.verdict === "upgrade") {
    const hope =
      finding.confidence === "likely" ? "so upgrading should solve it" : "so if this is it, upgrading should solve it";
    return `${runs} This was fixed in **${finding.upgradeTo}**${fixLink(finding)}, ${hope}.`;
  }
  if (finding.verdict === "regression") {
    return `${runs} This was fixed in ${listed(fixedIn)}${fixLink(finding)}, so it may have come back, or something else prints the same error.`;
  }
  const doubt = reported
    ? `I can't tell whether ${shownVersion(reported)} has the fix`
    : "I couldn't find your version";
  return `This was fixed in ${label} ${listed(fixedIn)}${fixLink(finding)}. ${doubt}; if yours is older, upgrade.`;
}

export function shownVersion({ version, raw, source, before }: Version, stress = (text: string) => text): string {
  if (!version) return source === "commit" ? `commit ${code(raw.slice(0, 12))}` : code(raw);
  return before === undefined ? stress(version) : `from a commit after ${stress(version)}`;
}

export function listed(releases: string[]): string {
  return new Intl.ListFormat("en-GB").format(releases.map((release) => `**${release}**`));
}

function fixLink({ entry }: Finding): string {
  return entry["fixed-by"] ? ` (${cite(entry["fixed-by"])})` : "";
}

function leadOf({ from, count, line, inProse, in: place }: Evidence): string {
  const times = count > 2 ? `, ${count} times` : count === 2 ? ", twice" : "";
  const isFile = !/^(?:title|body|comment \d+)$/.test(place);
  if (from === "screenshot") return `Your screenshot ${code(place)} seems to show`;
  if (isFile) return `Your file ${code(place)} has, on line ${line}${times}`;
  if (from === "words") return "You wrote";
  return from === "log" && !inProse ? `Your log shows${times}` : `Your report has${times}`;
}

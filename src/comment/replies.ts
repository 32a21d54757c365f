import type { Advice } from "../advice/advice.js";
import { withItems } from "../advice/advice.js";
import { questionSpans } from "../advice/questions/advisor.js";
import { describeProblem, type Problem } from "../knowledge/yaml.js";
import type { Diagnosis, Finding } from "../matchers/types.js";
import { commentFor, unreadLines, versionsRead } from "./advice.js";
import { headlineOf } from "./finding.js";
import { cite, code, link, markdown } from "./quote.js";
import { listText } from "./section.js";

/** What came of one command. */
export type CommandResult =
  | { type: "look" }
  | { type: "learn" }
  | { type: "trace" }
  | { type: "help" | "off" | "on" | "is-off" | "id-needed" | "dismissed" | "nothing-to-withdraw" | "solved-otherwise" }
  | { type: "wrong" | "confirm" | "solved"; id: string; title: string }
  | { type: "refused"; command: string }
  | { type: "unknown-command"; word: string; nearest: string | undefined }
  | { type: "unknown-entry"; command: string; id: string; nearest: string | undefined; shown: string[] }
  | { type: "broken"; problems: Problem[] };

export const NO_LONGER_APPLIES = `What I wrote here earlier no longer applies, and I have no known cause to offer for this report.

<sub>Automated. Add details and I'll look again.</sub>`;

export const RETRACTED = "I've taken back what I wrote here, since a maintainer turned me off on this issue.";

export function invitation({ findings }: Diagnosis): string {
  const objection =
    findings.length > 0 ? " Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`." : "";
  return `Add details and I'll look again.${objection}`;
}

const HELP = `| Command | Who | What it does |
|---|---|---|
| \`/diagnose\` | anyone | Looks at the report again. Paste a log below it to have that read too. |
| \`/diagnose wrong [id]\` | reporter, maintainers | Withdraws a finding, by default the top one. Without one, dismisses my links and questions. |
| \`/diagnose solved [id]\` | reporter, maintainers | Marks the issue as solved, and notes which finding helped. |
| \`/diagnose confirm <id>\` | maintainers | Names an entry as the cause. |
| \`/diagnose off\`, \`/diagnose on\` | maintainers | Takes back my comment and silences me on this issue, or wakes me. |
| \`/diagnose learn\` | maintainers | Drafts an entry from this issue, once it is resolved. |
| \`/diagnose trace\` | maintainers | Finds where the output comes from, and changes that may bear on it. |
| \`/diagnose help\` | anyone | Shows this list. |`;

const MAX_PROBLEMS = 5;

/** For the results that need no advice. */
export function resultText(result: Exclude<CommandResult, { type: "look" | "learn" | "trace" }>): string {
  switch (result.type) {
    case "help":
      return HELP;
    case "off":
      return "I'll leave this issue alone until a maintainer comments `/diagnose on`.";
    case "on":
      return "I'm following this issue again.";
    case "is-off":
      return "I'm turned off on this issue. Comment `/diagnose on` first.";
    case "wrong":
      return `Withdrawn: ${markdown(result.title)} (${code(result.id)}). I won't offer it on this issue again.`;
    case "dismissed":
      return "Withdrawn. I won't offer links, questions or notices on this issue again, only a known cause if one turns up.";
    case "confirm":
      return `Confirmed as the cause: ${markdown(result.title)} (${code(result.id)}).`;
    case "solved":
      return `Glad that it's solved. I've noted what helped: ${markdown(result.title)} (${code(result.id)}).`;
    case "solved-otherwise":
      return "Glad that it's solved. A line on what did it would help the next person.";
    case "nothing-to-withdraw":
      return "I have no finding on this issue, and nothing else to withdraw.";
    case "id-needed":
      return "Name the entry, as in `/diagnose confirm <id>`. A plain `/diagnose` lists the ids of what I found.";
    case "refused":
      return `Only ${["wrong", "solved"].includes(result.command) ? "the reporter and " : ""}maintainers can use \`/diagnose ${result.command}\`.`;
    case "unknown-command":
      return `I have no subcommand ${code(result.word)}.${suggestion(result.nearest) || `\n\n${HELP}`}`;
    case "unknown-entry": {
      const shown = result.shown.length > 0 ? ` On this issue I found ${result.shown.map(code).join(", ")}.` : "";
      return `There is no entry ${code(result.id)}.${suggestion(result.nearest && `${result.command} ${result.nearest}`) || shown}`;
    }
    case "broken":
      return `I'm holding back, because this repository's settings have a problem:\n\n${listed(result.problems)}\n\nOnce a maintainer has fixed that, give the command again.`;
  }
}

/** `url` is the diagnosis comment's, unless that is posted along with this reply. */
export function lookText(advice: Advice, url: string | undefined): string {
  const findings = advice.items.causes;
  if (findings.length === 0) return nothingMatched("this report", advice);
  const lines = findings.map((finding) => `- ${summary(finding)} (${code(finding.entry.id)})`);
  return `I looked again. The details are in ${url ? link("my comment", url) : "my comment above"}.\n\n${lines.join("\n")}`;
}

const COMPARISONS = {
  same: "Your log looks like **the same cause** as this issue's.",
  perhaps: "Your log **may have the same cause** as this issue, but the evidence doesn't settle it.",
  different: "Your log looks like **a different cause** from this issue's, so it may need an issue of its own.",
  unknown: "I can't tell whether your log has the same cause as this issue.",
};

export function meTooText(paste: Advice, comparison: keyof typeof COMPARISONS): string {
  const found = paste.items.causes.length + paste.items.credentials.length > 0;
  const own = found ? commentFor(withItems(paste, { questions: [] })) : nothingMatched("what you sent", paste);
  return `${COMPARISONS[comparison]}\n\n${own}`;
}

export function pointerText(cause: Finding, url: string): string {
  return `Thanks, that helped. ${summary(cause)}. The details are in ${link("my updated comment", url)}.`;
}

/** `url` is the reporter's comment's. Nothing of it is quoted. */
export function credentialText(url: string): string {
  return `**${link("Your comment", url)} seems to hold a live credential.** Rotate it now, then edit it out and delete that revision from the edit history, where it stays readable.`;
}

export function limitText(scope: "issue" | "repository", limit: number): string {
  return `I've reached my limit of ${limit} answers an hour for this ${scope}. Please give the command again later.`;
}

export function skippedText(problems: Problem[]): string {
  return `For the maintainers: I skipped part of this repository's own setup.\n\n${listed(problems)}`;
}

function nothingMatched(what: string, { diagnosis, files }: Advice): string {
  const { missing } = diagnosis;
  return [
    `Nothing that I know matches ${what}. ${versionsRead(diagnosis) ?? "I read no version in it."}`,
    ...closestLines(diagnosis),
    ...unreadLines(files.unread),
    missing.length > 0
      ? `This would help (remove any secrets first):\n\n${listText(missing.map(questionSpans))}`
      : "If there are more error messages, pasting them as text would help (remove any secrets first).",
  ].join("\n\n");
}

export function closestLines({ closest }: Diagnosis): string[] {
  const items = closest.map(
    ({ id, title, sources: [source] }) =>
      `- ${markdown(title)} (${[code(id), ...(source ? [cite(source)] : [])].join(", ")})`,
  );
  return items.length > 0
    ? [["Closest entries, by their words alone, so they may not apply:", ...items].join("\n")]
    : [];
}

function summary(finding: Finding): string {
  return `${headlineOf(finding)}${finding.upgradeTo ? `; fixed in ${finding.upgradeTo}` : ""}`;
}

function suggestion(rest: string | undefined): string {
  // Not through `code`, whose invisible guard would spoil a copied command. Subcommands and ids are plain words.
  return rest ? ` Did you mean \`/diagnose ${rest}\`?` : "";
}

function listed(problems: Problem[]): string {
  const lines = problems.slice(0, MAX_PROBLEMS).map((problem) => `- ${code(describeProblem(problem).slice(0, 400))}`);
  const more = problems.length - lines.length;
  return [...lines, ...(more > 0 ? [`- and ${more} more`] : [])].join("\n");
}

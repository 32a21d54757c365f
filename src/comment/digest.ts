import { DAY } from "../common/time.js";
import type { Digest, EntryCounts, Group, Item } from "../history/digest.js";
import { code, link, plain } from "./quote.js";

export interface DigestStyle {
  now: number;
  /** Without links, folds and tables. */
  forTerminal?: boolean | undefined;
}

/** A section shows so many items. As many again are folded, and the rest only counted. */
const SHOWN = { urgent: 10, others: 5 };
const MAX_REFERENCES = 6;
const LONGEST = { title: 110, error: 160 };

/** The sections that have something in them, the most urgent first, as Markdown. */
export function digestText(digest: Digest, style: DigestStyle): string {
  const ref = ({ number, url }: Item) => (style.forTerminal ? plain(`#${number}`) : link(`#${number}`, url));
  const named = (item: Item) => `${ref(item)} ${plain(shortened(item.title, LONGEST.title))}`;
  const age = ({ since }: Item) => durationOf(style.now - Date.parse(since));
  const refs = ({ issues }: Group) => {
    const more = issues.length - MAX_REFERENCES;
    const all = issues.every(({ open }) => !open) ? " (all closed)" : "";
    return `${issues.slice(-MAX_REFERENCES).map(ref).join(", ")}${more > 0 ? ` and ${more} earlier` : ""}${all}`;
  };
  const below = (command: string | undefined) => (command ? `\\\n  ${code(command)}` : "");
  const commandFor = (pattern: string | null) => digest.unexplained.find((each) => each.pattern === pattern)?.command;

  const sections = [
    section("Possible regressions", digest.regressions, SHOWN.urgent, style, (item) =>
      [named(item), ...regressionFacts(item), age(item)].join(" · "),
    ),
    section(
      "Reporters who have answered",
      digest.answered,
      SHOWN.urgent,
      style,
      (item) => `${named(item)} · waiting ${age(item)}`,
    ),
    section("Bug reports without an answer", digest.unanswered, SHOWN.urgent, style, (item) =>
      [named(item), age(item)].join(" · "),
    ),
    section("Spikes in the last two weeks", digest.spikes, SHOWN.others, style, (spike) => {
      const what = spike.entry ? `${plain(spike.title ?? "")} (${code(spike.entry)})` : errorOf(spike.example ?? "");
      return `${what} · **${spike.people} people${releaseOf(spike)}** · ${refs(spike)}${below(commandFor(spike.pattern))}`;
    }),
    section(
      "Recurring errors without an entry",
      digest.unexplained.filter(({ pattern }) => !digest.spikes.some((spike) => spike.pattern === pattern)),
      SHOWN.others,
      style,
      (group) => `${errorOf(group.example)} · ${refs(group)}${below(group.command)}`,
    ),
    section(
      "Resolved issues that would make an entry",
      digest.learnable,
      SHOWN.others,
      style,
      (item) => `${named(item)}${below(item.command)}`,
    ),
    entriesSection(digest.entries, style),
  ].flat();

  const { unread } = digest;
  const caveat = `${unread === 1 ? "One issue is" : `${unread} issues are`} not read yet, to spare GitHub's rate limit.`;
  if (sections.length === 0) return unread > 0 ? caveat : "Nothing needs a maintainer.";
  return [...sections, ...(unread > 0 ? [caveat] : [])].join("\n\n");
}

function section<T>(title: string, items: T[], size: number, style: DigestStyle, lineOf: (item: T) => string) {
  if (items.length === 0) return [];
  const list = (from: number, to: number) =>
    items
      .slice(from, to)
      .map((item) => `- ${lineOf(item)}`)
      .join("\n");
  // A fold for one or two lines saves nothing.
  const shown = items.length <= size + 2 ? items.length : size;
  const listed = Math.min(items.length, style.forTerminal ? shown : shown + size);
  const rest = listed < items.length ? [restOf(items.length - listed)] : [];
  const folded = [`<details><summary>${items.length - shown} more</summary>`, list(shown, listed), ...rest];
  return [
    heading(`${title} (${items.length})`, style),
    list(0, shown),
    ...(listed > shown ? [...folded, "</details>"] : rest),
  ];
}

function entriesSection(entries: EntryCounts[], style: DigestStyle): string[] {
  if (entries.length === 0) return [];
  const listed = entries.slice(0, SHOWN.urgent);
  const nameOf = ({ id, doesBadly }: EntryCounts) => `${doesBadly ? "⚠️ " : ""}${code(id)}`;
  const columns = ["shown", "solved", "withdrawn", "👍", "👎"];
  const countsOf = (each: EntryCounts) => [each.shown, each.solved, each.withdrawn, each.thumbsUp, each.thumbsDown];
  const inWords = (entry: EntryCounts) =>
    countsOf(entry).flatMap((count, at) => (count ? `${count} ${columns[at]}` : []));
  const lines = style.forTerminal
    ? listed.map((entry) => `- ${nameOf(entry)} · ${inWords(entry).join(", ")}`)
    : [
        ["entry", ...columns],
        ["---", ...columns.map(() => "--:")],
        ...listed.map((entry) => [nameOf(entry).replaceAll("|", "\\|"), ...countsOf(entry)]),
      ].map((cells) => `| ${cells.join(" | ")} |`);
  return [
    heading("How the entries do", style),
    lines.join("\n"),
    ...(entries.length > listed.length ? [restOf(entries.length - listed.length)] : []),
    ...(entries.some(({ doesBadly }) => doesBadly)
      ? ["⚠️ People reject it more often than they find it helpful. Mend it, or add it to `disabled-entries`."]
      : []),
  ];
}

function heading(text: string, { forTerminal }: DigestStyle): string {
  return forTerminal ? `**${text}**` : `### ${text}`;
}

function restOf(count: number): string {
  return `And ${count} more, which \`dejabug digest --json\` lists.`;
}

function regressionFacts({ version, workedOn, entry }: Digest["regressions"][number]): string[] {
  if (entry) return [`${code(entry)} should be fixed in ${version ? plain(version) : "their release"}`];
  return workedOn && version ? [`worked on ${plain(workedOn)}, fails on ${plain(version)}`] : [];
}

function releaseOf({ release, people, peopleOnRelease }: Digest["spikes"][number]): string {
  if (!release) return "";
  return `, ${peopleOnRelease === people ? "all" : peopleOnRelease} on ${plain(release.replace(/^\d+\.\d+$/, "$&.x"))}`;
}

/** A wrapped error ends with its cause. */
function errorOf(example: string): string {
  const end = [...example].slice(-LONGEST.error).join("");
  return code(end === example ? example : `…${end.replace(/^.{0,100}?: |^\S{0,40} /, "")}`);
}

function shortened(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most
    ? `${characters
        .slice(0, most)
        .join("")
        .replace(/\s+\S{0,20}$/, "")}…`
    : text;
}

function durationOf(ms: number): string {
  const days = Math.floor(ms / DAY);
  if (days < 1) return "under a day";
  if (days < 92) return days === 1 ? "1 day" : `${days} days`;
  return days < 730 ? `${Math.floor(days / 30.4 + 0.05)} months` : `${Math.floor(days / 365)} years`;
}

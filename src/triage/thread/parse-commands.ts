import MarkdownIt from "markdown-it";
import { nearest } from "../../knowledge/nearest.js";

export const SUBCOMMANDS = ["wrong", "solved", "confirm", "off", "on", "learn", "trace", "help"] as const;

export type Command =
  | { name: "diagnose" }
  | { name: (typeof SUBCOMMANDS)[number]; id: string | undefined; mayBeReason?: boolean }
  | { name: "unknown"; word: string };

export interface ParsedComment {
  commands: Command[];
  /** The comment without its commands. Every line keeps its number. */
  rest: string;
}

const MAX_COMMANDS = 3;
const COMMAND = /^\/diagnose[.,:!?]{0,3}(?=\s|$)/i;
const COURTESY = /^(?:(?:please|pls|again|this|it|now|thanks|me too)\b[\s,]*){0,4}[.!?:]*$/i;
/** As in `/diagnose on 1.30 I get this`. */
const OPENS_SENTENCE = /^(?:on|help|trace) \S+ \S/i;
/** As in `/diagnose wrong answer`. */
const NO_ID = /^(?:answer|diagnosis|cause|finding|guess|again|sorry|thanks)$/;
const markdown = new MarkdownIt({ html: true });

export function parseCommands(body: string): ParsedComment {
  const lines = body.split(/\r\n?|\n/);
  if (!lines.some((line) => COMMAND.test(line))) return { commands: [], rest: body };

  const commands = new Map<string, Command>();
  const lastText = lines.findLastIndex((line) => line.trim() !== "" && !COMMAND.test(line));
  for (const index of spokenCommandLines(lines)) {
    const { command, paste } = readCommand((lines[index] ?? "").replace(COMMAND, "").trim(), index < lastText);
    commands.set(JSON.stringify(command), command);
    lines[index] = paste;
  }
  return { commands: [...commands.values()].slice(0, MAX_COMMANDS), rest: lines.join("\n") };
}

function readCommand(argument: string, hasTextBelow: boolean): { command: Command; paste: string } {
  const words = argument.split(/\s+/, 3).filter(Boolean);
  const [first = "", second] = words.map(bare);
  const name = SUBCOMMANDS.find((each) => each === first);
  if (name && !OPENS_SENTENCE.test(argument)) {
    // `/diagnose wrong, my nodes do join` gives a reason, not an id.
    const endsClause = /[,.!]$/.test(words[0] ?? "");
    const hasId = second?.includes("-") || (words.length === 2 && !endsClause && !NO_ID.test(second ?? ""));
    // `/diagnose solved thanks` and `/diagnose solved - it was the disk` name no entry.
    const id = hasId && second && (name !== "solved" || /\w-\w/.test(second)) ? second : undefined;
    // The reason can hold the real error.
    const reason = name === "wrong" ? argument.replace(id ? /^\S+\s+\S+\s*/ : /^\S+\s*/, "") : "";
    // In `/diagnose wrong, kube-proxy is fine`, only the entries can tell whether that is an id.
    const mayBeReason = name === "wrong" && id !== undefined && endsClause && words.length > 2;
    return { command: { name, id, ...(mayBeReason && { mayBeReason }) }, paste: reason };
  }
  if (COURTESY.test(argument)) return { command: { name: "diagnose" }, paste: "" };
  // `/diagnose same here` above a log introduces it, and isn't a subcommand.
  const isMeantAsOne = (words.length <= 2 && !hasTextBelow) || (!name && isMistyped(first));
  if (isMeantAsOne && /^[a-z-]+$/.test(first) && !argument.startsWith("```")) {
    return { command: { name: "unknown", word: first }, paste: "" };
  }
  return { command: { name: "diagnose" }, paste: argument };
}

/** Stricter than `nearest`, since a sentence can start with "log", "helm" or "config". */
function isMistyped(word: string): boolean {
  const meant = nearest(word, SUBCOMMANDS) ?? "";
  const strayLetters = [...word].filter((letter) => !meant.includes(letter)).length;
  const tolerated = meant.length > 4 && word.length >= meant.length ? 1 : 0;
  return word[0] === meant[0] && strayLetters <= tolerated;
}

function bare(word: string): string {
  return word
    .slice(0, 120)
    .toLowerCase()
    .replace(/^[`"'<[-]+|[`"'>\].,:!?]+$/g, "");
}

// Private-use characters, which Markdown passes through.
const TAG = "\uE000";
const RENDERED = /<!--[\s\S]*?(?:-->|$)|<(\/?)(?:pre|code|blockquote)\b|\uE000(\d+)\uE000/gi;

/** Tags each candidate line, renders the comment, and keeps the tags that a reader sees as the author's own words. */
function spokenCommandLines(lines: string[]): number[] {
  const tagged = lines.map((line, index) => line.replaceAll(TAG, "").replace(COMMAND, `${TAG}${index}${TAG}`));
  const spoken: number[] = [];
  let depth = 0;
  for (const [, slash, index] of markdown.render(tagged.join("\n")).matchAll(RENDERED)) {
    if (slash !== undefined) depth = Math.max(0, depth + (slash ? -1 : 1));
    else if (index !== undefined && depth === 0) spoken.push(Number(index));
  }
  return spoken;
}

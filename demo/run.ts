import { readdirSync, readFileSync } from "node:fs";
import { styleText } from "node:util";
import { parse } from "yaml";
import { startApp } from "../test/support/app.js";
import type { Issue } from "../test/support/github.js";
import { PEOPLE, writeDigest } from "./digest.js";
import { showSite } from "./site.js";

if (process.argv.includes("--site")) {
  await showSite();
  process.exit();
}

const FOLDER = new URL("reports/", import.meta.url);

const reports = readdirSync(FOLDER)
  .sort()
  .map((file) => {
    const [, header = "", body = ""] = readFileSync(new URL(file, FOLDER), "utf8").split(/^---\r?\n/m);
    return { file, body, ...(parse(header) as { repo: string; title: string; "follow-up"?: string }) };
  });

function styled(style: "bold" | "dim", text: string): string {
  return process.stdout.isTTY ? styleText(style, text) : text;
}

/** GitHub doesn't show it either. */
function withoutMarker(text: string): string {
  return text.replace(/^<!--.*?-->\s*/s, "");
}

/** Prints the bot's comments from this one on, and the labels. Returns how many comments there are. */
async function show(issue: Issue, from = 0): Promise<number> {
  const comments = await issue.botComments();
  const texts = comments.slice(from).map(withoutMarker);
  console.log(texts.join("\n\n") || "(no comment)");
  console.log(`\n${styled("bold", "Labels:")} ${(await issue.labels()).join(", ") || "none"}`);
  return comments.length;
}

console.error("Starting dejabug and an emulated GitHub on this machine. Nothing leaves it.");
const app = await startApp({ repos: [...new Set(reports.map(({ repo }) => repo))], people: PEOPLE });
try {
  for (const { file, repo, title, body, "follow-up": followUp } of reports) {
    const issue = await app.github.openIssue({ repo, title, body });
    await app.settled();

    console.log(`\n${styled("dim", "─".repeat(80))}`);
    console.log(styled("bold", `${repo}#${issue.number}: ${title}`));
    console.log(styled("dim", `The report is demo/reports/${file}\n`));
    const shown = await show(issue);
    if (!followUp) continue;

    console.log(`\n${styled("bold", "The reporter replies:")} ${followUp}\n`);
    await issue.comment(followUp);
    await app.settled();
    await show(issue, shown);
  }

  const [first] = reports;
  if (first) {
    const digest = await writeDigest(app, first);
    console.log(`\n${styled("dim", "─".repeat(80))}`);
    console.log(styled("bold", `${first.repo}#${digest.number}: ${digest.title}`));
    console.log(styled("dim", "More reports have come, and a maintainer has set `digest: true`.\n"));
    console.log(withoutMarker(digest.body ?? ""));
  }
} finally {
  await app.close();
}

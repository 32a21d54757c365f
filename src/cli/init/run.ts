import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline/promises";
import { styleText } from "node:util";
import { findCheckout } from "../../adapters/files/checkout.js";
import { withoutControls } from "../../common/controls.js";
import { Failure, messageOf, UsageError } from "../../common/errors.js";
import { SETTINGS_PATH } from "../../settings/schema.js";
import { checkedRepo } from "../issue.js";
import { print } from "../terminal.js";
import { type ActionSource, installedSource, parseActionSource } from "./action-source.js";
import { describeSurvey } from "./describe.js";
import { PAGES_PATH, pagesWorkflow, SETTINGS, WORKFLOW_PATH, workflow } from "./files.js";
import { type Survey, survey } from "./survey.js";

interface Options {
  action?: string;
  repo?: string;
  pages?: boolean;
}

export async function run(options: Options): Promise<void> {
  const given = options.action === undefined ? undefined : parseActionSource(options.action);
  const checkout = findCheckout(".");
  if (!checkout) throw new Failure("init runs in a checkout of your repository, and this folder is in none");
  const found = await survey(checkout, checkedRepo(options.repo));
  for (const [heading, lines] of describeSurvey(found)) printSection(heading, lines);

  const existing = (path: string) =>
    [path, path.replace(/\.yml$/, ".yaml")].find((each) => isThere(join(checkout, each)));
  const hasWorkflow = existing(WORKFLOW_PATH) ?? found.dejabug[0];
  const hasPages = existing(PAGES_PATH);
  // A repository has one Pages site, so nobody is led into replacing theirs.
  const mayOffer = !hasPages && found.pages.length === 0;
  const pages =
    options.pages || (mayOffer && /^y/i.test(await ask("Also publish the web page on GitHub Pages? [y/N]")));
  const source = hasWorkflow && (hasPages || !pages) ? undefined : (given ?? (await findSource()));

  const put = (path: string, kept: string | undefined, text = "") =>
    kept ? `Kept ${kept}, which is already there.` : write(checkout, path, text);
  const hasSettings = existing(SETTINGS_PATH);
  // The settings come first, since the workflow alone would start live.
  printSection("Files", [
    put(SETTINGS_PATH, hasSettings, SETTINGS),
    put(WORKFLOW_PATH, hasWorkflow, source && workflow(source)),
    ...(pages ? [put(PAGES_PATH, hasPages, source && pagesWorkflow(source, found.defaultBranch))] : []),
    ...(source ? sourceLines(source) : []),
  ]);
  printSection("Next", nextLines(found, { checkout, pages, isDryRun: !hasSettings }));
}

async function findSource(): Promise<ActionSource> {
  const installed = await installedSource();
  if (installed) return installed;
  const typed = await ask("Which copy of dejabug should the workflow run? [owner/name@commit]");
  if (typed) return parseActionSource(typed);
  throw new UsageError("can't tell where dejabug was installed from; name it with --action owner/name@commit");
}

/** Empty without a terminal. */
async function ask(question: string): Promise<string> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return "";
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise<never>((_, reject) => {
    terminal.once("close", () => reject(new Failure("cancelled, and nothing was written")));
  });
  try {
    const answer = await Promise.race([closed, terminal.question(`${question} `)]);
    print("");
    return answer.trim();
  } finally {
    terminal.close();
  }
}

/** A link that leads nowhere is there too. */
function isThere(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

function write(checkout: string, path: string, text: string): string {
  try {
    mkdirSync(dirname(join(checkout, path)), { recursive: true });
    writeFileSync(join(checkout, path), text, { flag: "wx" });
  } catch (error) {
    throw new Failure(`can't write ${path}: ${messageOf(error)}`);
  }
  return `Wrote ${path}`;
}

function sourceLines({ repo, commit }: ActionSource): string[] {
  const isPinned = /^[0-9a-f]{40}$/i.test(commit);
  return [
    `It runs ${repo}@${commit}, which has to be on GitHub.`,
    ...(isPinned ? [] : ["Better give a commit's full hash: a tag or a branch can move, and a short hash is refused."]),
  ];
}

function nextLines(
  { repo = "OWNER/NAME", pages: others }: Survey,
  { checkout, pages, isDryRun }: { checkout: string; pages: boolean; isDryRun: boolean },
): string[] {
  return [
    "See what it would have said on your past issues. Set GITHUB_TOKEN for a private or a large repository.",
    `  dejabug backtest ${repo} --settings ${join(checkout, SETTINGS_PATH)} --html report.html`,
    `Then commit the files to the default branch.${isDryRun ? " The bot writes nothing until you remove `dry-run`." : ""}`,
    ...(pages ? ['For the web page, choose "GitHub Actions" under Settings, Pages.'] : []),
    ...(pages ? others : []).flatMap((path) =>
      path === PAGES_PATH ? [] : `${path} publishes a Pages site too, and each would replace the other's.`,
    ),
  ];
}

function printSection(heading: string, lines: string[]): void {
  print(`${styleText("bold", heading)}\n${lines.map((line) => `  ${withoutControls(line)}\n`).join("")}`);
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { styleText } from "node:util";
import { z } from "zod";
import { readFolder } from "../../adapters/files/knowledge.js";
import { withoutControls } from "../../common/controls.js";
import { Failure, UsageError } from "../../common/errors.js";
import { link, prose } from "../../knowledge/values.js";
import { describeProblem, parseYaml } from "../../knowledge/yaml.js";
import { type DocsGap, docsGaps, type FixGap, fixGaps } from "../../source/upkeep/gaps.js";
import { print } from "../terminal.js";
import { counted, openFolder } from "./folder.js";
import { openProjects } from "./projects.js";

interface Options {
  clone?: string[];
  since: string;
  json?: boolean;
}

/** From an item's link to the reason why it gets no entry. */
const dismissedSchema = z.record(link, prose);

export async function run(dir: string | undefined, { clone, since, json }: Options): Promise<void> {
  if (!z.iso.date().safeParse(since).success) throw new UsageError("--since should be a date, such as 2025-01-01");
  const folder = openFolder(dir);
  for (const problem of folder.problems) console.error(`Skipped: ${describeProblem(problem)}`);
  const cited = folder.knowledge.entries.flatMap((entry) => [entry["fixed-by"] ?? [], entry.sources].flat());
  const links = [...cited, ...folder.folders.flatMap(dismissedIn)];

  const fixes: FixGap[] = [];
  const docs: DocsGap[] = [];
  for (const project of await openProjects(folder, clone)) {
    if (project.isLibraryOnly) continue;
    fixes.push(...(await fixGaps(project, links, Date.parse(since))));
    docs.push(...(await docsGaps(project, links)));
  }
  fixes.sort((a, b) => b.backports - a.backports);
  if (json) return print(JSON.stringify({ fixes, docs }, null, 2));

  for (const { title, url, backports, releases } of fixes) {
    const spread = backports > 0 ? `; ${counted(backports, "backport", "backports")}` : "";
    printGap(title, `${url} (in ${releases.join(", ")}${spread})`);
  }
  for (const { title, url } of docs) printGap(title, url);
  const sections = counted(docs.length, "docs section", "docs sections");
  print(`No entry cites ${counted(fixes.length, "fix", "fixes")} released since ${since}, and ${sections}.`);
}

function printGap(title: string, where: string): void {
  print(`${withoutControls(title)}\n  ${styleText("dim", withoutControls(where))}`);
}

function dismissedIn(folder: string): string[] {
  const dismissed = join(folder, "dismissed");
  return (existsSync(dismissed) ? readFolder(dismissed) : []).flatMap((file) => {
    const parsed = parseYaml(file, dismissedSchema);
    if ("problems" in parsed) throw new Failure(parsed.problems.map(describeProblem).join("\n"));
    return Object.keys(parsed.value);
  });
}

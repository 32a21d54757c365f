import { styleText } from "node:util";
import { idOfFile } from "../../knowledge/knowledge.js";
import { type Problem, problemsAt } from "../../knowledge/yaml.js";
import { verifyFixed } from "../../source/upkeep/verify-fixed.js";
import { verifyLinks } from "../../source/upkeep/verify-links.js";
import { print } from "../terminal.js";
import { counted, openFolder, reportProblems } from "./folder.js";
import { openProjects } from "./projects.js";

export async function run(dir: string | undefined, options: { clone?: string[] }): Promise<void> {
  const folder = openFolder(dir);
  const projects = await openProjects(folder, options.clone);
  const problems = [...folder.problems];
  const warnings: Problem[] = [];
  for (const entry of folder.layer.entries) {
    const file = folder.files.find(({ path }) => idOfFile(path) === entry.id);
    if (!file) continue;
    const results = await Promise.all([
      verifyFixed(entry, projects, folder.knowledge.packs),
      verifyLinks(entry, projects),
    ]);
    for (const result of results) {
      problems.push(...problemsAt(file, result.problems));
      warnings.push(...problemsAt(file, result.warnings));
    }
  }
  reportProblems(problems, warnings);
  const entries = counted(folder.layer.entries.length, "entry", "entries");
  print(styleText("green", `No problems in ${entries}, against ${counted(projects.length, "clone", "clones")}.`));
}

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { styleText } from "node:util";
import { BUNDLED_FOLDER, bundledKnowledge, readFile, readFolder, readPacks } from "../../adapters/files/knowledge.js";
import { Failure } from "../../common/errors.js";
import type { Entry } from "../../knowledge/entry.js";
import { withOwnFiles } from "../../knowledge/knowledge.js";
import { describeProblem, type KnowledgeFile } from "../../knowledge/yaml.js";
import { type Checked, checkLayer } from "../../matchers/check/index.js";
import { checkNames, parseSettings } from "../../settings/parse.js";
import { print } from "../terminal.js";

interface Result extends Checked {
  entries: Entry[];
  settings?: KnowledgeFile | undefined;
}

export function run(dir: string | undefined): void {
  const { problems, warnings, entries, settings } = check(dir ?? (isRepository(".") ? "." : BUNDLED_FOLDER));
  const shortened = (file: string) => (relative(".", file).startsWith("..") ? file : relative(".", file));
  for (const each of warnings)
    print(styleText("yellow", `${describeProblem({ ...each, file: shortened(each.file) })} (warning)`));
  for (const each of problems) print(describeProblem({ ...each, file: shortened(each.file) }));
  if (problems.length > 0) throw new Failure(counted(problems.length, "problem", "problems"));

  const examples = entries.reduce((sum, entry) => sum + entry.examples.length, 0);
  const what = [
    counted(entries.length, "entry", "entries"),
    counted(examples, "example", "examples"),
    ...(settings ? ["the settings"] : []),
  ];
  print(styleText("green", `No problems in ${new Intl.ListFormat("en-GB").format(what)}.`));
}

function check(dir: string): Result {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw new Failure(`${dir}: no such folder`);
  if (isRepository(dir)) return checkOwn(join(dir, ".github", "dejabug"));
  if (basename(resolve(dir)) === ".github") return checkOwn(join(dir, "dejabug"));
  if (!readdirSync(dir).some((name) => existsSync(join(dir, name, "pack.yml")))) return checkOwn(dir);

  const { knowledge, files, problems } = readPacks(dir);
  const checked = checkLayer(knowledge, files, knowledge);
  return { ...checked, problems: [...problems, ...checked.problems], entries: knowledge.entries };
}

function isRepository(dir: string): boolean {
  return ["dejabug", "dejabug.yml"].some((name) => existsSync(join(dir, ".github", name)));
}

/** A repository's entries, and the settings beside their folder or in it. */
function checkOwn(folder: string): Result {
  const beside = basename(resolve(folder)) === "dejabug" ? [join(dirname(resolve(folder)), "dejabug.yml")] : [];
  const path = [...beside, join(folder, "dejabug.yml")].find(existsSync);
  const settings = path ? readFile(path) : undefined;
  const files = existsSync(folder) ? readFolder(folder).filter((file) => file.path !== path) : [];
  if (files.length === 0 && !settings) throw new Failure(`${folder}: no entries and no settings`);

  const { knowledge, problems } = withOwnFiles(bundledKnowledge(), files);
  const [layer = knowledge] = knowledge.layers;
  const checked = checkLayer(layer, files, knowledge);
  const parsed = settings && parseSettings(settings);
  const inSettings = parsed && "problems" in parsed ? parsed.problems : settings ? checkNames(settings, knowledge) : [];
  return { ...checked, problems: [...inSettings, ...problems, ...checked.problems], entries: layer.entries, settings };
}

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

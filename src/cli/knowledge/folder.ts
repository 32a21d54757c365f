import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { styleText } from "node:util";
import { BUNDLED_FOLDER, bundledKnowledge, readFile, readFolder, readPacks } from "../../adapters/files/knowledge.js";
import { Failure } from "../../common/errors.js";
import { type Knowledge, type KnowledgeLayer, withOwnFiles } from "../../knowledge/knowledge.js";
import { describeProblem, type KnowledgeFile, type Problem } from "../../knowledge/yaml.js";
import { print } from "../terminal.js";

/** What the `[dir]` of a knowledge command holds. */
export interface KnowledgeFolder {
  /** Its own packs and entries. */
  layer: KnowledgeLayer;
  /** Those and, for a repository's own, the bundled ones. */
  knowledge: Knowledge;
  files: KnowledgeFile[];
  /** The folder of each pack, or the one of a repository's own entries. */
  folders: string[];
  settings?: KnowledgeFile | undefined;
  problems: Problem[];
}

export function openFolder(dir = isRepository(".") ? "." : BUNDLED_FOLDER): KnowledgeFolder {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw new Failure(`${dir}: no such folder`);
  if (isRepository(dir)) return openOwn(join(dir, ".github", "dejabug"));
  if (basename(resolve(dir)) === ".github") return openOwn(join(dir, "dejabug"));
  if (!readdirSync(dir).some((name) => existsSync(join(dir, name, "pack.yml")))) return openOwn(dir);

  const read = readPacks(dir);
  return { ...read, layer: read.knowledge, folders: read.knowledge.packs.map(({ id }) => join(dir, id)) };
}

function isRepository(dir: string): boolean {
  return ["dejabug", "dejabug.yml"].some((name) => existsSync(join(dir, ".github", name)));
}

/** A repository's entries, and the settings beside their folder or in it. */
function openOwn(folder: string): KnowledgeFolder {
  const beside = basename(resolve(folder)) === "dejabug" ? [join(dirname(resolve(folder)), "dejabug.yml")] : [];
  const path = [...beside, join(folder, "dejabug.yml")].find(existsSync);
  const settings = path ? readFile(path) : undefined;
  const files = existsSync(folder) ? readFolder(folder).filter((file) => file.path !== path) : [];
  if (files.length === 0 && !settings) throw new Failure(`${folder}: no entries and no settings`);

  const { knowledge, problems } = withOwnFiles(bundledKnowledge(), files);
  return { layer: knowledge.layers[0] ?? knowledge, knowledge, files, folders: [folder], settings, problems };
}

/** Prints them all, and fails if there is a problem. */
export function reportProblems(problems: Problem[], warnings: Problem[] = []): void {
  const shortened = (file: string) => (relative(".", file).startsWith("..") ? file : relative(".", file));
  const described = (problem: Problem) => describeProblem({ ...problem, file: shortened(problem.file) });
  for (const each of warnings) print(styleText("yellow", `${described(each)} (warning)`));
  for (const each of problems) print(described(each));
  if (problems.length > 0) throw new Failure(counted(problems.length, "problem", "problems"));
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

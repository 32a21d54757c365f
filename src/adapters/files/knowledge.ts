import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { LRUCache } from "lru-cache";
import { Failure, messageOf } from "../../common/errors.js";
import {
  type Knowledge,
  type KnowledgeLayer,
  knowledgeOf,
  parseFolder,
  withOwnFiles,
} from "../../knowledge/knowledge.js";
import { describeProblem, type KnowledgeFile, type Problem } from "../../knowledge/yaml.js";
import { diagnose } from "../../matchers/diagnose.js";
import type { DiagnosisRequest } from "../../matchers/request.js";
import type { Diagnosis } from "../../matchers/types.js";
import { decodeText } from "./decode.js";

export const BUNDLED_FOLDER = fileURLToPath(new URL("../../../knowledge", import.meta.url));
export const COMPILED_FILE = fileURLToPath(new URL("bundled.json", import.meta.url));

/** The YAML files directly inside a folder. */
export function readFolder(folder: string): KnowledgeFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Failure(`${folder}: no such folder`);
  return readdirSync(folder)
    .filter((name) => /\.ya?ml$/i.test(name))
    .sort()
    .map((name) => readFile(join(folder, name)));
}

export function readFile(path: string): KnowledgeFile {
  try {
    return { path, text: decodeText(readFileSync(path)) };
  } catch (error) {
    throw new Failure(`${path}: ${messageOf(error)}`);
  }
}

/** Reads a folder that has one folder per pack. */
export function readPacks(root: string): { knowledge: Knowledge; files: KnowledgeFile[]; problems: Problem[] } {
  const folders = packFolders(root).map(({ pack, files }) => ({ files, ...parseFolder(files, pack) }));
  return {
    knowledge: knowledgeOf({
      packs: folders.flatMap(({ layer }) => layer.packs),
      entries: folders.flatMap(({ layer }) => layer.entries),
    }),
    files: folders.flatMap(({ files }) => files),
    problems: folders.flatMap(({ problems }) => problems),
  };
}

function packFolders(root: string): { pack: string; files: KnowledgeFile[] }[] {
  return readdirSync(root)
    .sort()
    .filter((pack) => existsSync(join(root, pack, "pack.yml")))
    .map((pack) => ({
      pack,
      files: [join(root, pack), join(root, pack, "causes")].filter(existsSync).flatMap(readFolder),
    }));
}

export function fingerprintOf(files: KnowledgeFile[]): string {
  const hash = createHash("sha256");
  for (const { path, text } of files) hash.update(`${basename(path)}\0${text}\0`);
  return hash.digest("hex");
}

let bundled: Knowledge | undefined;

export function bundledKnowledge(): Knowledge {
  bundled ??= compiledKnowledge() ?? parsedKnowledge();
  return bundled;
}

/** What the build validated and saved, unless a file has changed since. */
function compiledKnowledge(): Knowledge | undefined {
  if (!existsSync(COMPILED_FILE)) return undefined;
  const { fingerprint, ...layer }: KnowledgeLayer & { fingerprint: string | null } = JSON.parse(
    readFileSync(COMPILED_FILE, "utf8"),
  );
  const files = packFolders(BUNDLED_FOLDER).flatMap((folder) => folder.files);
  return fingerprint === fingerprintOf(files) ? knowledgeOf(layer) : undefined;
}

function parsedKnowledge(): Knowledge {
  const { knowledge, problems } = readPacks(BUNDLED_FOLDER);
  for (const problem of problems) process.emitWarning(`skipped ${describeProblem(problem)}`);
  return knowledge;
}

const byOwnFiles = new LRUCache<string, Knowledge>({ max: 50 });

export function knowledgeWith(own: KnowledgeFile[] = []): Knowledge {
  if (own.length === 0) return bundledKnowledge();
  const key = fingerprintOf(own);
  const knowledge = byOwnFiles.get(key) ?? withOwnFiles(bundledKnowledge(), own).knowledge;
  byOwnFiles.set(key, knowledge);
  return knowledge;
}

export function diagnoseRequest({ issue, own, options }: DiagnosisRequest): Diagnosis {
  return diagnose(issue, knowledgeWith(own), options);
}

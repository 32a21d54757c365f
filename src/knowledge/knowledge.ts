import type { z } from "zod";
import { answersTo, type Entry, entrySchema, linesOf } from "./entry.js";
import { isTemplate, parseIssueForms } from "./issue-forms.js";
import { type OwnTemplates, templatesOf } from "./own-templates.js";
import { compatibilitySchema, type Pack, packSchema } from "./pack.js";
import { releasesSchema } from "./releases.js";
import { id as idSchema } from "./values.js";
import { type KnowledgeFile, type Problem, parseYaml } from "./yaml.js";

/** Entries that were loaded together. Each layer is indexed once, so a repository's own don't reindex the bundled ones. */
export interface KnowledgeLayer {
  packs: Pack[];
  entries: Entry[];
}

export interface Knowledge extends KnowledgeLayer {
  layers: KnowledgeLayer[];
  /** Bundled entries whose id a repository's own entry has taken. */
  replaced: Set<Entry>;
  /** The release lines that a repository's own entries name, which no pack has to declare. */
  ownLines: string[];
  ownTemplates?: OwnTemplates | undefined;
}

/** The id of the pack that a repository keeps beside its own entries. It always applies there. */
export const OWN_PACK = "own";

export function knowledgeOf(layer: KnowledgeLayer): Knowledge {
  return { ...layer, layers: [layer], replaced: new Set(), ownLines: [] };
}

/** Broken files are skipped, and reported. */
export function withOwnFiles(base: Knowledge, files: KnowledgeFile[]): { knowledge: Knowledge; problems: Problem[] } {
  const { layer, problems } = parseFolder(files, null);
  const replaced = new Set(base.entries.filter((entry) => layer.entries.some((own) => answersTo(entry, own.id))));
  const knowledge = {
    packs: [...layer.packs, ...base.packs],
    entries: [...layer.entries, ...base.entries.filter((entry) => !replaced.has(entry))],
    layers: [layer, ...base.layers],
    replaced,
    ownLines: [...new Set(layer.entries.flatMap(linesOf))],
    ownTemplates: templatesOf(parseIssueForms(files.filter(isTemplate))),
  };
  return { knowledge, problems };
}

export function findEntry({ entries }: KnowledgeLayer, id: string): Entry | undefined {
  return entries.find((entry) => entry.id === id) ?? entries.find((entry) => answersTo(entry, id));
}

export function idOfFile(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1).replace(/\.ya?ml$/i, "");
}

const PACK_FILES = ["pack", "releases", "compatibility"];

/** Reads the files of one pack, or with `pack` null, a repository's own. Issue templates are passed over. */
export function parseFolder(all: KnowledgeFile[], pack: string | null): { layer: KnowledgeLayer; problems: Problem[] } {
  const files = all.filter((file) => !isTemplate(file));
  const problems: Problem[] = [];
  function parse<Schema extends z.ZodType>(file: KnowledgeFile | undefined, schema: Schema) {
    if (!file) return undefined;
    const parsed = parseYaml(file, schema);
    if ("value" in parsed) return parsed.value;
    problems.push(...parsed.problems);
    return undefined;
  }

  const named = (name: string) => files.find(({ path }) => idOfFile(path) === name);
  const definition = parse(named("pack"), packSchema);
  const releases = parse(named("releases"), releasesSchema);
  const compatibility = parse(named("compatibility"), compatibilitySchema);
  const packs = definition ? [{ ...definition, id: pack ?? OWN_PACK, releases, compatibility }] : [];

  const entries = new Map<string, Entry>();
  for (const file of files) {
    const id = idOfFile(file.path);
    if (PACK_FILES.includes(id)) continue;
    const fault = entries.has(id) ? "is taken by another file" : idSchema.safeParse(id).error?.issues[0]?.message;
    if (fault) problems.push({ file: file.path, line: 1, message: `the file's name is the entry's id, and ${fault}` });
    const entry = parse(file, entrySchema);
    if (entry && !fault) entries.set(id, { ...entry, id, pack });
  }
  return { layer: { packs, entries: [...entries.values()] }, problems };
}

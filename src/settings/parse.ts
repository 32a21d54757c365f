import deepmerge from "deepmerge";
import { z } from "zod";
import { findEntry, type Knowledge } from "../knowledge/knowledge.js";
import { didYouMean } from "../knowledge/nearest.js";
import { type KnowledgeFile, type Parsed, type Problem, parseYaml } from "../knowledge/yaml.js";
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from "./schema.js";
import { logins, names } from "./values.js";

export function parseSettings(file: KnowledgeFile): Parsed<Settings> {
  return parseYaml(file, settingsSchema);
}

/** Valid files, each extending the next. As in Probot, maps are merged and lists are joined. */
export function mergeSettings(files: KnowledgeFile[]): Settings {
  const layers = files.map((file) => parseYaml(file, z.looseObject({})));
  const values = layers.flatMap((layer) => ("value" in layer ? [layer.value] : [])).reverse();
  return settingsSchema.parse(deepmerge.all(values, { arrayMerge: (inherited, own) => [...own, ...inherited] }));
}

const accountsSchema = z.object({
  "ignore-authors": logins.catch([]),
  "automation-accounts": logins.catch([]),
  "bot-identities": logins.catch([]),
});

/** What a broken file still says about who is who, so that the bot tells only people about it, and only once. */
export function accountsOfBrokenSettings(file: KnowledgeFile): Settings {
  const accounts = parseYaml(file, accountsSchema);
  return { ...DEFAULT_SETTINGS, ...("value" in accounts ? accounts.value : {}) };
}

/** Names of packs and entries that don't exist. They don't break the file, since a release can drop one. */
export function checkNames(file: KnowledgeFile, knowledge: Knowledge): Problem[] {
  const packs = knowledge.packs.map((pack) => pack.id);
  const entries = knowledge.entries.map((entry) => entry.id);
  const schema = z.looseObject({
    packs: namesOf("pack", packs, (id) => packs.includes(id)),
    "disabled-entries": namesOf("entry", entries, (id) => findEntry(knowledge, id) !== undefined),
  });
  const result = parseYaml(file, schema);
  return "problems" in result ? result.problems : [];
}

function namesOf(what: string, candidates: string[], exists: (id: string) => boolean) {
  return names
    .superRefine((ids, check) => {
      for (const id of ids.filter((each) => !exists(each))) {
        check.addIssue(`there is no ${what} "${id}"${didYouMean(id, candidates)}`);
      }
    })
    .optional();
}

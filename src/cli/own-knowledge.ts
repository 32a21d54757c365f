import { existsSync } from "node:fs";
import { join } from "node:path";
import { findCheckout } from "../adapters/files/checkout.js";
import { readFile, readFolder } from "../adapters/files/knowledge.js";
import { offlineRepository } from "../adapters/files/repository.js";
import { readTemplates } from "../adapters/files/templates.js";
import type { Repository } from "../advice/repository.js";
import { Failure } from "../common/errors.js";
import { formsAmong } from "../knowledge/issue-forms.js";
import { parseFolder } from "../knowledge/knowledge.js";
import type { KnowledgeFile } from "../knowledge/yaml.js";
import { describeProblem } from "../knowledge/yaml.js";
import { OWN_FOLDER } from "../settings/config.js";
import { parseSettings } from "../settings/parse.js";
import type { Settings } from "../settings/schema.js";
import { SETTINGS_PATH } from "../settings/schema.js";
import type { Git } from "../source/git.js";

/** The entries in a folder, if one is given. Someone at a terminal is told of a broken file at once. */
export function checkedEntries(folder: string | undefined): KnowledgeFile[] {
  if (folder === undefined) return [];
  const files = readFolder(folder);
  const [first, ...others] = parseFolder(files, null).problems;
  if (!first) return files;
  const more = others.length > 0 ? ` (and ${others.length} more: run dejabug knowledge check ${folder})` : "";
  throw new Failure(`${describeProblem(first)}${more}`);
}

/** The settings, entries and templates of the checkout that the command runs in, after the entries of `--knowledge`. */
export function localRepository(folder: string | undefined, settings?: Settings): Repository {
  const checkout = findCheckout(".");
  const inCheckout = (path: string) =>
    checkout && existsSync(join(checkout, path)) ? join(checkout, path) : undefined;
  const own = [
    ...checkedEntries(folder),
    ...checkedEntries(inCheckout(OWN_FOLDER)),
    ...(checkout ? readTemplates(checkout) : []),
  ];
  const path = inCheckout(SETTINGS_PATH);
  return offlineRepository(own, settings ?? (path ? checkedSettings(path) : undefined));
}

/** The issue templates on a clone's default branch. */
export async function templatesInClone(git: Git | undefined): Promise<KnowledgeFile[]> {
  const commit = (await git?.head())?.hash;
  if (!git || !commit) return [];
  const paths = formsAmong(await git.files(commit));
  return Promise.all(paths.map(async (path) => ({ path, text: (await git.read(commit, path)) ?? "" })));
}

export function checkedSettings(path: string): Settings {
  const parsed = parseSettings(readFile(path));
  if ("problems" in parsed) throw new Failure(parsed.problems.map(describeProblem).join("\n"));
  if (parsed.value._extends) console.error(`${path}: _extends is followed only in settings that are read from GitHub`);
  return parsed.value;
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { findCheckout } from "../adapters/files/checkout.js";
import { readFile, readFolder } from "../adapters/files/knowledge.js";
import { offlineRepository } from "../adapters/files/repository.js";
import type { Repository } from "../advice/repository.js";
import { Failure } from "../common/errors.js";
import { parseFolder } from "../knowledge/knowledge.js";
import type { KnowledgeFile } from "../knowledge/yaml.js";
import { describeProblem } from "../knowledge/yaml.js";
import { OWN_FOLDER } from "../settings/config.js";
import { parseSettings } from "../settings/parse.js";
import type { Settings } from "../settings/schema.js";
import { SETTINGS_PATH } from "../settings/schema.js";

/** The entries in a folder, if one is given. Someone at a terminal is told of a broken file at once. */
export function checkedEntries(folder: string | undefined): KnowledgeFile[] {
  if (folder === undefined) return [];
  const files = readFolder(folder);
  const [first, ...others] = parseFolder(files, null).problems;
  if (!first) return files;
  const more = others.length > 0 ? ` (and ${others.length} more: run dejabug knowledge check ${folder})` : "";
  throw new Failure(`${describeProblem(first)}${more}`);
}

/** The settings and entries of the checkout that the command runs in, after the entries of `--knowledge`. */
export function localRepository(folder: string | undefined, settings?: Settings): Repository {
  const checkout = findCheckout(".");
  const inCheckout = (path: string) =>
    checkout && existsSync(join(checkout, path)) ? join(checkout, path) : undefined;
  const own = [...checkedEntries(folder), ...checkedEntries(inCheckout(OWN_FOLDER))];
  const path = inCheckout(SETTINGS_PATH);
  return offlineRepository(own, settings ?? (path ? checkedSettings(path) : undefined));
}

export function checkedSettings(path: string): Settings {
  const parsed = parseSettings(readFile(path));
  if ("problems" in parsed) throw new Failure(parsed.problems.map(describeProblem).join("\n"));
  if (parsed.value._extends) console.error(`${path}: _extends is followed only in settings that are read from GitHub`);
  return parsed.value;
}

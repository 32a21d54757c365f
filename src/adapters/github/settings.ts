import type { Octokit } from "@octokit/rest";
import { sameName } from "../../common/names.js";
import type { RepoRef } from "../../common/references.js";
import { fullName } from "../../common/references.js";
import { type KnowledgeFile, type Problem, problemsAt } from "../../knowledge/yaml.js";
import { accountsOfBrokenSettings, mergeSettings, parseSettings } from "../../settings/parse.js";
import { DEFAULT_SETTINGS, EXTENDS, SETTINGS_PATH, type Settings } from "../../settings/schema.js";
import { type Listing, readText } from "./files.js";

export interface SettingsRead {
  settings: Settings;
  broken: Problem[];
  /** The valid files, each extending the next. */
  files: KnowledgeFile[];
  /** Every repository that was looked in. */
  sources: string[];
}

type Place = RepoRef & { path: string };

const MAX_FILES = 5;
const MISNAMED = /^\.github\/dejabug\.ya?ml$/i;

/** The repository's file or else its owner's, and what that extends. `listing` is the repository's `.github` folder. */
export async function readSettings(github: Octokit, home: RepoRef, listing: Listing): Promise<SettingsRead> {
  const files: KnowledgeFile[] = [];
  const sources = [fullName(home)];
  function refuse(broken: Problem[], file = files[0]): SettingsRead {
    return {
      settings: file ? accountsOfBrokenSettings(files[0] ?? file) : DEFAULT_SETTINGS,
      broken,
      files: [],
      sources,
    };
  }

  const hasOwn = listing.some(({ path }) => path === SETTINGS_PATH);
  const misnamed = listing.find(({ path }) => MISNAMED.test(path));
  if (!hasOwn && misnamed) return refuse([{ file: misnamed.path, line: 1, message: `rename it to ${SETTINGS_PATH}` }]);

  let place: Place | undefined = { owner: home.owner, repo: hasOwn ? home.repo : ".github", path: SETTINGS_PATH };
  while (place) {
    const name = sameName(fullName(place), fullName(home)) ? place.path : `${fullName(place)}:${place.path}`;
    const previous = files.at(-1);
    if (previous && (files.length >= MAX_FILES || files.some(({ path }) => path === name))) {
      return refuse(atExtends(previous, `the files extend each other in a circle, or more than ${MAX_FILES} deep`));
    }
    sources.push(fullName(place));
    const text = await readText(github, place, place.path, name);
    if (!text && previous) return refuse(atExtends(previous, `${name} doesn't exist, or is out of the bot's reach`));
    if (!text) break;
    if ("problems" in text) return refuse(text.problems);

    const file = { path: name, text: text.value };
    const parsed = parseSettings(file);
    if ("problems" in parsed) return refuse(parsed.problems, file);
    files.push(file);
    place = extended(parsed.value, place);
  }
  return { settings: mergeSettings(files), broken: [], files, sources };
}

function extended({ _extends = "" }: Settings, from: Place): Place | undefined {
  const { owner = from.owner, repo, path = from.path } = EXTENDS.exec(_extends)?.groups ?? {};
  return repo ? { owner, repo, path } : undefined;
}

function atExtends(file: KnowledgeFile, message: string): Problem[] {
  return problemsAt(file, [{ path: ["_extends"], message: `_extends: ${message}` }]);
}

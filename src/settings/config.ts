import type { Knowledge } from "../knowledge/knowledge.js";
import type { KnowledgeFile, Problem } from "../knowledge/yaml.js";
import type { Settings } from "./schema.js";

export const OWN_FOLDER = ".github/dejabug";

/** What a repository keeps for the bot under .github/. */
export interface Profile {
  settings: Settings;
  /** The files of .github/dejabug/, and the issue templates. */
  own: KnowledgeFile[];
  /** The bundled knowledge and the repository's own. */
  knowledge: () => Knowledge;
}

/** A profile as it was read from GitHub, with what is wrong in it. */
export interface RepoConfig extends Profile {
  /** Problems in the settings. While there are any, the bot holds back, and `settings` has only the accounts. */
  broken: Problem[];
  /** Broken entries and unknown names, which the bot works around. */
  skipped: Problem[];
}

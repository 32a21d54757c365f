import type { Repository } from "../../advice/repository.js";
import type { KnowledgeFile } from "../../knowledge/yaml.js";
import { DEFAULT_SETTINGS } from "../../settings/schema.js";
import { diagnoseRequest, knowledgeWith } from "./knowledge.js";

/** A repository of which only the settings and own entries are known. */
export function offlineRepository(own: KnowledgeFile[] = [], settings = DEFAULT_SETTINGS): Repository {
  return {
    profile: { settings, own, knowledge: () => knowledgeWith(own) },
    diagnose: async (request) => diagnoseRequest(request),
  };
}

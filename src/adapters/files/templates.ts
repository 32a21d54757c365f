import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../common/errors.js";
import { formsAmong, isFormsFolder } from "../../knowledge/issue-forms.js";
import type { KnowledgeFile } from "../../knowledge/yaml.js";
import { readFile } from "./knowledge.js";

/** A checkout's issue templates, by their paths in the repository. */
export function readTemplates(checkout: string): KnowledgeFile[] {
  const paths = pathsIn(checkout, ".github")
    .filter(isFormsFolder)
    .flatMap((folder) => pathsIn(checkout, folder));
  return readReadable(checkout, formsAmong(paths));
}

/** What is no text file is left out. */
export function readReadable(checkout: string, paths: string[]): KnowledgeFile[] {
  return paths.flatMap((path) => {
    try {
      return { ...readFile(join(checkout, path)), path };
    } catch (error) {
      if (error instanceof Failure) return [];
      throw error;
    }
  });
}

export function pathsIn(checkout: string, folder: string): string[] {
  const isFolder = statSync(join(checkout, folder), { throwIfNoEntry: false })?.isDirectory();
  return (isFolder ? readdirSync(join(checkout, folder)).sort() : []).map((name) => `${folder}/${name}`);
}

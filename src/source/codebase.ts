import { sameName } from "../common/names.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { serves } from "../matchers/packs.js";
import { releaseLineOf } from "../matchers/release-line.js";
import type { Diagnosis } from "../matchers/types.js";
import { modulesOf } from "./fixes/libraries.js";
import type { Clones, Git } from "./git.js";
import { pinsOf } from "./go-mod.js";

/** A repository that some of a project's code lives in. */
export interface Codebase {
  /** As `owner/name`; a local clone may not say. */
  repo: string | undefined;
  git: Git;
  /** For a library, its names in go.mod. */
  modules: string[];
}

export interface ProjectCode {
  /** The component whose versions are the tags of `own`. */
  component: string;
  own: Codebase;
  libraries: Codebase[];
}

/** The code that a report is about: its repository's, or without a clone of that, a pack's that the report selects. */
export async function projectCodeOf(
  repo: string | undefined,
  diagnosis: Diagnosis,
  knowledge: Knowledge,
  clones: Clones,
): Promise<ProjectCode | undefined> {
  const packs = diagnosis.packs.flatMap((id) => knowledge.packs.filter((pack) => pack.id === id));
  const serving = packs.filter((pack) => serves(pack, repo));
  const source = serving.find((pack) => pack.source)?.source;
  const lineOf = (ids: string[]) => releaseLineOf({ ...diagnosis, packs: ids }, knowledge, repo).component;
  const [known, named] = [lineOf(diagnosis.packs), lineOf(serving.map(({ id }) => id))];
  // A fork has its project's name in its own.
  const filed = { repo: source?.repository ?? repo, component: named.includes(known) ? known : named, source };
  const selected = packs.flatMap(({ id, source }) =>
    source && !filed.source ? [{ repo: source.repository, component: lineOf([id]), source }] : [],
  );

  for (const { repo, component, source } of filed.repo ? [filed, ...selected] : [...selected, filed]) {
    const git = await clones(repo);
    if (git) return { component, own: { repo, git, modules: [] }, libraries: await librariesOf(source, clones) };
  }
  return undefined;
}

async function librariesOf(source: { libraries: Record<string, string> } | undefined, clones: Clones) {
  const libraries: Codebase[] = [];
  for (const repo of Object.values(source?.libraries ?? {})) {
    const git = !libraries.some((each) => sameName(each.repo ?? null, repo)) && (await clones(repo));
    if (git) libraries.push({ repo, git, modules: modulesOf(source?.libraries ?? {}, repo) });
  }
  return libraries;
}

/** The project at a commit, and each library at the one that its go.mod then pins. */
export async function commitsAt({ own, libraries }: ProjectCode, commit: string): Promise<Map<Codebase, string>> {
  const commits = new Map([[own, commit]]);
  const goMod = (libraries.length > 0 && (await own.git.read(commit, "go.mod"))) || "";
  for (const library of libraries) {
    for (const { version, hash } of library.modules.flatMap((module) => pinsOf(goMod, module))) {
      const pinned = !commits.has(library) && (await library.git.resolve(hash ?? version));
      if (pinned) commits.set(library, pinned.hash);
    }
  }
  return commits;
}

/** The clones without the commits and tags made after a time. */
export function clonesAsOf(clones: Clones, time: number): Clones {
  // What is derived from a clone is cached by the object, so each is cut once.
  const cut = new Map<Git, Git>();
  return async (repo) => {
    const git = await clones(repo);
    return git && (cut.get(git) ?? cut.set(git, git.asOf(time)).get(git));
  };
}

import { sameName } from "../../common/names.js";
import type { Git } from "../git.js";
import { pinsOf } from "../go-mod.js";
import { type Fix, type FixReleases, releasesWhere } from "./fix.js";
import { graphOf } from "./graph.js";

export interface Library {
  git: Git;
  /** Its names in go.mod, which may have changed over time. */
  modules: string[];
}

/** The modules under which a pack's `source.libraries` lists a repository. */
export function modulesOf(libraries: Record<string, string>, repo: string): string[] {
  return Object.keys(libraries).filter((module) => sameName(libraries[module] ?? null, repo));
}

/** The project's own releases that have a fix which was made in a library. */
export async function releasesThrough(project: Git, library: Library, fix: Fix): Promise<FixReleases> {
  const pinned = await pinnedCommits(project, library);
  return releasesWhere(await project.releases(), ({ version }) => fix.isIn(pinned.get(version) ?? ""));
}

type Pinned = Map<string, string | undefined>;
const known = new WeakMap<Git, WeakMap<Git, Pinned>>();

/** By release of the project, the library's commit that it is built with. */
async function pinnedCommits(project: Git, library: Library): Promise<Pinned> {
  const byLibrary = known.get(project) ?? new WeakMap<Git, Pinned>();
  const pinned = byLibrary.get(library.git) ?? (await readPins(project, library));
  known.set(project, byLibrary.set(library.git, pinned));
  return pinned;
}

async function readPins(project: Git, { git, modules }: Library): Promise<Pinned> {
  const [releases, graph] = await Promise.all([project.releases(), graphOf(git)]);
  const commits = releases.map(({ commit }) => commit);
  const goMods = await project.readEach(commits, "go.mod");
  const pinned: Pinned = new Map();
  for (const [index, release] of releases.entries()) {
    for (const { version, hash } of modules.flatMap((module) => pinsOf(goMods[index] ?? "", module))) {
      const name =
        hash ?? graph.releases.find(({ tag }) => tag === version)?.commit ?? (await git.resolve(version))?.hash;
      pinned.set(release.version, pinned.get(release.version) ?? graph.commit(name ?? "")?.hash);
    }
  }
  return pinned;
}

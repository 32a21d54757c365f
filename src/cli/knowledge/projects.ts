import { UsageError } from "../../common/errors.js";
import { includesName } from "../../common/names.js";
import type { Pack } from "../../knowledge/pack.js";
import { fixNamedBy } from "../../source/fixes/fix.js";
import type { SourceProject } from "../../source/upkeep/projects.js";
import { openClones } from "../clones.js";
import { type KnowledgeFolder, reportProblems } from "./folder.js";

type Wanted = Omit<SourceProject, "git">;

/** The repositories that a folder's entries are about, as far as there are clones of them. Says which are left out. */
export async function openProjects(folder: KnowledgeFolder, options: string[] | undefined): Promise<SourceProject[]> {
  const clones = await openClones(options);
  const declared = folder.layer.packs.flatMap(sourceOf);
  const wanted = declared.length > 0 ? declared : undeclared(folder, clones.repo);
  if (wanted.length === 0) {
    // A broken pack.yml is the likelier reason.
    reportProblems(folder.problems);
    throw new UsageError("no pack.yml has a `source`, so name the repository: --clone owner/name=DIR");
  }
  const own = wanted.length === 1 ? wanted[0]?.repository : undefined;
  const names = wanted.map(({ repository }) => repository);
  const libraries = [...new Set(wanted.flatMap((each) => Object.values(each.libraries)))]
    .filter((repository) => !includesName(names, repository))
    .map((repository) => ({ repository, libraries: {}, docs: [], isLibraryOnly: true }));

  const projects: SourceProject[] = [];
  const missing: string[] = [];
  for (const each of [...wanted, ...libraries]) {
    const git = await clones.about(own)(each.repository);
    if (git) projects.push({ ...each, git });
    else missing.push(each.repository);
  }
  const hint = `no clone of ${missing.join(", ")}; give one with --clone owner/name=DIR`;
  if (projects.length === 0) throw new UsageError(hint);
  if (missing.length > 0) console.error(`Left out: ${hint}`);
  return projects;
}

function sourceOf(pack: Pack): Wanted[] {
  return pack.source ? [{ ...pack.source, pack }] : [];
}

/** A repository's own entries are about that repository, which may have a bundled pack. */
function undeclared({ layer, knowledge }: KnowledgeFolder, cloned: string | undefined): Wanted[] {
  const cited = new Set(layer.entries.flatMap((entry) => fixNamedBy(entry["fixed-by"] ?? "")?.repo ?? []));
  const repository = cloned ?? layer.packs[0]?.repositories[0] ?? (cited.size === 1 ? [...cited][0] : undefined);
  if (!repository) return [];
  const bundled = knowledge.packs.flatMap(sourceOf).filter((each) => includesName([each.repository], repository));
  return bundled.length > 0 ? bundled : [{ repository, libraries: {}, docs: [], pack: layer.packs[0] }];
}

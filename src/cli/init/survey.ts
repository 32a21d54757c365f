import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathsIn, readReadable, readTemplates } from "../../adapters/files/templates.js";
import { Clone } from "../../adapters/git/clone.js";
import { runGit } from "../../adapters/git/run.js";
import type { KnowledgeFile } from "../../knowledge/yaml.js";
import type { Release } from "../../source/git.js";
import { remoteNames } from "../clones.js";

/** What a checkout has that bears on setting dejabug up. */
export interface Survey {
  repo: string | undefined;
  defaultBranch: string;
  templates: KnowledgeFile[];
  releases: Release[];
  /** Each is a file's path. */
  staleBots: string[];
  prow: string | undefined;
  pages: string[];
  dejabug: string[];
}

const PROW_FILES = ["OWNERS_ALIASES", ".prow.yaml", ".prow", "OWNERS"];
const PROBOT_STALE = ".github/stale.yml";

export async function survey(checkout: string, repo: string | undefined): Promise<Survey> {
  const paths = pathsIn(checkout, ".github/workflows").filter((path) => /\.ya?ml$/i.test(path));
  const workflows = readReadable(checkout, paths);
  const using = (action: string) =>
    workflows
      .filter(({ text }) => new RegExp(`^[^#\\n]*\\buses: *["']?${action}@`, "im").test(text))
      .map(({ path }) => path);
  // A source archive has no git, and then these are simply unknown.
  const [names, releases, defaultBranch] = await Promise.all([
    remoteNames(checkout).catch(() => []),
    Clone.open(checkout)
      .then((clone) => clone.releases())
      .catch(() => []),
    defaultBranchOf(checkout),
  ]);
  const has = (path: string) => existsSync(join(checkout, path));
  return {
    repo: repo ?? names[0],
    defaultBranch,
    templates: readTemplates(checkout),
    releases,
    staleBots: [...using("actions/stale"), ...[PROBOT_STALE].filter(has)],
    prow: PROW_FILES.find(has),
    pages: using("actions/deploy-pages"),
    dejabug: using("[\\w-]+/dejabug"),
  };
}

async function defaultBranchOf(checkout: string): Promise<string> {
  for (const ref of ["refs/remotes/origin/HEAD", "HEAD"]) {
    const target = await runGit(checkout, ["symbolic-ref", "--quiet", ref]).catch(() => "");
    if (target) return target.trim().replace(/^refs\/(?:remotes\/origin|heads)\//, "");
  }
  return "main";
}

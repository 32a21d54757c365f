import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import { type RepoRef, repoNamed } from "../../common/references.js";
import type { KnowledgeFile } from "../../knowledge/yaml.js";
import type { RepoConfig } from "../../settings/config.js";
import { parseSettings } from "../../settings/parse.js";
import { listFolder, readText } from "./files.js";
import { readSettings } from "./settings.js";

const MAX_COMMITS = 30;

const commitsSchema = z.array(
  z.object({ sha: z.string(), commit: z.object({ committer: z.object({ date: z.string().transform(Date.parse) }) }) }),
);

const known = new WeakMap<RepoConfig, number>();

/** Since when `announce-fixes` has been as it is now. The history of the settings tells, so no host has to remember it. */
export async function announcingSince(github: Octokit, home: RepoRef, config: RepoConfig): Promise<number> {
  let since = known.get(config);
  if (since !== undefined) return since;
  since = 0;
  const { files } = await readSettings(github, home, await listFolder(github, home, ".github"));
  for (const file of files) since = Math.max(since, await unchangedSince(github, home, file));
  known.set(config, since);
  return since;
}

/** Where the history can't be followed further, the answer errs on the late side. */
async function unchangedSince(github: Octokit, home: RepoRef, file: KnowledgeFile): Promise<number> {
  const [path = "", elsewhere] = file.path.split(":").reverse();
  const { owner, repo } = elsewhere ? repoNamed(elsewhere) : home;
  const { data } = await github.repos.listCommits({ owner, repo, path, per_page: MAX_COMMITS });
  let since = Number.POSITIVE_INFINITY;
  for (const { sha, commit } of commitsSchema.parse(data)) {
    const text = await readText(github, { owner, repo, ref: sha }, path);
    if (!text || "problems" in text || choiceIn({ path, text: text.value }) !== choiceIn(file)) break;
    since = commit.committer.date;
  }
  return since;
}

function choiceIn(file: KnowledgeFile): string | undefined {
  const parsed = parseSettings(file);
  return "value" in parsed ? JSON.stringify([parsed.value["announce-fixes"], parsed.value._extends]) : undefined;
}

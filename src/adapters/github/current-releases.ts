import { LRUCache } from "lru-cache";
import type { CurrentReleases } from "../../advice/repository.js";
import { messageOf } from "../../common/errors.js";
import { fullName, type RepoRef, repoNamed } from "../../common/references.js";
import { DAY, HOUR } from "../../common/time.js";
import type { CommitPlace } from "../../knowledge/releases.js";
import type { Connection } from "./client.js";
import { classify, statusOf } from "./errors.js";
import { readTags, type Surroundings, surroundingsOf, type Tag } from "./releases.js";

const knownTags = cacheOf<Tag[]>(500, HOUR);
const knownCommits = cacheOf<Surroundings>(5000, DAY);
const knownMerges = cacheOf<{ commit: string | undefined }>(5000, DAY);

/** Tags and commits through GitHub's API, for reports in `home`. */
export function currentReleases(home: RepoRef, { github, log }: Pick<Connection, "github" | "log">): CurrentReleases {
  // By who asks, too: what one installation may read must not answer for another.
  const keyOf = (repo: string) => `${github.request.endpoint.DEFAULTS.baseUrl} ${fullName(home)} ${repo}`.toLowerCase();
  const tagsOf = (repo: string) =>
    knownTags.forceFetch(keyOf(repo), { context: () => readTags(github, repoNamed(repo)) });

  /** A passing failure is retried, so that it can't take back a verdict. A refusal would hold up the answer for good. */
  function unlessRefused(error: unknown): undefined {
    if (classify(error).kind === "rate-limited" || (statusOf(error) ?? 500) >= 500) throw error;
    log.warn({ problem: messageOf(error) }, "couldn't look up releases");
  }

  return {
    versions: async (repo) => (await tagsOf(repo).catch(unlessRefused))?.map(({ version }) => version) ?? [],

    async placeCommit(repo, hash) {
      const tags = await tagsOf(repo);
      const context = () => surroundingsOf(github, repoNamed(repo), hash, tags);
      return knownCommits.forceFetch(`${keyOf(repo)} ${hash} ${tags.length}`, { context }).then(placeOf, unlessRefused);
    },

    async mergeOf(repo, pull) {
      async function context() {
        const { data } = await github.pulls.get({ ...repoNamed(repo), pull_number: pull });
        return { commit: (data.merged_at && data.merge_commit_sha) || undefined };
      }
      return (await knownMerges.forceFetch(`${keyOf(repo)} ${pull}`, { context }).catch(unlessRefused))?.commit;
    },
  };
}

function cacheOf<Value extends {}>(max: number, ttl: number) {
  return new LRUCache<string, Value, () => Promise<Value>>({
    max,
    ttl,
    fetchMethod: (_, __, { context }) => context(),
  });
}

function placeOf({ after, containing }: Surroundings): CommitPlace | undefined {
  if (!after) return undefined;
  return after === containing ? { release: after } : { release: after, before: containing ?? null };
}

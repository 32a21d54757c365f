import { LRUCache } from "lru-cache";
import type { CurrentReleases } from "../../advice/repository.js";
import { messageOf } from "../../common/errors.js";
import { fullName, type RepoRef, repoNamed } from "../../common/references.js";
import { DAY, HOUR } from "../../common/time.js";
import type { CommitPlace } from "../../knowledge/releases.js";
import type { Profile } from "../../settings/config.js";
import type { Connection } from "./client.js";
import { classify, statusOf } from "./errors.js";
import { readTags, type Surroundings, surroundingsOf, type Tag } from "./releases.js";

/** Kept no longer than the profile that they were read with, which a push or a new tag ends. */
const knownTags = new WeakMap<Profile, ReturnType<typeof cacheOf<Tag[]>>>();
const knownCommits = cacheOf<Surroundings>(5000, DAY);
const knownMerges = cacheOf<{ commit: string | undefined }>(5000, DAY);

/** Tags and commits through GitHub's API, for reports in `home`. */
export function currentReleases(
  home: RepoRef,
  profile: Profile,
  { github, log }: Pick<Connection, "github" | "log">,
): CurrentReleases {
  // By who asks, too: what one installation may read must not answer for another.
  const keyOf = (repo: string) => `${github.request.endpoint.DEFAULTS.baseUrl} ${fullName(home)} ${repo}`.toLowerCase();
  const ownTags = knownTags.get(profile) ?? cacheOf<Tag[]>(8, HOUR);
  knownTags.set(profile, ownTags);
  const tagsOf = (repo: string) =>
    ownTags.forceFetch(keyOf(repo), { context: () => readTags(github, repoNamed(repo)) });

  async function surroundings(repo: string, hash: string): Promise<Surroundings> {
    const tags = await tagsOf(repo);
    const context = () => surroundingsOf(github, repoNamed(repo), hash, tags);
    return knownCommits.forceFetch(`${keyOf(repo)} ${hash} ${tags.length}`, { context });
  }

  /** A passing failure is retried, so that it can't take back a verdict. A refusal would hold up the answer for good. */
  function unlessRefused(error: unknown): undefined {
    if (classify(error).kind === "rate-limited" || (statusOf(error) ?? 500) >= 500) throw error;
    log.warn({ problem: messageOf(error) }, "couldn't look up releases");
  }

  return {
    tags: async (repo) =>
      (await tagsOf(repo).catch(unlessRefused))?.map(({ name, version }) => ({ tag: name, version })) ?? [],

    placeCommit: (repo, hash) => surroundings(repo, hash).then(placeOf, unlessRefused),

    firstWith: (repo, hash) => surroundings(repo, hash).then(({ containing }) => containing, unlessRefused),

    async mergeOf(repo, pull) {
      async function context() {
        const { data } = await github.pulls.get({ ...repoNamed(repo), pull_number: pull });
        return { commit: (data.merged_at && data.merge_commit_sha) || undefined };
      }
      const key = `${keyOf(repo)} ${pull}`;
      // One that was open may have been merged since.
      const forceRefresh = !knownMerges.get(key)?.commit;
      return (await knownMerges.forceFetch(key, { context, forceRefresh }).catch(unlessRefused))?.commit;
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

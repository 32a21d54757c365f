import type { Octokit } from "@octokit/rest";
import { LRUCache } from "lru-cache";
import { fullName, type RepoRef } from "../../common/references.js";
import { DAY, HOUR } from "../../common/time.js";
import type { Settings } from "../../settings/schema.js";
import { isSelf } from "../../triage/thread/accounts.js";
import { readMarker } from "../../triage/thread/marker.js";
import { fitsRepository, type QuotaUse, usesOf } from "../../triage/thread/quota.js";
import type { Comment } from "../../triage/thread/thread.js";
import type { Connection } from "./client.js";
import { commentOf, PER_PAGE } from "./thread.js";

const MAX_PAGES = 5;
/** A command can be judged until it expires. */
const KEPT = 8 * DAY;

/**
 * What each repository has used of its hourly quota. The bot's comments are the record, so it survives restarts and is
 * shared by replicas. Memory adds the writes that this process is making, and GitHub doesn't show yet.
 */
export class Quotas {
  readonly #claimed = new LRUCache<string, QuotaUse[]>({ max: 5_000 });

  /** Complete from an hour before `since`. Changes nothing. */
  async read(repo: RepoRef, since: number, settings: Settings, { github, identity }: Connection): Promise<QuotaUse[]> {
    const recorded = (await recentComments(github, repo, since - HOUR)).flatMap((comment) => {
      const marker = isSelf(comment.author, identity, settings) ? readMarker(comment.body) : undefined;
      return typeof marker === "object" ? usesOf(comment, marker) : [];
    });
    return distinct([...this.#claimedBy(repo), ...recorded]);
  }

  /** Records what is about to be written. False if other issues have taken the room since `used` was read. */
  claim(repo: RepoRef, uses: QuotaUse[], used: QuotaUse[], now: number): boolean {
    if (uses.length === 0) return true;
    const claimed = this.#claimedBy(repo).filter(({ at }) => now - at <= KEPT);
    const fit = uses.every((use, index) =>
      fitsRepository(use, [...distinct([...claimed, ...used]), ...uses.slice(0, index)]),
    );
    if (fit) this.#claimed.set(keyOf(repo), distinct([...claimed, ...uses]));
    return fit;
  }

  #claimedBy(repo: RepoRef): QuotaUse[] {
    return this.#claimed.get(keyOf(repo)) ?? [];
  }
}

function keyOf(repo: RepoRef): string {
  return fullName(repo).toLowerCase();
}

function distinct(uses: QuotaUse[]): QuotaUse[] {
  return [...new Map(uses.map((use) => [use.key, use])).values()];
}

function recentComments(github: Octokit, { owner, repo }: RepoRef, since: number): Promise<Comment[]> {
  const order = { sort: "updated", direction: "asc", per_page: PER_PAGE } as const;
  const parameters = { owner, repo, since: new Date(since).toISOString(), ...order };
  let pages = 0;
  return github.paginate(github.issues.listCommentsForRepo, parameters, ({ data }, done) => {
    if (++pages >= MAX_PAGES) done();
    return data.map(commentOf);
  });
}

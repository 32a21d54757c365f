import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import type { RepoRef } from "../../common/references.js";
import { SECOND } from "../../common/time.js";
import { type ArchivedIssue, archivedSchema } from "../../history/archive.js";
import { digestMarkerIn } from "../../history/digest-marker.js";
import { PER_PAGE } from "./thread.js";

export interface IssuePage {
  /** Without pull requests and the digest. */
  issues: ArchivedIssue[];
  /** Starting again from here loses nothing. */
  cursor: number;
  isLast: boolean;
}

/**
 * The issues that changed since a time, in the order of their last change. Each page is asked for by time, because
 * numbered pages shift when an issue changes, and GitHub refuses them past the hundredth.
 */
export async function* changedIssues(
  github: Octokit,
  { owner, repo }: RepoRef,
  since: number,
): AsyncGenerator<IssuePage> {
  const order = { state: "all", sort: "updated", direction: "asc", per_page: PER_PAGE } as const;
  let [cursor, page] = [since, 1];
  while (true) {
    const from = cursor > 0 && { since: new Date(cursor).toISOString() };
    const { data } = await github.issues.listForRepo({ owner, repo, ...order, ...from, page });
    // One issue that makes no sense must not hide the others.
    const listed = z.array(z.unknown()).parse(data);
    const items = listed.flatMap((item) => archivedSchema.safeParse(item).data ?? []);
    // Times are whole seconds, and a bulk edit can fill several pages within one.
    const next = Math.max(cursor, ...items.map(({ updatedAt }) => updatedAt - SECOND));
    [cursor, page] = next > cursor ? [next, 1] : [cursor, page + 1];
    const isLast = listed.length < PER_PAGE;
    yield {
      issues: items.filter(({ isPullRequest, body }) => !isPullRequest && !digestMarkerIn(body)),
      cursor,
      isLast,
    };
    if (isLast) return;
  }
}

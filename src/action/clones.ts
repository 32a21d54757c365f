import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { CloneFolder } from "../adapters/git/clone-folder.js";
import { removeFolder } from "../adapters/git/disk.js";
import { checkGit } from "../adapters/git/fetch.js";
import { messageOf } from "../common/errors.js";
import type { RepoRef } from "../common/references.js";
import { MINUTE } from "../common/time.js";
import type { Git } from "../source/git.js";
import { remoteFor } from "../workflows/clones.js";
import type { Context } from "../workflows/context.js";

/** A runner's minutes cost money, and the answer is waiting. */
const TIME_LIMIT = 2 * MINUTE;
const GROUP = "run";

/** Clones that are made when a run first reads them. */
export function clonesOnDemand({ github, log }: Context, token: string) {
  const root = join(process.env.RUNNER_TEMP || tmpdir(), `dejabug-${randomUUID()}`);
  const folder = new CloneFolder(root);
  const made = new Map<string, Promise<Git | undefined>>();
  const inTurn = pLimit(1);

  async function make(home: RepoRef, repo: string): Promise<Git | undefined> {
    try {
      await checkGit();
      const remote = await remoteFor(home, repo, github, token);
      if (remote) await folder.fetch(GROUP, repo, remote, AbortSignal.timeout(TIME_LIMIT));
      return await folder.open(GROUP, repo);
    } catch (error) {
      log.warn({ clone: repo, problem: messageOf(error) }, "can't clone: going on without");
      return undefined;
    }
  }

  return {
    open(home: RepoRef, repo: string): Promise<Git | undefined> {
      const clone = made.get(repo.toLowerCase()) ?? inTurn(() => make(home, repo));
      made.set(repo.toLowerCase(), clone);
      return clone;
    },
    remove: () => removeFolder(root),
  };
}

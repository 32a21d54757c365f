import type { Probot } from "probot";
import { backgroundJob } from "../adapters/store/job.js";
import { heldBack, markRepository, rememberRepository } from "../adapters/store/repositories.js";
import { pushEvent } from "./payloads.js";
import type { HandlerContext } from "./types.js";

/** Settings come from the default branch. The time is stored, so that every replica drops what it has cached. */
export function handlePushes(probot: Probot, { store }: HandlerContext): void {
  probot.on("push", async ({ payload }) => {
    const { installation, repository } = pushEvent.parse(payload);
    if (payload.ref !== `refs/heads/${payload.repository.default_branch}`) return;
    await rememberRepository(store.db, { installation: installation.id, repository });
    await markRepository(store.db, repository.id, { pushed_at: new Date() });
    // It may have mended settings, also those of another repository that extend these.
    const waiting = await heldBack(store.db, installation.id);
    await store.queue.add(
      waiting.map((each) => backgroundJob("catch-up", { installation: installation.id, repository: each })),
    );
  });
}

import type { Probot } from "probot";
import { backgroundJob } from "../adapters/store/job.js";
import { heldBack, markRepository, rememberRepository } from "../adapters/store/repositories.js";
import { pushEvent } from "./payloads.js";
import type { HandlerContext } from "./types.js";

/** The time is stored, so that every replica fetches, and drops its settings if they are from that branch. */
export function handlePushes(probot: Probot, { store }: HandlerContext): void {
  probot.on("push", async ({ payload }) => {
    const { installation, repository } = pushEvent.parse(payload);
    const [now, isDefault] = [new Date(), payload.ref === `refs/heads/${payload.repository.default_branch}`];
    await rememberRepository(store.db, { installation: installation.id, repository });
    await markRepository(store.db, repository.id, { any_push_at: now, ...(isDefault && { pushed_at: now }) });
    if (isDefault || payload.ref.startsWith("refs/tags/")) {
      await store.queue.add([backgroundJob("refresh", { installation: installation.id, repository })]);
    }
    if (!isDefault) return;
    // It may have mended settings, also those of another repository that extend these.
    const waiting = await heldBack(store.db, installation.id);
    await store.queue.add(
      waiting.map((each) => backgroundJob("catch-up", { installation: installation.id, repository: each })),
    );
  });
}

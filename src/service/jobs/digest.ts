import type { DigestCounts } from "../../adapters/store/digest-counts.js";
import { installedRepositorySchema } from "../../adapters/store/job.js";
import { markRepository, repositoryState } from "../../adapters/store/repositories.js";
import { DAY } from "../../common/time.js";
import type { Digest } from "../../history/digest.js";
import { keepDigest } from "../../workflows/digest/keep.js";
import { contextFor, type ServiceContext } from "../context.js";
import { entryLabel } from "../metrics.js";
import type { Run } from "../workers.js";

/** A refresh queues this when the settings ask for a digest, and from then on the catch-up does when it is due. */
export async function updateDigest(run: Run, service: ServiceContext): Promise<void> {
  const { db } = service.store;
  const target = installedRepositorySchema.parse(run.job.target);
  const { repository } = target;
  const context = await contextFor(target, run, service);
  const { settings } = await context.configs.get(repository, context);
  const { digest_due_at: dueAt } = await repositoryState(db, target);
  // A dry run leaves no issue to tell that it has been made.
  if (settings.digest && settings["dry-run"] && dueAt && Date.now() < dueAt.getTime()) return;

  const sent = await service.sent.on(target);
  const kept = await keepDigest(repository, context, { sent, readTerms: service.parser.readTerms });
  const counts = "digest" in kept ? countsOf(kept.digest) : null;
  await markRepository(db, repository.id, {
    digest_due_at: kept.result === "off" ? null : new Date((kept.result === "current" ? kept.at : Date.now()) + DAY),
    ...(kept.result !== "current" && { digest_counts: counts && JSON.stringify(counts) }),
  });
  run.log.info({ result: kept.result, ...counts?.sections }, "kept the digest");
}

function countsOf({ unread, entries, ...lists }: Digest): DigestCounts {
  const sections = Object.fromEntries(Object.entries(lists).map(([name, items]) => [name, items.length]));
  const counts: DigestCounts = { sections: { ...sections, entries: entries.length, unread }, entries: {} };
  for (const { id, shown, solved, withdrawn, thumbsUp, thumbsDown } of entries) {
    const label = entryLabel({ id });
    const sums = counts.entries[label] ?? {};
    counts.entries[label] = sums;
    const outcomes = { shown, solved, withdrawn, thumbs_up: thumbsUp, thumbs_down: thumbsDown };
    for (const [outcome, count] of Object.entries(outcomes)) sums[outcome] = (sums[outcome] ?? 0) + count;
  }
  return counts;
}

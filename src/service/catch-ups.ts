import { LAG } from "../adapters/github/lag.js";
import { knownInstallations } from "../adapters/store/installations.js";
import { backgroundJob } from "../adapters/store/job.js";
import type { Store } from "../adapters/store/store.js";
import { repeat } from "./time.js";

const SCHEDULE = "*/10 * * * *";
const OWED_EVERY_MS = 2000;

/** Catches up now and on a schedule. Returns a way to ask for one more, when a delivery may have been missed. */
export async function startCatchUps({ db, queue }: Store, stop: AbortSignal): Promise<() => void> {
  const job = backgroundJob("list-installations");
  const isRestart = (await knownInstallations(db)).length > 0;
  await queue.schedule(SCHEDULE, job);
  await queue.add([job]);

  // The reason is often that the database is away, so the debt is kept here until it is back.
  let isOwed = false;
  function owe(): void {
    // Until then, GitHub's lists may lack what was missed.
    setTimeout(() => (isOwed = true), LAG).unref();
  }
  if (isRestart) owe();
  void repeat(OWED_EVERY_MS, stop, async () => {
    if (!isOwed) return;
    isOwed = false;
    await queue.add([job]).catch(owe);
  });
  return owe;
}

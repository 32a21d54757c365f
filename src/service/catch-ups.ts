import { backgroundJob } from "../adapters/store/job.js";
import type { Queue } from "../adapters/store/queue.js";
import { repeat } from "./time.js";

const SCHEDULE = "*/10 * * * *";
const OWED_EVERY_MS = 2000;

/** Catches up now and on a schedule. Returns a way to ask for one more, when a delivery may have been missed. */
export async function startCatchUps(queue: Queue, stop: AbortSignal): Promise<() => void> {
  const job = backgroundJob("list-installations");
  await queue.schedule(SCHEDULE, job);
  await queue.add([job]);

  // The reason is often that the database is away, so the debt is kept here until it is back.
  let isOwed = false;
  function owe(): void {
    isOwed = true;
  }
  void repeat(OWED_EVERY_MS, stop, async () => {
    if (!isOwed) return;
    isOwed = false;
    await queue.add([job]).catch(owe);
  });
  return owe;
}

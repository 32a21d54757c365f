import { knownReport } from "../../test/support/reports.js";
import { deliver } from "../../test/support/webhooks.js";
import { bytesIn, openUndelivered, type Subject } from "./subjects.js";

const ISSUES = 500;
const SAMPLES = 5;
const AT_ONCE = 10;
const MB = 1024 * 1024;

/** Rounds of one event per issue, so that none coalesce. The first round comments, and the later ones read and compare. */
export async function soak({ app, url, settled }: Subject, size: number) {
  const sampleEvery = ISSUES * Math.ceil(size / SAMPLES / ISSUES);
  const { deliveries } = await openUndelivered(app, ISSUES, knownReport());
  const memory: Record<string, number> = {};
  const folder: Record<string, number> = {};
  for (let events = ISSUES; events <= size; events += ISSUES) {
    for (let index = 0; index < ISSUES; index += AT_ONCE) {
      await Promise.all(deliveries.slice(index, index + AT_ONCE).map((delivery) => deliver(url, delivery)));
    }
    await settled();
    app.github.calls.length = 0;
    if (events % sampleEvery !== 0) continue;
    memory[`${events} events`] = Math.round((await app.service().metric("process_resident_memory_bytes")) / MB);
    folder[`${events} events`] = Math.round((await bytesIn(app.env.DATA_DIR)) / MB);
    console.error(`    ${events} events: ${memory[`${events} events`]} MB, folder ${folder[`${events} events`]} MB`);
  }
  return { memory, folder };
}

import { setTimeout as sleep } from "node:timers/promises";
import { isNewComment } from "../../test/support/gateway.js";
import { openUndelivered, type Subject, sendLoad } from "./subjects.js";

export const PER_SECOND = 100;
export const GITHUB_MS = 100;

export async function burst({ app, url, settled }: Subject, size: number) {
  const { issues, deliveries } = await openUndelivered(app, size);
  app.github.intercept((_, forward) => sleep(GITHUB_MS).then(forward));
  // GitHub sends the events of the bot's own writes too, on top of the load.
  app.github.relay.targets.push(url);

  const start = Date.now();
  const secondsUntil = (time: number) => Number(((time - start) / 1000).toFixed(1));
  const acknowledgements = await sendLoad({ url, deliveries, perSecond: PER_SECOND });
  await settled();
  const drained = Date.now();
  const lastComment = app.github.calls.findLast(isNewComment);

  let answeredOnce = 0;
  for (const issue of issues) if ((await issue.botComments()).length === 1) answeredOnce++;
  return {
    ...acknowledgements,
    "with one comment": answeredOnce,
    "last comment after s": secondsUntil(lastComment.at),
    "queue empty after s": secondsUntil(drained),
  };
}

import type { Question } from "../answer/answer.js";
import type { Reply } from "./worker.js";

/** The bundle of worker.ts, which the build puts here. */
declare const WORKER_SOURCE: string;

/** Starts the worker. Questions that come while it is busy replace each other, and only the latest is answered. */
export function startAsker(siteJson: string, show: (reply: Reply) => void): (question: Question | undefined) => void {
  // From a blob, because a worker from an address would be free of the page's content security policy.
  const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  worker.postMessage(siteJson);

  let latest: Question | undefined;
  let sent: Question | undefined;
  function send(): void {
    sent = latest;
    if (sent) worker.postMessage(sent);
  }
  worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
    if (sent !== latest) return send();
    sent = undefined;
    show(data);
  });
  worker.addEventListener("error", ({ message }) => show({ error: message || "this browser couldn't start it" }));

  return (question) => {
    latest = question;
    if (!sent) send();
  };
}

// Diagnoses off the page's thread, so that a large log doesn't hold up typing.
import { messageOf } from "../../common/errors.js";
import { type Answer, answererFor, type Question } from "../answer/answer.js";
import { siteFromJson } from "../site-json.js";

export type Reply = Answer | { error: string };

/** Has a little of everything and matches nothing, so that most of the code has run once. */
const WARM_UP = `### Version
v1.2.3 on Kubernetes 1.30. Nothing works since we tried it.
~~~
{"level":"error","time":"2025-01-01T00:00:00Z","message":"it went wrong"}
Jan 01 00:00:00 host unit[1]: error: failed to begin: it went wrong
kind: Example
spec:
  name: value
~~~
`.repeat(20);

let answer: ReturnType<typeof answererFor>;

/** The first message is the site's data, as JSON. Each later one is a question. */
addEventListener("message", async ({ data }: MessageEvent<string | Question>) => {
  if (typeof data === "string") {
    answer = answererFor(siteFromJson(data));
    // Builds the indexes while the reporter is still looking for their log.
    await answer({ text: WARM_UP, files: [], versions: {} });
  } else {
    postMessage(await answer(data).catch((error): Reply => ({ error: messageOf(error) })));
  }
});

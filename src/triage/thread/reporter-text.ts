import { sameName } from "../../common/names.js";
import type { Account } from "../../common/references.js";
import { GHOST } from "../../common/references.js";
import type { IssueText } from "../../report/types.js";
import { isAutomation } from "./accounts.js";
import { readMarker } from "./marker.js";
import { parseCommands } from "./parse-commands.js";

/** A Thread, or an export of one, which may lack the authors. */
export interface ThreadText {
  repo?: string | undefined;
  title: string;
  body: string;
  labels?: string[] | undefined;
  author?: Account | undefined;
  comments?: { author?: Account | undefined; body: string }[] | undefined;
}

export function isReporter(thread: Pick<ThreadText, "author">, account: Account | undefined): boolean {
  if (!thread.author || !account || account.login === GHOST) return false;
  return sameName(account.login, thread.author.login) && !isAutomation(account);
}

/** The title, the body and the reporter's own comments, without commands. */
export function reporterText(thread: ThreadText): IssueText {
  const { repo, title, body, labels, comments = [] } = thread;
  // The bot can run under the reporter's own token.
  const own = comments.filter((comment) => isReporter(thread, comment.author) && !readMarker(comment.body));
  return { repo, title, body, labels, comments: own.map((comment) => parseCommands(comment.body).rest) };
}

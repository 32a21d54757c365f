import { includesName } from "../../common/names.js";
import type { ArchivedComment, ArchivedIssue } from "../../history/archive.js";
import { answersTo } from "../../knowledge/entry.js";
import type { Diagnosis } from "../../matchers/types.js";
import type { Settings } from "../../settings/schema.js";
import { isAutomation } from "../../triage/thread/accounts.js";
import { readMarker } from "../../triage/thread/marker.js";
import { parseCommands } from "../../triage/thread/parse-commands.js";
import { isReporter } from "../../triage/thread/reporter-text.js";

/** The bot's replies record what it withdrew. Where there are none, the commands themselves are read. */
export function withdrawnIn(issue: ArchivedIssue, { findings }: Diagnosis, settings: Settings): string[] {
  const isBots = ({ author }: ArchivedComment) =>
    author !== undefined && (isAutomation(author, settings) || includesName(settings["bot-identities"], author.login));
  const replies = issue.comments.filter(isBots).flatMap(({ body }) => {
    const marker = readMarker(body);
    return marker !== "newer" && marker?.kind === "reply" ? [marker] : [];
  });
  if (replies.length > 0) return [...new Set(replies.flatMap(({ withdrawn = [] }) => withdrawn))];

  const mayWithdraw = ({ author, byInsider }: ArchivedComment) =>
    byInsider !== false || isReporter(issue, author) || includesName(settings.maintainers, author?.login ?? null);
  const ids = issue.comments
    .filter((comment) => !isBots(comment) && mayWithdraw(comment))
    .flatMap(({ body }) => parseCommands(body).commands)
    .flatMap((command) => {
      if (command.name !== "wrong") return [];
      return findings.find(({ entry }) => !command.id || answersTo(entry, command.id))?.entry.id ?? [];
    });
  return [...new Set(ids)];
}

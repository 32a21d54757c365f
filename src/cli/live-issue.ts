import { knowledgeWith } from "../adapters/files/knowledge.js";
import { statusOf } from "../adapters/github/errors.js";
import { explainedFailure } from "../adapters/github/failure.js";
import { readComments, readIssue, refOf } from "../adapters/github/thread.js";
import { Failure } from "../common/errors.js";
import { includesName } from "../common/names.js";
import { fullName, type IssueRef } from "../common/references.js";
import type { KnowledgeFile } from "../knowledge/yaml.js";
import { describeProblem } from "../knowledge/yaml.js";
import { backgroundOf, overridesOf } from "../triage/commands/overrides.js";
import { conversationOf } from "../triage/thread/conversation.js";
import { readMarker } from "../triage/thread/marker.js";
import { reporterText } from "../triage/thread/reporter-text.js";
import type { Context } from "../workflows/context.js";
import { repositoryOf } from "../workflows/context.js";
import { ACTIONS_IDENTITY, tokenContext } from "../workflows/token-context.js";
import type { Subject } from "./diagnose.js";

/** Runs a command that reads an issue on GitHub, and puts its failures in words. */
export async function withLiveIssue<Result>(
  ref: IssueRef,
  use: (context: Context) => Promise<Result>,
): Promise<Result> {
  try {
    // Nothing is written, so it doesn't matter whose token it is.
    return await use(await tokenContext({ identity: ACTIONS_IDENTITY, logLevel: "warn" }));
  } catch (error) {
    if (statusOf(error) !== 404) throw explainedFailure(error, ref);
    throw new Failure(`${fullName(ref)}#${ref.number}: not found; a private repository needs GITHUB_TOKEN`);
  }
}

/** The issue as the App would read it. `given` entries come before the repository's own. */
export async function liveSubject(ref: IssueRef, given: KnowledgeFile[], context: Context): Promise<Subject> {
  const issue = await readIssue(context.github, ref);
  const comments = await readComments(context.github, issue);
  const config = await context.configs.get(refOf(issue), context);
  if (config.broken[0]) throw new Failure(describeProblem(config.broken[0]));

  // The App's login isn't known here, but no person can write under a bot's.
  const bot = comments.find(({ author, body }) => author.isBot && readMarker(body))?.author.login;
  const conversation = conversationOf({ ...issue, comments, events: [] }, config.settings, bot ?? context.identity);
  const own = [...given, ...config.own];
  return {
    text: reporterText(conversation),
    repository: repositoryOf(refOf(issue), { ...config, own, knowledge: () => knowledgeWith(own) }, context),
    background: backgroundOf(conversation, overridesOf(conversation)),
    byMaintainer: issue.byInsider || includesName(config.settings.maintainers, issue.author.login),
  };
}

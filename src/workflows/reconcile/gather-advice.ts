import { refOf } from "../../adapters/github/thread.js";
import { type Advice, reasonsToComment } from "../../advice/advice.js";
import { advise } from "../../advice/advise.js";
import { fixOfCause } from "../../advice/shipped.js";
import { backgroundOf, overridesOf } from "../../triage/commands/overrides.js";
import { asksFor, type CommandResults } from "../../triage/commands/resolve.js";
import type { GatheredAdvice } from "../../triage/gathered-advice.js";
import { awaitsRelease, needsAdvice } from "../../triage/plan.js";
import { diagnosisComment, hasWords, type UserComment } from "../../triage/thread/conversation.js";
import { reporterText } from "../../triage/thread/reporter-text.js";
import type { IssueState, Shown } from "../../triage/thread/state.js";
import { type Context, repositoryOf } from "../context.js";
import { learnReply } from "../learn/from-github.js";
import { traceReply } from "../trace/reply.js";
import { closingFix } from "./closing-fix.js";

/** The advice that the plan will need, and no more. */
export async function gatherAdvice(
  state: IssueState,
  commands: CommandResults,
  context: Context,
): Promise<GatheredAdvice> {
  const { conversation, config } = state;
  const learns = commands.requests.some((request) => asksFor(request, "learn"));
  const draft = learns ? await learnReply(refOf(conversation), context) : undefined;
  const repository = repositoryOf(refOf(conversation), config, context);
  const traces = commands.requests.some((request) => asksFor(request, "trace"));
  const trace = traces ? await traceReply(conversation, repository, context) : undefined;
  const isAnnounced = awaitsRelease(state, commands);
  const closing = isAnnounced ? await closingFix(state, repository, context) : undefined;
  if (!needsAdvice(state, commands)) return { draft, trace, fix: closing };

  const looks = commands.requests.filter((request) => asksFor(request, "look"));
  const background = { ...backgroundOf(conversation, commands.overrides), withClosest: looks.length > 0 };
  const advice = await advise(reporterText(conversation), repository, background);

  // A few pasted lines may lack the markers that selected the issue's packs.
  const packs = advice.diagnosis.packs.length > 0 ? advice.diagnosis.packs : undefined;
  const pastes = new Map<number, Advice>();
  for (const { userComment } of looks) {
    if (userComment.byReporter || !hasWords(userComment)) continue;
    const paste = { repo: conversation.repo, title: "", body: userComment.rest };
    pastes.set(userComment.id, await advise(paste, repository, { packs, withClosest: true }));
  }
  const fix = isAnnounced ? closing : await fixOfCause(advice, repository);
  return { advice, fix, pastes, draft, trace };
}

/** After an outage, `/diagnose wrong` can be waiting before the bot has posted what it means. */
export async function unpostedAnswer(
  pending: UserComment[],
  { conversation, config }: IssueState,
  context: Context,
): Promise<Shown | undefined> {
  const objects = pending.some(({ commands }) => commands.some(({ name }) => name === "wrong"));
  if (!objects || diagnosisComment(conversation)) return undefined;
  const repository = repositoryOf(refOf(conversation), config, context);
  const background = backgroundOf(conversation, overridesOf(conversation));
  const advice = await advise(reporterText(conversation), repository, background);
  return { ids: advice.items.causes.map(({ entry }) => entry.id), isEmpty: reasonsToComment(advice).length === 0 };
}

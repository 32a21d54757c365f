import type { Account } from "../common/references.js";
import { policiesOf } from "../settings/policies.js";
import { type AnswerPlan, planAnswer, type Trigger } from "./answer/answer.js";
import { credentialWarning } from "./answer/credentials.js";
import { wasDeleted, whyNoFirstComment } from "./answer/first-comment.js";
import { mayAsk } from "./answer/questions.js";
import { retraction, staleMarkRemovals } from "./answer/retraction.js";
import { announcement, awaitsAnnouncement } from "./answer/shipped.js";
import { reactionTo, replyTo, wantsLook } from "./commands/reply.js";
import { asksFor, type CommandResults } from "./commands/resolve.js";
import type { GatheredAdvice } from "./gathered-advice.js";
import {
  acknowledgement,
  advancing,
  byMark,
  reopening,
  type StaleAction,
  type StaleStep,
  unmarking,
} from "./stale/steps.js";
import { answersTo, diagnosisComment } from "./thread/conversation.js";
import { removeDoubles } from "./thread/doubles.js";
import { addLabels } from "./thread/labels.js";
import type { QuotaUse } from "./thread/quota.js";
import { simulateWrites, stateAfter } from "./thread/simulate-writes.js";
import { type IssueState, whyLeftAlone } from "./thread/state.js";
import type { Write } from "./thread/write.js";

export interface Plan extends AnswerPlan {
  /** The last step that the stale lifecycle takes. */
  action?: StaleAction | undefined;
}

export interface PlanOptions {
  /** Only a sweep marks and closes, so that its limit holds. */
  due?: boolean | undefined;
  dryRun?: boolean | undefined;
  /** Leave commands and the diagnosis to whatever handles events. */
  staleOnly?: boolean | undefined;
}

/** Everything that has to change on an issue. `used` is what the repository has used of its allowance. */
export function plan(
  state: IssueState,
  commands: CommandResults,
  gathered: GatheredAdvice,
  used: QuotaUse[],
  options: PlanOptions,
): Plan {
  const { overrides, requests } = commands;
  const silent = whySilent(state, commands);
  const reopen = silent ? undefined : reopening(state.conversation);
  const opened = stateAfter(state, reopen?.writes ?? []);

  const trigger = triggerOf(commands, gathered);
  const skipped = trigger === "event" || overrides.off ? whyNotRead(state, commands) : undefined;
  const { advice, fix } = gathered;
  const answer: AnswerPlan =
    advice && !skipped
      ? planAnswer({ state: opened, overrides, advice, fix, trigger, used })
      : { writes: takeBack(state, commands), uses: [], skipped: skipped ?? silent };
  const warning = silent || options.staleOnly ? [] : credentialWarning(state, advice, answer.writes);

  const isSolved = requests.some((request) => asksFor(request, "solved", "solved-otherwise"));
  const solved = addLabels(
    stateAfter(opened, answer.writes).conversation,
    isSolved ? [state.config.settings.labels.solved] : [],
  );
  const announced = fix && awaitsRelease(state, commands) ? announcement(state.conversation, fix) : [];
  const steps = silent ? [] : lifecycle(stateAfter(opened, [...answer.writes, ...solved]), options);
  // A reply records its command as done, so it follows what the command does.
  const writes = [
    ...requests.flatMap(reactionTo),
    ...(reopen?.writes ?? []),
    ...answer.writes,
    ...warning,
    ...solved,
    ...announced,
    ...requests.map((request) => replyTo(request, gathered, state)),
    ...steps.flatMap((step) => step.writes),
    ...(silent ? [] : removeDoubles(state.conversation)),
  ];
  return { ...answer, writes, action: (reopen ?? steps.at(-1))?.action };
}

export function needsAdvice(state: IssueState, commands: CommandResults): boolean {
  return (
    commands.requests.some((request) => asksFor(request, "look", "wrong", "dismissed", "confirm")) ||
    !whyNotRead(state, commands)
  );
}

/** The issue is closed, and is to hear when its fix is released. */
export function awaitsRelease(state: IssueState, commands: CommandResults): boolean {
  return awaitsAnnouncement(state) && !whySilent(state, commands) && !reopening(state.conversation);
}

/** Whose role could change the answer. Each costs a call, so nobody else's is looked up. */
export function whoseRoleMatters(state: IssueState, { advice }: GatheredAdvice): { author: Account }[] {
  if (!advice) return [];
  const { conversation } = state;
  const isFirst = !diagnosisComment(conversation) && !whyNoFirstComment(state);
  const reopened = stateAfter(state, reopening(conversation)?.writes ?? []);
  return [...(mayAsk(reopened, advice) ? [conversation] : []), ...(isFirst ? answersTo(conversation) : [])];
}

function whySilent({ conversation, config }: IssueState, { overrides }: CommandResults): string | undefined {
  return overrides.off ? "a maintainer turned the bot off here" : whyLeftAlone(conversation, config);
}

function takeBack(state: IssueState, { overrides, requests }: CommandResults): Write[] {
  // Broken settings may name other labels.
  if (!overrides.off || state.config.broken.length > 0) return [];
  const marks = requests.some((request) => asksFor(request, "off")) ? staleMarkRemovals(state) : [];
  return [...marks, ...retraction(stateAfter(state, marks))];
}

/** Why an event alone is no reason to read the report. */
function whyNotRead(state: IssueState, commands: CommandResults): string | undefined {
  const { conversation } = state;
  const mayRestore = !commands.overrides.off && state.config.broken.length === 0;
  if (mayRestore && diagnosisComment(conversation)?.marker.retracted) return undefined;
  const silent = whySilent(state, commands);
  if (silent) return silent;
  if (!conversation.open && !reopening(conversation)) return "it is closed";
  const isEngaged = diagnosisComment(conversation) || commands.overrides.invited || wasDeleted(state);
  return isEngaged ? undefined : whyNoFirstComment(state);
}

function triggerOf({ requests }: CommandResults, gathered: GatheredAdvice): Trigger {
  if (requests.some((request) => asksFor(request, "wrong", "dismissed", "confirm"))) return "override";
  return requests.some((request) => wantsLook(request, gathered)) ? "look" : "event";
}

function lifecycle(state: IssueState, { due = false, dryRun = false }: PlanOptions): StaleStep[] {
  const { now, config } = state;
  const groups = byMark(policiesOf(config.settings, dryRun));
  const steps: StaleStep[] = [];
  let { conversation } = state;
  function take(step: StaleStep | undefined): void {
    if (!step || !conversation.open) return;
    steps.push(step);
    conversation = simulateWrites(conversation, step.writes, now);
  }

  if (groups.length > 0) take(acknowledgement(conversation, config.settings.labels["needs-information"]));
  for (const policies of groups) take(unmarking(policies, conversation));
  if (due) for (const policies of groups) take(advancing(policies, conversation, now));
  return steps;
}

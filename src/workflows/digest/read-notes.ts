import { statusOf } from "../../adapters/github/errors.js";
import { ReserveReached } from "../../adapters/github/reserve.js";
import { readIsMaintainer } from "../../adapters/github/roles.js";
import { commentsOn, type ListedComment, type ListedIssue } from "../../adapters/github/tracker.js";
import { hashOf } from "../../common/hash.js";
import type { RepoRef } from "../../common/references.js";
import { DAY, MINUTE } from "../../common/time.js";
import { SPIKE_PERIOD } from "../../history/spikes.js";
import type { Settings } from "../../settings/schema.js";
import type { Context } from "../context.js";
import type { Memory, Note } from "./memory.js";
import { feedbackIn, noteOf } from "./note.js";
import type { Reader } from "./turn.js";

export interface NotedIssue {
  issue: ListedIssue;
  /** Undefined if its comments could not be read. */
  note: Note | undefined;
  /** Those of a recent issue, which can hold its error. */
  comments: ListedComment[];
}

export interface NoteOptions {
  settings: Settings;
  /** When the issues were listed. */
  now: number;
  memory: Memory | undefined;
  /** The most calls for comments. */
  calls: number;
}

/** A listing and an issue's comments can trail each other. */
const SETTLED = 5 * MINUTE;
/** The calls for issues that have not changed, whose reactions may have. */
const FOR_UNCHANGED = 30;
const MAX_ROLES = 20;

/** Reads the comments of the issues that have changed since the last digest, and some of those with a finding. */
export async function readNotes(
  repo: RepoRef,
  issues: ListedIssue[],
  context: Context,
  { settings, now, memory, calls }: NoteOptions,
): Promise<NotedIssue[]> {
  const known = memory?.revision === revisionOf(settings) ? memory : undefined;
  const unread = new Set(known?.unread);
  function remembered({ number, updatedAt, commentCount }: ListedIssue): Note | undefined {
    const isCurrent = known && updatedAt < known.at - SETTLED && number >= known.from && !unread.has(number);
    if (isCurrent) return known.notes[number] ?? {};
    return commentCount === 0 ? {} : undefined;
  }
  const noted = issues
    .toSorted((a, b) => Number(b.open) - Number(a.open) || b.updatedAt - a.updatedAt)
    .map((issue): NotedIssue => ({ issue, note: remembered(issue), comments: [] }));

  const isRecent = ({ createdAt }: ListedIssue) => now - createdAt <= SPIKE_PERIOD;
  const changed = noted.filter(({ note }) => !note);
  const withOutput = noted.filter(({ issue, note }) => note?.pasted && isRecent(issue));
  const withFindings = noted.filter(({ note }) => note?.shown);
  const wanted = new Map(
    [...changed, ...withOutput, ...inTurns(withFindings, now)].map((each) => [each.issue, each] as const),
  );
  const needed = changed.reduce((sum, { issue }) => sum + Math.ceil(issue.commentCount / 100), FOR_UNCHANGED);

  const reader: Reader = { settings, identity: context.identity, isMaintainer: rolesIn(repo, context) };
  try {
    for await (const [issue, comments] of commentsOn(context.github, [...wanted.keys()], Math.min(needed, calls))) {
      const each = wanted.get(issue);
      if (!each) continue;
      each.note = each.note
        ? { ...each.note, ...feedbackIn(issue, comments, reader) }
        : await noteOf(issue, comments, reader);
      if (isRecent(issue)) each.comments = comments;
    }
  } catch (error) {
    if (!(error instanceof ReserveReached)) throw error;
  }
  return noted;
}

export function memoryOf(noted: NotedIssue[], settings: Settings, at: number): Memory {
  const isWorthKeeping = (note: Note) => Object.values(note).some((value) => value !== undefined);
  return {
    at,
    revision: revisionOf(settings),
    notes: Object.fromEntries(
      noted.flatMap(({ issue, note }) => (note && isWorthKeeping(note) ? [[issue.number, note]] : [])),
    ),
    unread: noted.flatMap(({ issue, note }) => (note ? [] : issue.number)),
    from: 0,
  };
}

/** Most reactions come early, so the latest changed are read every day. The date picks where the others start. */
function inTurns(noted: NotedIssue[], now: number): NotedIssue[] {
  const share = FOR_UNCHANGED / 3;
  const latest = noted.toSorted((a, b) => b.issue.updatedAt - a.issue.updatedAt);
  const others = latest.splice(share).sort((a, b) => a.issue.number - b.issue.number);
  const start = (Math.floor(now / DAY) * share) % Math.max(others.length, 1);
  return [...latest, ...others.slice(start), ...others.slice(0, start)];
}

/** Past the limit, anyone may be a maintainer. */
function rolesIn(repo: RepoRef, { github }: Context): Reader["isMaintainer"] {
  const roles = new Map<string, boolean>();
  return async ({ login }) => {
    if (!roles.has(login) && roles.size < MAX_ROLES)
      roles.set(login, await readIsMaintainer(github, repo, login).catch(unlessAnonymous));
    return roles.get(login) ?? true;
  };
}

function unlessAnonymous(error: unknown): false {
  if (statusOf(error) !== 401) throw error;
  return false;
}

function revisionOf(settings: Settings): string {
  const accounts = [settings["automation-accounts"], settings["prow-accounts"], settings["bot-identities"]];
  const ignored = [settings["ignore-authors"], settings["ignore-labels"]];
  return hashOf(JSON.stringify([accounts, ignored, settings.maintainers, settings.labels]));
}

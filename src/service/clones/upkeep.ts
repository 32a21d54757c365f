import type { Logger } from "pino";
import { checkGit } from "../../adapters/git/fetch.js";
import { pausedInstallations } from "../../adapters/store/installations.js";
import { describeTarget, type InstalledRepository } from "../../adapters/store/job.js";
import { allRepositories } from "../../adapters/store/repositories.js";
import { messageOf } from "../../common/errors.js";
import { HOUR, MINUTE, SECOND } from "../../common/time.js";
import type { ServiceContext } from "../context.js";
import { pause } from "../time.js";
import { refreshClones } from "./refresh.js";

const FETCH_EVERY = 6 * HOUR;
const FIRST_RETRY = MINUTE;
/** A look reads every repository's row, so with many there are fewer looks. */
const LOOK_EVERY = { least: SECOND, perRepository: 10 };

interface Schedule {
  target: InstalledRepository;
  /** Changes with the repository's name and with every push. */
  revision: string;
  dueAt: number;
  failingSince: number | undefined;
}

/**
 * Keeps this replica's clones in step with the table of repositories, and returns a way to stop. A webhook reaches only
 * one replica, so all of them learn of pushes and removals from that table.
 */
export function keepClones(service: ServiceContext, log: Logger): () => Promise<void> {
  const stopping = new AbortController();
  const stop = stopping.signal;
  const { clones, store } = service;
  const schedules = new Map<string, Schedule>();
  let paused: number[] = [];
  let fetching: { group: string; cancel: AbortController; ended: Promise<void> } | undefined;

  async function look(): Promise<void> {
    const rows = new Map((await allRepositories(store.db)).map((row) => [String(row.repository.id), row]));
    paused = await pausedInstallations(store.db);
    for (const group of schedules.keys()) if (!rows.has(group)) schedules.delete(group);
    for (const [group, { pushedAt, ...target }] of rows) {
      const [known, revision] = [schedules.get(group), JSON.stringify([target, pushedAt])];
      // A push goes before the many that are due after a start.
      if (known?.revision !== revision) {
        const dueAt = Date.now() - (known ? FETCH_EVERY : 0);
        schedules.set(group, { target, revision, dueAt, failingSince: known?.failingSince });
      }
    }
    if (fetching && !rows.has(fetching.group)) {
      fetching.cancel.abort();
      await fetching.ended;
    }
    for (const group of await clones.groups()) {
      if (rows.has(group) && clones.isOn) continue;
      await clones.keepOnly(group, []);
      log.info({ id: group }, "deleted a repository's clones");
    }
  }

  /** One at a time, so that git never has more than one core. */
  function fetchNext(): void {
    const due = [...schedules].filter(
      ([, { dueAt, target }]) => dueAt <= Date.now() && !paused.includes(target.installation),
    );
    const [next] = due.sort(([, a], [, b]) => a.dueAt - b.dueAt);
    if (!next || stop.aborted) return;
    const cancel = new AbortController();
    const ended = refresh(next[1], cancel.signal).then(() => {
      fetching = undefined;
      fetchNext();
    });
    fetching = { group: next[0], cancel, ended };
  }

  async function refresh(schedule: Schedule, signal: AbortSignal): Promise<void> {
    const own = log.child({ installation: schedule.target.installation, repository: describeTarget(schedule.target) });
    const problems = await refreshClones(schedule.target, service, own, signal).catch((error) => [messageOf(error)]);
    const now = Date.now();
    schedule.failingSince = problems.length > 0 ? (schedule.failingSince ?? now) : undefined;
    const failingFor = now - (schedule.failingSince ?? -Infinity);
    schedule.dueAt = now + Math.min(FETCH_EVERY, FIRST_RETRY + 3 * failingFor);
    // Nobody has to act on a failure that the first retry mends.
    const level = failingFor < FIRST_RETRY ? "info" : "warn";
    if (problems.length > 0 && !signal.aborted) own[level]({ problems }, "can't fetch a clone: will try again");
  }

  async function loop(): Promise<void> {
    const canFetch = clones.isOn && (await hasGit(log));
    while (!stop.aborted) {
      // The queue says so when the database is away.
      await look().catch((error) => log.debug({ err: error }, "can't look after the clones"));
      if (canFetch && !fetching) fetchNext();
      await pause(Math.max(LOOK_EVERY.least, LOOK_EVERY.perRepository * schedules.size), stop);
    }
  }

  const ended = loop();
  return async () => {
    stopping.abort();
    fetching?.cancel.abort();
    await Promise.all([ended, fetching?.ended]);
  };
}

async function hasGit(log: Logger): Promise<boolean> {
  try {
    await checkGit();
    return true;
  } catch (error) {
    log.warn({ problem: messageOf(error) }, "no clones will be made");
    return false;
  }
}

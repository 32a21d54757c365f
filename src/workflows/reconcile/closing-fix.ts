import { announcingSince } from "../../adapters/github/turned-on.js";
import type { RepoRef } from "../../common/references.js";
import { DAY } from "../../common/time.js";
import type { RepoConfig } from "../../settings/config.js";
import type { Context } from "../context.js";

/** Closed issues pile up, and each is read again after every release. */
const LONGEST_WAIT = 365 * DAY;

/** Issues that were closed after this hear of their fix's release. */
export async function announcesAfter(repo: RepoRef, config: RepoConfig, context: Context): Promise<number> {
  const turnedOn = await announcingSince(context.github, repo, config);
  return Math.max(turnedOn, context.installedAt?.getTime() ?? 0, context.now().getTime() - LONGEST_WAIT);
}

import type { DiagnoseOptions } from "../matchers/types.js";
import type { IssueText } from "../report/types.js";
import type { Settings } from "../settings/schema.js";
import { type Advice, reasonsToComment } from "./advice.js";
import type { AdvisorInput } from "./advisor.js";
import { ADVISORS, type Items, NO_ITEMS } from "./advisors.js";
import { workedBeforeNotice } from "./notices/worked-before.js";
import { lookUpReleases } from "./releases.js";
import type { FiledIssue, Repository } from "./repository.js";

/** What is known about a report besides its text. */
export interface Background {
  issue?: FiledIssue | undefined;
  /** Ids of the entries that people have withdrawn from it, and of the one that a maintainer has confirmed. */
  withdrawn?: string[] | undefined;
  pinned?: string | undefined;
  /** In place of the packs that the settings or the text would select. */
  packs?: string[] | undefined;
  /** Somebody has asked, and so would hear of the closest entries. */
  withClosest?: boolean | undefined;
  /** What the bot's comment said last time. */
  previous?: Partial<Items> | undefined;
}

/** The one way from a report to advice, for every host. */
export async function advise(report: IssueText, repository: Repository, background: Background = {}): Promise<Advice> {
  const { settings, own } = repository.profile;

  const { text, files } = await withLinkedFiles(report, repository);

  const options = diagnoseOptions(settings, background);
  const offline = await repository.diagnose({ issue: text, own, options });
  const releases = await lookUpReleases(offline, text, repository);
  const matched = releases
    ? await repository.diagnose({ issue: text, own, options: { ...options, ...releases } })
    : offline;
  const worked = await workedBeforeNotice({ text, issue: background.issue, diagnosis: matched }, repository);
  const diagnosis = worked ? { ...matched, notices: [worked, ...matched.notices] } : matched;

  const items = await gather({ text, issue: background.issue, diagnosis }, repository, background.previous);
  return { text, diagnosis, items, files };
}

export async function withLinkedFiles(
  report: IssueText,
  { profile, attachments }: Repository,
): Promise<Pick<Advice, "text" | "files">> {
  const linked = profile.settings.attachments ? await attachments?.(report) : undefined;
  const text = { ...report, files: [...(report.files ?? []), ...(linked?.files ?? [])] };
  const unread = [...(report.unread ?? []), ...(linked?.unread ?? [])];
  return { text, files: { read: text.files.length > 0, unread, incomplete: linked?.incomplete ?? false } };
}

export function diagnoseOptions(settings: Settings, background: Background): DiagnoseOptions {
  const { packs, pinned, withdrawn = [], withClosest } = background;
  return {
    packs: packs ?? settings.packs,
    atLeast: settings["min-confidence"],
    askWithoutPack: settings["ask-without-pack"],
    pinned,
    withClosest,
    without: [...settings["disabled-entries"], ...withdrawn].filter((id) => id !== pinned),
  };
}

async function gather(input: AdvisorInput, repository: Repository, previous: Partial<Items> = {}): Promise<Items> {
  async function from(advisors: typeof ADVISORS): Promise<Partial<Items>> {
    const gathered = advisors.map(async ([id, advisor]) => {
      const isOn = advisor.isOn?.(repository.profile.settings) ?? true;
      const items = isOn ? await advisor.gather(input, repository, previous[id] ?? []) : [];
      return [id, items === "unavailable" ? (previous[id] ?? []) : items];
    });
    return Object.fromEntries(await Promise.all(gathered));
  }
  const items = { ...NO_ITEMS, ...(await from(ADVISORS.filter(([, advisor]) => !advisor.onlyAccompanies))) };
  if (reasonsToComment({ items, diagnosis: input.diagnosis }).length === 0) return items;
  const completed = ADVISORS.map(async ([id, advisor]) => [
    id,
    (await advisor.complete?.(items[id], input, repository, previous[id] ?? [])) ?? items[id],
  ]);
  const [all, accompanying] = await Promise.all([
    Promise.all(completed),
    from(ADVISORS.filter(([, advisor]) => advisor.onlyAccompanies)),
  ]);
  return { ...Object.fromEntries(all), ...accompanying };
}

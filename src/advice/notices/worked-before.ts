import { minorOf } from "../../matchers/ranges.js";
import { fixedLineOf } from "../../matchers/release-line.js";
import type { Diagnosis, Notice, Version } from "../../matchers/types.js";
import { isRequest } from "../../report/templates.js";
import { callsItRegression } from "../../report/versions/worked.js";
import type { Git } from "../../source/git.js";
import { hashIn } from "../../source/revision.js";
import type { AdvisorInput } from "../advisor.js";
import { addressOf, shortened } from "../origin/find.js";
import { unlessGitFailed } from "../releases.js";
import type { Repository, Tag } from "../repository.js";

/** Tags cost a call, and the report another reading, so most reports are told apart by this. */
const MAY_SAY_SO =
  /\b(?:work(?:s|ed|ing)?|fine|ok(?:ay)?|regress|downgrad|roll(?:ed|ing)? ?back|revert|back (?:to|on)|no longer|since|start|beg[au]n|caused|broke|introduced|no (?:\w+ )?(?:problem|issue|error)|(?:not|n['’]t|never) (?:\w+ )?(?:happen|occur|reproduc|see|seen|saw|ha[vd]))/i;

/** The reporter says that an earlier release of the project worked. Another component's versions don't count. */
export async function workedBeforeNotice(input: AdvisorInput, repository: Repository): Promise<Notice | undefined> {
  const { text, diagnosis, issue } = input;
  const { component, repo } = fixedLineOf(diagnosis, repository.profile.knowledge(), text.repo);
  if (!repo || isRequest(diagnosis.type) || diagnosis.managed) return undefined;
  const lines = [text.title, text.body, ...(shortened(text).comments ?? [])].flatMap((post) => post.split("\n", 2000));
  const maySaySo = (line: string) => /\d\.\d/.test(line) && MAY_SAY_SO.test(line.slice(0, 2000));
  if (!diagnosis.workedBefore[component] && !callsItRegression(text.title) && !lines.some(maySaySo)) return undefined;

  // The Action makes a clone only when it is opened.
  const openClone = async () => (repository.profile.settings.source ? repository.git?.(repo) : undefined);
  const tags = (await repository.releases?.tags(repo)) ?? (await (await openClone())?.releases());
  const { versions, workedBefore } = tags?.length ? await readWith(tags, component, input, repository) : diagnosis;
  const [good, bad] = [workedBefore[component], versions[component]];
  if (!good?.version || !bad?.version) return undefined;

  const from = tagOf(good.version, tags, -1);
  const to = hashIn(bad) ?? (bad.before === undefined ? tagOf(bad.version, tags, 0) : undefined);
  // A number that the project has not released is something else's.
  if (tags?.length && !from) return undefined;
  const git = from && to ? await openClone() : undefined;
  const count = git && from && to ? await changesBetween(git, from, to).catch(unlessGitFailed) : undefined;
  const changes = count ? ` ${count === 1 ? "One change lies" : `${count} changes lie`} between them.` : "";
  return {
    id: "worked-before",
    text: `You say that this worked on ${good.label} ${good.version}, and doesn't on ${nameOf(bad)}.${changes}`,
    source: `${addressOf(repo, issue?.url)}/${from && to ? `compare/${from}...${to}` : "tags"}`,
  };
}

/** Without its tags, a project that has no pack can't tell its own bare numbers from any others. */
function readWith(
  tags: Tag[],
  component: string,
  { text, diagnosis }: AdvisorInput,
  { diagnose, profile }: Repository,
): Promise<Diagnosis> {
  const options = { packs: diagnosis.packs, tags: { [component]: tags.map(({ version }) => version) } };
  return diagnose({ issue: shortened(text), own: profile.own, options });
}

/** `at` picks among the releases of a bare `1.2`. Offline, a tag is taken to be spelled the usual way. */
function tagOf(version: string, tags: Tag[] | undefined, at: 0 | -1): string | undefined {
  const isLine = version === minorOf(version);
  if (!tags) return `v${version}${isLine ? ".0" : ""}`;
  return tags.filter((each) => (isLine ? minorOf(each.version) : each.version) === version).at(at)?.tag;
}

function nameOf({ version, before }: Version): string {
  return before === undefined ? `${version}` : `a commit after ${version}`;
}

/** Pull requests and direct commits, so a merged branch counts once. */
async function changesBetween(git: Git, from: string, to: string): Promise<number | undefined> {
  const [base, head] = [await git.resolve(from), await git.resolve(to)];
  if (!base || !head) return undefined;
  const commits = new Map((await git.log({ to: [head.hash], not: [base.hash] })).map((each) => [each.hash, each]));
  let count = 0;
  for (let at = commits.get(head.hash); at; at = commits.get(at.parents[0] ?? "")) count++;
  return count;
}

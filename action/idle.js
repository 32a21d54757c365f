// Decides before anything is installed, so it is plain JavaScript that imports nothing. Whatever it can't tell needs work.

/**
 * @typedef {{ login: string }} Account
 * @typedef {{ number: number, user: Account, labels: object[], created_at: string, updated_at: string, locked?: boolean, pull_request?: object }} Issue
 * @typedef {{ action: string, issue: Issue, sender: Account, label?: { name: string } }} Payload
 * @typedef {{ event: string, created_at: string, actor: Account | null, label?: { name: string } }} IssueEvent
 * @typedef {{ user: Account | null, body: string, updated_at: string }} Comment
 * @typedef {{ repo: string, identity: string, now: number, get<Data>(path: string): Promise<Data | undefined> }} GitHub
 */

const SECOND = 1000;
const MINUTE = 60 * SECOND;
/** No run takes longer: the manual's workflow stops at 15 minutes. */
const LONGEST_RUN = 20 * MINUTE;
/** An older issue gets no first comment. */
const FRESH = 7 * 24 * 60 * MINUTE;
/** The labels that come with an issue can be dated seconds after it. */
const TEMPLATE_SLACK = 3 * SECOND;
const PAGE = 100;
const SETTINGS = "contents/.github/dejabug.yml";

/** Labels that say what kind of report it is, and those that the default settings name. */
const TELLING =
  /bug|regression|feature|enhancement|proposal|clean-?up|chore|doc|flak|failing|^(?:triage|lifecycle|priority)\//i;
const LABEL_EVENTS = ["labeled", "unlabeled"];
/** Timeline events that start no run, and the opening, which has a rule of its own. */
const PASSIVE = ["opened", "subscribed", "unsubscribed", "mentioned", "referenced"];

/**
 * Why the event needs no work, or undefined if it may.
 * @param {string} name @param {Payload} payload @param {GitHub} github
 */
export async function whyIdle(name, { action, issue, sender, label }, github) {
  if (name !== "issues" && name !== "issue_comment") return undefined;
  if (issue.pull_request) return "it is a pull request";
  if (issue.locked) return "it is locked";
  // A person whose token the bot uses may write commands too.
  /** @param {Account | null} account */
  const isBot = (account) => account?.login === github.identity && github.identity.endsWith("[bot]");
  const isByBot = isBot(sender);
  const isLabel = name === "issues" && LABEL_EVENTS.includes(action);
  if (action === "deleted" || !(isLabel || isByBot)) return undefined;

  const path = `repos/${github.repo}/issues/${issue.number}`;
  /** @type {[IssueEvent[] | undefined, Comment[] | undefined, string | undefined]} */
  const [events, comments, settings] = await Promise.all([
    github.get(`${path}/events?per_page=${PAGE}`),
    github.get(`${path}/comments?per_page=${PAGE}`),
    settingsText(github),
  ]);
  if (!events || !comments || events.length === PAGE || comments.length === PAGE || settings === undefined)
    return undefined;

  /** @param {IssueEvent} event */
  const needsWork = ({ event, actor, label, created_at }) =>
    !isBot(actor) &&
    !PASSIVE.includes(event) &&
    !(event === "labeled" && cameWith(issue, actor, created_at)) &&
    !(LABEL_EVENTS.includes(event) && label && !isTelling(label.name, settings));
  if (needsWork({ event: action, actor: sender, created_at: issue.updated_at, ...(label && { label }) }))
    return undefined;

  // GitHub cancels a waiting run when the next one arrives, and then its work is this run's.
  /** @param {string} time */
  const isRecent = (time) => Date.parse(issue.updated_at) - Date.parse(time) < LONGEST_RUN;
  const recent = events.filter(({ event, created_at }) => isRecent(created_at) && !PASSIVE.includes(event));
  if (recent.some(needsWork) || comments.some(({ user, updated_at }) => !isBot(user) && isRecent(updated_at))) {
    return undefined;
  }
  const isAnswered = comments.some(({ user, body }) => isBot(user) && body.startsWith("<!-- dejabug:diagnosis "));
  // The opening's run can only have been waiting behind that of a second event.
  if (!isAnswered && isRecent(issue.created_at) && Math.max(recent.length, issue.labels.length) > 1) return undefined;
  if (!isAnswered && (await mayBeHeldBack(issue, github))) return undefined;

  if (isByBot) return "the bot caused this event";
  return isTelling(label?.name ?? "", settings) ? "the label came with the issue" : "nothing depends on this label";
}

/**
 * A template's label, which the opening's own run sees.
 * @param {Issue} issue @param {Account | null} actor @param {string} time
 */
function cameWith({ user, created_at }, actor, time) {
  return actor?.login === user.login && Date.parse(time) - Date.parse(created_at) <= TEMPLATE_SLACK;
}

/**
 * The settings aren't parsed: it is enough that they have the name, or a pattern that may stand for it.
 * @param {string} label @param {string} settings
 */
function isTelling(label, settings) {
  const name = label.toLowerCase();
  const beginnings = [...settings.matchAll(/([^\s,"'[]*)\*/g)].map(([, beginning = ""]) => beginning);
  return TELLING.test(name) || settings.includes(name) || beginnings.some((beginning) => name.includes(beginning));
}

/**
 * In lower case. Undefined for settings that are shared, or have escapes or an encoding that would hide a name.
 * @param {GitHub} github
 */
async function settingsText({ repo, get }) {
  /** @type {{ content: string } | undefined} */
  const file = await get(`repos/${repo}/${SETTINGS}`);
  if (!file) return (await get(`repos/${repo.split("/")[0]}/.github/${SETTINGS}`)) ? undefined : "";
  const text = Buffer.from(file.content, "base64")
    .toString()
    .replace(/^\s*#.*/gm, "");
  return /_extends|[\0\\\uFFFD]|\w''/.test(text) ? undefined : text.toLowerCase().replace(/\s+/g, " ");
}

/**
 * The settings have changed since the issue was opened, so they may have been broken then.
 * @param {Issue} issue @param {GitHub} github
 */
async function mayBeHeldBack({ created_at }, { repo, now, get }) {
  if (now - Date.parse(created_at) > FRESH) return false;
  /** @type {{ commit: { committer: { date: string } } }[] | undefined} */
  const commits = await get(`repos/${repo}/commits?path=.github&per_page=1`);
  return (
    commits === undefined ||
    commits.some(({ commit }) => Date.parse(commit.committer.date) + SECOND > Date.parse(created_at))
  );
}

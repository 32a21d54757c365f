import { expect, test } from "vitest";
import { whyIdle } from "../../action/idle.js";
import { SETTINGS } from "../../src/cli/init/files.js";
import { DAY, HOUR, SECOND } from "../../src/common/time.js";
import { DEFAULT_SETTINGS } from "../../src/settings/schema.js";

const NOW = Date.parse("2026-03-01T12:00:00Z");
const BOT = "helper[bot]";
const ago = (ms: number) => new Date(NOW - ms).toISOString().replace(".000", "");
const comment = (login: string, age: number, body = "Hello") => ({ user: { login }, updated_at: ago(age), body });
const labeled = (name: string, login = "maintainer", age = 0) => ({
  event: "labeled",
  label: { name },
  actor: { login },
  created_at: ago(age),
});
const ANSWER = comment(BOT, SECOND, "<!-- dejabug:diagnosis v1 e30 -->");

/** By default, a maintainer adds `area/pumps` to an issue of yesterday. */
function check({
  name = "issues",
  action = "labeled",
  label = "area/pumps",
  by = "maintainer",
  age = DAY,
  issue = {},
  events = [] as object[],
  comments = [] as object[],
  settings = SETTINGS as string | null,
  shared = undefined as string | undefined,
  changed = 30 * DAY,
}) {
  const file = (text?: string | null) => (text == null ? undefined : { content: Buffer.from(text).toString("base64") });
  const answers = {
    "acme/pumps/issues/1/events": [...events, ...(action === "labeled" ? [labeled(label, by)] : [])],
    "acme/pumps/issues/1/comments": comments,
    "acme/pumps/contents/.github/dejabug.yml": file(settings),
    "acme/.github/contents/.github/dejabug.yml": file(shared),
    "acme/pumps/commits": [{ commit: { committer: { date: ago(changed) } } }],
  };
  const payload = {
    action,
    label: { name: label },
    sender: { login: by },
    issue: { number: 1, user: { login: "reporter" }, labels: [{}], created_at: ago(age), updated_at: ago(0), ...issue },
  };
  const get = async (path: string) => answers[path.replace(/^repos\/|\?.*/g, "")];
  return whyIdle(name, payload, { repo: "acme/pumps", identity: BOT, now: NOW, get });
}

test.each([
  ["a label that nothing depends on", {}],
  ["its removal", { action: "unlabeled" }],
  ["the same without settings", { settings: null }],
  ["the same under a stale policy for other labels", { settings: "stale: [{ only-labels: waiting }]" }],
  ["the same beside another such label", { events: [labeled("area/gears", "maintainer", SECOND)] }],
  ["the same an hour after a comment", { comments: [comment("reporter", HOUR)] }],
  ["a template's only label", { label: "kind/bug", by: "reporter", age: SECOND }],
  ["the bot's own label", { label: "triage/known-cause", by: BOT, age: 30 * SECOND, comments: [ANSWER] }],
  ["the bot's own comment", { name: "issue_comment", action: "created", by: BOT, comments: [ANSWER] }],
  ["a pull request", { name: "issue_comment", action: "created", issue: { pull_request: {} } }],
  ["a locked issue", { name: "issue_comment", action: "created", issue: { locked: true } }],
])("no work: %s", async (_, event) => {
  expect(await check(event)).toEqual(expect.any(String));
});

test.each([
  ["a schedule", { name: "schedule" }],
  ["an opening", { action: "opened", by: "reporter" }],
  ["an edit", { action: "edited", by: "reporter" }],
  ["a comment", { name: "issue_comment", action: "created" }],
  ["a deleted comment", { name: "issue_comment", action: "deleted", by: BOT }],
  ["a label that says what the report is", { label: "kind/bug" }],
  ["the same from the reporter, later", { label: "kind/bug", by: "reporter" }],
  ["a label of a stale policy", { label: "Needs Info", settings: "stale:\n  - only-labels: needs\n      info" }],
  ["a label that a pattern exempts", { settings: 'stale-exempt-labels: ["area/*"]' }],
  ["an ignored label's removal", { action: "unlabeled", settings: "ignore-labels: [area/pumps]" }],
  ["any label under shared settings", { settings: null, shared: "stale: true" }],
  ["any label under extended settings", { settings: "_extends: .github" }],
  ["any label under settings in UTF-16", { settings: "s\0t\0" }],
  ["any label on a fresh issue whose settings may have been mended", { changed: HOUR }],
  ["a label that may have cancelled a comment's run", { comments: [comment("reporter", 10 * SECOND)] }],
  ["or another label's", { events: [labeled("triage/needs-information", "maintainer", SECOND)] }],
  ["or the opening's", { by: "reporter", age: SECOND, events: [labeled("kind/bug", "reporter")] }],
  ["or that, before GitHub lists the other label", { by: "reporter", age: SECOND, issue: { labels: [{}, {}] } }],
  ["an issue with more comments than a page", { comments: Array(100).fill(comment("reporter", DAY)) }],
])("work: %s", async (_, event) => {
  expect(await check(event)).toBeUndefined();
});

test.each([...Object.values(DEFAULT_SETTINGS.labels), ...DEFAULT_SETTINGS["stale-exempt-labels"]])(
  "work: the default settings' label %s",
  async (label) => {
    expect(await check({ label, settings: null })).toBeUndefined();
  },
);

import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { knowledgeOf, withOwnFiles } from "../../src/knowledge/knowledge.js";
import { checkLayer } from "../../src/matchers/check/index.js";
import { diagnose } from "../../src/matchers/diagnose.js";
import { entryFile, fenced } from "../support/knowledge.js";

const SOURCE = "https://example.com/widget";
const PACK = {
  components: { widget: { label: "Widget" }, python: { label: "Python", printed: ["runner python = <version>"] } },
  project: {
    component: "widget",
    withdrawn: [{ releases: "2.1.4", note: "It loses jobs.", source: SOURCE }],
    supported: { releases: ">=2.1.0", source: SOURCE },
  },
  asks: {
    version: { what: "The version", component: "widget" },
    log: { what: "The log", given: [{ log: "widgetd:" }] },
    job: { what: "The job", given: [{ field: { kind: "Job" } }] },
  },
  symptoms: {
    "job-hangs": { when: [{ words: ["job", "hang|stuck|not finish"] }, { log: "job is overdue" }], ask: ["job"] },
    crash: { when: [{ words: ["daemon", "crash"] }], ask: ["log"] },
  },
  needs: ["version", "log"],
};
const COMPATIBILITY = {
  component: "widget",
  source: `${SOURCE}/v<version>/requirements`,
  "only-printed": ["python"],
  releases: [{ release: ">=2.0.0", supports: { python: ">=3.10" } }],
};
const FILES = [
  { path: "pack.yml", text: stringify(PACK) },
  { path: "compatibility.yml", text: stringify(COMPATIBILITY) },
  entryFile("no-workers", {
    kind: "misconfiguration",
    likely: [{ all: [{ symptom: "job-hangs" }, { field: { "spec.workers": 0 } }] }],
  }),
  entryFile("paused-queue", {
    title: "A paused queue holds its jobs back",
    kind: "by-design",
    topic: "pause|pause window",
    likely: [{ log: "queue is inside its pause window" }],
    possible: [{ all: [{ symptom: "job-hangs" }, { words: "pause|night" }] }],
  }),
];
const load = (files = FILES) => withOwnFiles(knowledgeOf({ packs: [], entries: [] }), files).knowledge;
const knowledge = load();
const run = (body: string, options = {}) => diagnose({ title: "", labels: ["bug"], body }, knowledge, options);
const found = (body: string) => run(body).findings.map(({ entry, confidence }) => `${entry.id} ${confidence}`);
const asked = (body: string) => run(body).missing.map(({ id }) => id);

describe("a symptom", () => {
  const manifest = fenced("spec:\n  workers: 0");

  it.each(["The job is stuck.", "Jobs never finish.", fenced("widgetd: job is overdue")])("is found in %j", (said) => {
    expect(found(`${said}\n${manifest}`)).toEqual(["no-workers likely"]);
  });

  it("is no sign of any one cause", () => {
    expect(found(fenced("widgetd: job is overdue"))).toEqual([]);
    expect(found(manifest)).toEqual([]);
  });

  it("is quoted after what tells the cause apart", () => {
    expect(run(`${fenced("widgetd: job is overdue")}\n${manifest}`).findings[0].evidence[0].text).toBe("workers: 0");
  });

  it("has to be one that a pack names", () => {
    const files = [...FILES, entryFile("typo", { possible: [{ symptom: "job-hang" }] })];
    const all = load(files);
    expect(checkLayer(all.layers[0], files, all).problems).toMatchObject([
      { file: "typo.yml", message: 'there is no symptom "job-hang"; did you mean "job-hangs"?' },
    ]);
  });
});

describe("a cause is not offered", () => {
  it.each([
    "We don't use a pause window.",
    "It is not caused by the pause.",
    "I checked the pause window.",
    "The pause window is already off.",
    "I know that the pause does this.",
  ])("after %j", (remark) => {
    expect(found("The job hangs at night.")).toEqual(["paused-queue possible"]);
    expect(found(`The job hangs at night. ${remark}`)).toEqual([]);
  });

  it("unless the log shows it, or the reporter only wonders", () => {
    const log = fenced("widgetd: queue is inside its pause window");
    expect(found(`We don't use a pause window.\n${log}`)).toEqual(["paused-queue likely"]);
    expect(found("The job hangs at night. Have we ruled out the pause?")).toEqual(["paused-queue possible"]);
  });

  it("when its line is quoted as a consequence", () => {
    const log = fenced("widgetd: queue is inside its pause window");
    expect(found(`${log}\nThat is only a symptom: the clock is read in the wrong zone.`)).toEqual([]);
  });
});

describe("questions", () => {
  it("follow from the symptom, and a thin report gets the general ones", () => {
    expect(asked("The job is stuck.")).toEqual(["version", "job"]);
    expect(asked("The daemon crashes.")).toEqual(["version", "log"]);
    expect(asked("The problem is that the daemon crashes.")).toEqual(["version", "log"]);
    expect(asked("It doesn't work.")).toEqual(["version", "log"]);
  });

  it.each([
    ["the error is pasted", `The daemon crashes.\n${fenced("error: cannot open the spool")}`],
    ["the error is quoted", "The daemon crashes with `cannot open the spool folder`."],
    ["the logs show nothing", "The daemon crashes, and there is nothing in the logs."],
    ["the run succeeded", "The install completes without errors, but the colour is off."],
    ["the reporter points at the code", "The job hangs, see https://github.com/acme/widget/blob/main/queue.go#L40"],
    ["it is a how-to", "How do I keep a job from getting stuck?"],
    ["it wants something explained", "The page says that a job can hang. Could you clarify when?"],
    ["it is a wish", "The job is stuck, and it would be nice to have a way to end it."],
    ["the docs are at fault", "The link to the guide is broken."],
    ["the reporter knows why", "The job is stuck. This happens because two workers share a name."],
    ["the reporter has a way round it", "The job is stuck. As a workaround we run one worker."],
    ["only the version is missing", `The job is stuck.\n${fenced("apiVersion: v1\nkind: Job")}`],
    ["a detailed report shows no symptom", "The export writes its columns in another order than the page. ".repeat(8)],
  ])("are not asked when %s", (_, body) => expect(asked(body)).toEqual([]));
});

describe("notices", () => {
  const notices = (body: string) => run(body).notices;

  it("name a withdrawn release, and one that gets no more fixes", () => {
    expect(notices("Widget version: 2.1.4")).toEqual([
      { id: "withdrawn-release", text: "You run Widget 2.1.4. It loses jobs.", source: SOURCE },
    ]);
    expect(notices("Widget version: 2.0.3")).toMatchObject([{ id: "unsupported-release" }]);
    expect(notices("Widget version: 2.1")).toEqual([]);
  });

  it("judge only the printed version of a component that several machines have, and link the reporter's release", () => {
    expect(notices("Widget version: 2.2.1\nPython version: 3.8")).toEqual([]);
    expect(notices(`Widget version: 2.2.1\nPython version: 3.12\n${fenced("runner python = 3.9.2")}`)).toMatchObject([
      { text: expect.stringContaining("Python 3.9.2"), source: `${SOURCE}/v2.2.1/requirements` },
    ]);
  });
});

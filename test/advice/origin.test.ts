import { expect, it } from "vitest";
import { Failure } from "../../src/common/errors.js";
import { readMarker } from "../../src/triage/thread/marker.js";
import { historyWith } from "../support/advice.js";
import { TestRepository } from "../support/git.js";
import { World } from "../triage/world.js";

const ERROR = "```\nwidgetd: error: the flange came off during calibration\n```";
const REPORT = `Widget version: 2.2.0\n\n${ERROR}`;
const LINE = "The message comes from [flange.go:1]";
const EARLIER = { number: 7, title: "Calibration", url: "https://github.com/acme/widget/issues/7", strong: true };

/** With a related issue, which is a reason to comment. */
async function worldWithClone(settings?: string, related = [{ ...EARLIER, outcome: { state: "open" } }]) {
  const repository = new TestRepository();
  repository.commit("Begin", { "flange.go": 'var a = errors.New("the flange came off during calibration")\n' });
  repository.tag("v2.2.0");
  const git = await repository.open();
  return new World(settings, { history: historyWith(related), clone: async () => git });
}

it("is no reason to comment", async () => {
  const world = await worldWithClone(undefined, []);
  expect((await world.answered(REPORT)).comments).toEqual([]);
});

it("needs the reporter's version, and leaves the marker as it was without an origin", async () => {
  const world = await worldWithClone();
  const [{ body }] = (await world.answered(ERROR)).comments;
  expect(body).not.toContain(LINE);
  expect(atob(body.split(" ")[3])).not.toContain("origin");
});

it("gives way to a likely cause", async () => {
  const world = await worldWithClone();
  world.files[".github/dejabug/flange.yml"] = `title: The flange is loose\nkind: bug\ncause: A screw.\nfix: Turn it.
sources: [${EARLIER.url}]\nlikely:\n  - log: the flange came off during calibration\n`;
  const [comment] = (await world.answered(REPORT)).said("diagnosis");
  expect(comment).toContain("The flange is loose");
  expect(comment).not.toContain(LINE);
});

it("stays while the clone is missing or fails, and goes with the setting", async () => {
  const world = await worldWithClone();
  const issue = await world.answered(REPORT);
  const [{ body }] = issue.comments;
  expect(readMarker(body)).toMatchObject({ origin: [{ path: "flange.go", line: 1, ref: "v2.2.0" }] });

  for (const clone of [async () => undefined, () => Promise.reject(new Failure("git took too long"))]) {
    world.context.clone = clone;
    await world.look(issue);
    expect(issue.comments[0].body).toBe(body);
  }
  world.configure("source: false");
  await world.look(issue);
  expect(issue.comments[0].body).not.toContain(LINE);
});

it("says why /diagnose trace can't be answered, without git's own words", async () => {
  const world = await worldWithClone();
  const issue = await world.answered(REPORT);
  const trace = () => world.say(issue, "/diagnose trace", "maintainer");
  world.context.clone = async () => undefined;
  expect(await trace()).toContain("I have no clone of this repository");
  world.context.clone = () => Promise.reject(new Failure("/data/clones/1: bad object"));
  expect(await trace()).toMatch(/^(?!.*\/data\/).*git failed/s);
  world.configure("source: false");
  expect(await trace()).toContain("`source` is turned off");
});

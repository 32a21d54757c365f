import { expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/common/time.js";
import { STALE, VAGUE } from "../triage/fixtures.js";
import { MemoryGitHub } from "../triage/memory-github.js";
import { install } from "./installation.js";

it("an idle hour of 200 repositories costs at most 100 counted calls", { timeout: 300_000 }, async () => {
  const github = new MemoryGitHub();
  github.files[".github/dejabug.yml"] = "stale: true";
  github.open(VAGUE);
  github.time += DAY;
  const hour = await install(
    1,
    github,
    Array.from({ length: 200 }, (_, index) => `widget-${index}`),
  );
  await hour();
  for (const calls of [await hour(), await hour()]) expect(calls).toBeLessThanOrEqual(100);
});

it("index, sweep and catch-up together leave half of the limit, and get through", { timeout: 300_000 }, async () => {
  const github = new MemoryGitHub();
  github.hourlyLimit = 500;
  github.files[".github/dejabug.yml"] = "stale: [{ days-before-stale: 90, days-before-close: 60 }]";
  for (let count = 0; count < 300; count++) {
    const issue = github.open(VAGUE);
    issue.comment("Which version?", "maintainer");
    if (count < 200) issue.comment("The latest.");
    else if (count < 290) issue.setState("closed");
    github.time += MINUTE;
  }
  github.time += 100 * DAY;
  const hour = await install(2, github, ["widget"]);
  // As after a bulk edit whose webhooks were missed.
  for (const issue of github.issues.slice(0, 60)) issue.label("area/daemon");

  for (let count = 0; count < 6; count++) expect(await hour()).toBeLessThanOrEqual(250);
  expect(github.issues.filter(({ labels }) => labels.includes(STALE))).toEqual(github.issues.slice(290));

  github.time += 25 * HOUR;
  github.calls = [];
  await hour();
  expect(github.calls).toContain("GET /contents/.github");
  expect(github.calls.filter((call) => /issues\/\d/.test(call))).toEqual([]);
});

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { describeProblem } from "../../src/knowledge/yaml.js";
import { parseSettings } from "../../src/settings/parse.js";
import { policiesOf } from "../../src/settings/policies.js";
import { DEFAULT_SETTINGS, labelsSchema, settingsSchema } from "../../src/settings/schema.js";
import { IGNORED_OPTIONS, STALE_OPTIONS } from "../../src/settings/stale-policy.js";
import { SUBCOMMANDS } from "../../src/triage/thread/parse-commands.js";

const parse = (text: string) => parseSettings({ path: "dejabug.yml", text });
const page = (name: string) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");

it.each(["", "# nothing yet\n", "\uFEFF---\r\n", "labels:\n  # stale: old\nstale:\nmaintainers:\n"])(
  "reads %j as the defaults",
  (text) => expect(parse(text)).toEqual({ value: DEFAULT_SETTINGS }),
);

it("takes a workflow's with: block as it is", () => {
  const { value } = parse(`stale:
  - repo-token: \${{ secrets.GITHUB_TOKEN }}
    days-before-stale: '30'
    days-before-issue-close: 5
    days-before-pr-stale: -1
    only-labels: 'waiting, question'
    exempt-issue-labels: ''
    exempt-all-milestones: 'true'
    operations-per-run: 300
`);
  expect(policiesOf(value, false)).toMatchObject([
    { daysBeforeStale: 30, daysBeforeClose: 5, allLabels: ["waiting", "question"], exempt: { anyMilestone: true } },
  ]);
});

it.each([
  ["ask: true\ndryrun: true", /:2: unknown key "dryrun"; did you mean "dry-run"/],
  ["stale:\n  - days-before-stale: 3\n    only-label: a", /:3: .*did you mean "only-labels"/],
  ["stale:\n  - days-before-stale: soon", /:2: .*should be a number/],
  ["stale:\n  - close-issue-reason: duplicate", /:2: .*not_planned, completed/],
  ["stale: sometimes", /:1: .*true, false or a list/],
  ["ask: maybe", /:1: .*true or false/],
  ["dry-run:", /:1: .*true or false/],
  ["start-date: 01/02/2030", /:1: .*should be a date/],
  ["start-date: 2030-02-30", /:1: .*should be a date/],
  ["ask: true\nask: false", /:2: not valid YAML/],
  ["- ask", /:1: /],
])("names the line and the problem in %j", (text, expected) => {
  expect(parse(text).problems.map(describeProblem)).toEqual([expect.stringMatching(expected)]);
});

describe("the docs", () => {
  it.each([
    ["settings", [...Object.keys(settingsSchema.shape), ...Object.keys(labelsSchema.shape)]],
    ["stale", [...Object.keys(STALE_OPTIONS), ...IGNORED_OPTIONS]],
  ])("name every option in %s.md", (name, options) => {
    expect(options.filter((option) => !page(name).includes(`\`${option}\``))).toEqual([]);
  });

  it("name every command", () => {
    expect(SUBCOMMANDS.filter((name) => !page("commands").includes(`\`/diagnose ${name}`))).toEqual([]);
  });

  it("show only valid settings", () => {
    const examples = [...(page("settings") + page("stale")).matchAll(/```yaml\n([\s\S]*?)```/g)];
    expect(examples.length).toBeGreaterThan(3);
    for (const [, text] of examples) expect(parse(text)).not.toHaveProperty("problems");
  });
});

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dejabug, folderWith } from "../support/cli.js";
import { CHECKOUT, REPO } from "../web/fixtures.js";

const build = (cwd: string, ...args: string[]) => dejabug(["site", "--out", "out", ...args], { cwd });

test("every entry that can be offered has a page, and a later build drops only the pages of former entries", () => {
  const cwd = folderWith(CHECKOUT);
  const page = (id: string) => join(cwd, `out/entries/${id}.html`);
  expect(build(cwd, "--repo", REPO)).toMatchObject({ status: 0, stderr: "" });

  const text = readFileSync(page("ledger-sealed"), "utf8");
  expect(text).toContain("<code>tenant ledger is sealed for writing</code>");
  expect(text).not.toMatch(/sealed by an operator|<script/);
  expect(readFileSync(page("marked-up"), "utf8")).not.toMatch(/<img src=x|<img src="http|href="javascript|<\/script/);
  expect([page("turned-off"), page("aws-spot-service-linked-role")].filter(existsSync)).toEqual([]);

  rmSync(join(cwd, ".github/dejabug/marked-up.yml"));
  writeFileSync(page("by-hand"), "mine");
  expect(build(cwd).stderr).toContain("name the repository with --repo");
  expect([page("marked-up"), page("by-hand")].map(existsSync)).toEqual([false, true]);
});

test("a folder that holds another site is refused", () => {
  const cwd = folderWith({ "out/index.html": "mine" });
  expect(build(cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining("index.html is there") });
  expect(readFileSync(join(cwd, "out/index.html"), "utf8")).toBe("mine");
});

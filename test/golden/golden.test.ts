import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { diagnosisJson } from "../../src/cli/json.js";
import { play } from "./play.js";

// Each folder has a thread.yml, and what the bot makes of it. `npm run golden` writes the expected files anew.
const CASES = join(import.meta.dirname, "cases");

test.each(readdirSync(CASES))("%s", async (name) => {
  const file = (base: string) => join(CASES, name, base);
  const { diagnosis, issue, writes } = await play(parse(readFileSync(file("thread.yml"), "utf8")));
  const { comment: _, ...json } = diagnosis ? diagnosisJson(diagnosis, null) : { comment: null };

  await expect(stringify(json, { lineWidth: 0 })).toMatchFileSnapshot(file("diagnosis.yml"));
  await expect(`${issue.said().join("\n\n---\n\n")}\n`).toMatchFileSnapshot(file("comments.md"));
  await expect(stringify(writes, { lineWidth: 0 })).toMatchFileSnapshot(file("writes.yml"));
});

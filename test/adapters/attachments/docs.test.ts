import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PLACES } from "../../../src/adapters/attachments/hosts.js";
import { LIMITS } from "../../../src/adapters/attachments/limits.js";

const page = readFileSync(new URL("../../../docs/attachments.md", import.meta.url), "utf8");
const UNITS = { MB: 1024 * 1024, megapixels: 1e6, s: 1000 };

test("the manual states every limit, in order", () => {
  const stated = [...page.matchAll(/\| (\d+) ?(\w*) \|$/gm)].map(([, value, unit]) => value * (UNITS[unit] ?? 1));
  expect(stated).toEqual(Object.values(LIMITS));
});

test("the manual names every host", () => {
  expect(PLACES.map(([host]) => host).filter((host) => !page.includes(`\`${host}\``))).toEqual([]);
});

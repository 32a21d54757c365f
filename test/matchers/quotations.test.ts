import { expect, it } from "vitest";
import { diagnoser, fenced } from "../support/knowledge.js";

const run = diagnoser({
  pool: { likely: [{ log: "the pool is exhausted" }], possible: [{ words: ["pool", "not refill"] }] },
});
const quoted = (body: string) => run(body).findings[0].evidence[0].text;
const FILLER = "lorem ipsum dolores ".repeat(20);

it("a quotation has the match, and a few whole words on either side", () => {
  expect(quoted(fenced(`${FILLER}the pool is exhausted ${FILLER}`))).toBe(
    "…ipsum dolores lorem ipsum dolores the pool is exhausted lorem ipsum dolores lorem ipsum…",
  );
});

it("a short line is quoted whole", () => {
  expect(quoted(fenced("worker 3: the pool is exhausted, giving up"))).toBe(
    "worker 3: the pool is exhausted, giving up",
  );
});

it("of a long sentence, the part that matched is quoted", () => {
  expect(quoted(`${FILLER}and so the pool never refills ${FILLER}`)).toMatch(/^….{0,45}pool never refills.{0,45}…$/);
});

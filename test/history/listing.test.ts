import { expect, it } from "vitest";
import { worthListing } from "../../src/history/listing.js";

/** In a young repository, a score of 0.25 is worth a comment. */
function listed(score: number, reported = {}) {
  const matches = [{ score, issue: { number: 12, title: "The spool jams", author: "one" } }];
  return worthListing({ title: "Jobs fail", text: "", author: "other", ...reported }, { matches, bestScores: [] });
}

it.each(["As in #12.", "See https://github.com/acme/widget/issues/12"])(
  "an issue that %j cites isn't listed",
  (text) => {
    expect(listed(0.9, { text })).toEqual([]);
    expect(listed(0.9, { text: text.replace("12", "123") })).toHaveLength(1);
  },
);

it("the author's own is listed only when it is nearly the same report", () => {
  expect(listed(0.5, { author: "one" })).toEqual([]);
  expect(listed(0.9, { author: "one" })).toMatchObject([{ number: 12, strong: true }]);
});

it("a maintainer's task needs a better match", () => {
  expect(listed(0.3)).toMatchObject([{ strong: true }]);
  expect(listed(0.3, { isTask: true })).toMatchObject([{ strong: false }]);
});

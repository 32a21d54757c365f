import { expect, it } from "vitest";
import { offlineRepository } from "../../src/adapters/files/repository.js";
import { advise } from "../../src/advice/advise.js";

const tags = ["1.8.0", "1.9.0", "1.9.2", "2.0.0"].map((version) => ({ version, tag: version }));
const repository = { ...offlineRepository(), releases: { tags: async () => tags } };

it.each([
  ["It worked on 1.9.0.", "1.9.0...2.0.0"],
  ["Everything was fine with v1.9.", "1.9.2...2.0.0"],
  ["This is a regression from widget 1.8.0.", "1.8.0...2.0.0"],
  ["Downgrading to 1.9.2 fixes it.", "1.9.2...2.0.0"],
  ["We upgraded from 1.9.0 to 2.0.0. It worked before.", "1.9.0...2.0.0"],
  ["We upgraded from 1.9.0 to 2.0.0.", undefined],
  ["It works on our other cluster, with 1.9.0.", undefined],
  ["In staging it works fine on 1.9.0.", undefined],
  ["It worked with containerd 1.9.0.", undefined],
  ["It worked on 1.7.5.", undefined],
  ["Would it work if I went back to 1.9.0?", undefined],
  ["I rolled back to 1.9.0, with no luck.", undefined],
  ["It never worked on 1.9.0.", undefined],
  ["It is not a regression from 1.9.0.", undefined],
])("%s", async (sentence, range) => {
  const text = { repo: "acme/widget", title: "The daemon stops", body: `Widget version: 2.0.0\n\n${sentence}` };
  const { diagnosis } = await advise(text, repository);
  expect(diagnosis.notices.map(({ source }) => source)).toEqual(
    range ? [`https://github.com/acme/widget/compare/${range}`] : [],
  );
});

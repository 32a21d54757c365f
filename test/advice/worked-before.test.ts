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
  ["The same settings used to work with v1.8.0.", "1.8.0...2.0.0"],
  ["It worked on 1.9.", "1.9.2...2.0.0"],
  ["Now the daemon is not ready; 1.9 was fine.", "1.9.2...2.0.0"],
  ["After going from 1.9.0 to 2.0.0 the daemon no longer starts.", "1.9.0...2.0.0"],
  ["It started crashing when we upgraded from 1.9.0 to 2.0.0.", "1.9.0...2.0.0"],
  ["Nothing is wound since we upgraded from 1.9.0 to 2.0.0.", "1.9.0...2.0.0"],
  ["Upgrading from 1.9.0 to 2.0.0 caused a flood of conflicts.", "1.9.0...2.0.0"],
  ["We upgraded from 1.9.0 to 2.0.0.", undefined],
  ["We started upgrading from 1.9.0 to 2.0.0, and the upgrade hangs.", undefined],
  ["Moving from 1.9.0 to 2.0.0, we dropped a flag that is no longer supported.", undefined],
  ["I am not sure whether upgrading from 1.9.0 to 2.0.0 caused it.", undefined],
  ["Upgrading containerd from 1.8.0 to 1.9.0 caused it.", undefined],
  ["It used to work with containerd 1.9.0.", undefined],
  ["With containerd, 1.9 works.", undefined],
  ["It works on our other cluster, with 1.9.0.", undefined],
  ["In staging it works fine on 1.9.0.", undefined],
  ["It worked with containerd 1.9.0.", undefined],
  ["It worked on 1.7.5.", undefined],
  ["Would it work if I went back to 1.9.0?", undefined],
  ["I rolled back to 1.9.0, with no luck.", undefined],
  ["It used to work with 1.9.0. When I downgraded again, it still didn't work.", undefined],
  ["It worked on 1.9.0. Yes, 1.9 was fine.", "1.9.0...2.0.0"],
  ["It never worked on 1.9.0.", undefined],
  ["It is not a regression from 1.9.0.", undefined],
])("%s", async (sentence, range) => {
  const text = { repo: "acme/widget", title: "The daemon stops", body: `Widget version: 2.0.0\n\n${sentence}` };
  const { diagnosis } = await advise(text, repository);
  expect(diagnosis.notices.map(({ source }) => source)).toEqual(
    range ? [`https://github.com/acme/widget/compare/${range}`] : [],
  );
});

it.each([
  ["Regression in the winding order", 1],
  ["The regression tests hang", 0],
  ["The winding order is wrong", 0],
])("under the title %j, an upgrade gives %d notices", async (title, count) => {
  const body = "Widget version: 2.0.0\n\nWe saw this when moving from 1.9.0 to 2.0.0.";
  expect((await advise({ repo: "acme/widget", title, body }, repository)).diagnosis.notices).toHaveLength(count);
});

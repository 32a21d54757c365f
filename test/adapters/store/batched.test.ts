import { expect, it } from "vitest";
import { batched } from "../../../src/adapters/store/batched.js";

it("joins the calls that come during a flush, and fails only those of the flush that failed", async () => {
  const flushes: number[][] = [];
  let during: Promise<PromiseSettledResult<void>[]> | undefined;
  const add = batched(async (items: number[]) => {
    flushes.push(items);
    if (items.includes(1)) during = Promise.allSettled([add([2]), add([3, 4])]);
    if (items.includes(2)) throw new Error("refused");
  });

  await add([1]);
  expect((await during)?.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  await add([5]);
  expect(flushes).toEqual([[1], [2, 3, 4], [5]]);
});

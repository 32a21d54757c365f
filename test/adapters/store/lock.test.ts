import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { lockFolder } from "../../../src/adapters/store/embedded/lock.js";

const scratch = await mkdtemp(join(tmpdir(), "dejabug-"));
afterAll(() => rm(scratch, { recursive: true }));

it.each(["near", "deep/".repeat(30)])("admits one holder at a time to %s", async (name) => {
  const folder = join(scratch, name);
  const lock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow("in use by another dejabug process");
  expect(lock.isHeld()).toBe(true);
  await lock.release();
  await (await lockFolder(folder)).release();
});

it("never admits two that start together", async () => {
  const tries = await Promise.allSettled(Array.from({ length: 5 }, () => lockFolder(join(scratch, "race"))));
  const locks = tries.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  expect(locks.length).toBeLessThanOrEqual(1);
  await locks[0]?.release();
});

it("names a DATA_DIR that isn't a folder", async () => {
  await writeFile(join(scratch, "file"), "");
  await expect(lockFolder(join(scratch, "file"))).rejects.toThrow(/can't use .*file as DATA_DIR/);
});

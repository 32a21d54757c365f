import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
// The process that it starts has no TypeScript loader, so this tests the build.
import { unpackIsolated } from "../../../dist/adapters/attachments/unpack-isolated.js";
import { Failure } from "../../../dist/common/errors.js";
import { screenshot } from "../../support/terminal.js";

const LOG = "the kubelet has stopped\n";

test("reads files and screenshots in other processes, more of them than run at once", async () => {
  const files = [Buffer.from(LOG), gzipSync(LOG), await screenshot(LOG, "dark")];
  const read = await Promise.all(files.map((bytes) => unpackIsolated("file", bytes)));
  expect(read.map(({ files }) => files[0].text)).toEqual([LOG, LOG, LOG]);
});

test("passes on the reason why a file can't be read", async () => {
  await expect(unpackIsolated("core", Buffer.alloc(400))).rejects.toStrictEqual(new Failure("binary data, not text"));
});

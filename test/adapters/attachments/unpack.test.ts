import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { createTar } from "nanotar";
import { expect, test } from "vitest";
import { LIMITS } from "../../../src/adapters/attachments/limits.js";
import { unpack } from "../../../src/adapters/attachments/unpack.js";
import { Failure } from "../../../src/common/errors.js";
import { zip } from "./archives.js";

const LOG = "kubelet failed\n";
const filler = (share: number) => Buffer.alloc(Math.ceil(LIMITS.bytes * share), "a");

test("goes by content, not by name", async () => {
  expect(await unpack("a.zip", Buffer.from(LOG))).toEqual({ files: [{ name: "a.zip", text: LOG }], unread: [] });
  expect((await unpack("a.txt", gzipSync(LOG))).files).toEqual([{ name: "a.txt", text: LOG }]);
});

test("reads what there is of a gzip file that was cut off", async () => {
  expect((await unpack("a.gz", gzipSync(LOG).subarray(0, -8))).files[0].text).toBe(LOG);
});

test("reads a zip file's members, and names those that it can't", async () => {
  const bytes = zip({
    "node/": "",
    "node/kubelet.log": Buffer.from(`\uFEFF${LOG}`, "utf16le"),
    "node/kubelet.log.1.gz": gzipSync("older\n"),
    "__MACOSX/node/._kubelet.log": Buffer.alloc(40),
    core: Buffer.alloc(400),
  });
  expect(await unpack("logs.zip", bytes)).toEqual({
    files: [
      { name: "logs.zip/node/kubelet.log", text: LOG },
      { name: "logs.zip/node/kubelet.log.1.gz", text: "older\n" },
    ],
    unread: ["logs.zip/core (binary data, not text)"],
  });
});

test("counts the bytes of a compressed tar file once", async () => {
  const tar = createTar([
    { name: "./a.log", data: LOG },
    { name: "big.log", data: filler(0.7) },
  ]);
  const { files, unread } = await unpack("logs.tgz", gzipSync(tar));
  expect([files.map((file) => file.name), unread]).toEqual([["logs.tgz/a.log", "logs.tgz/big.log"], []]);
});

test("shares one allowance among the members, and still reads the small ones", async () => {
  const { files, unread } = await unpack("z", zip({ a: filler(0.6), "b.gz": gzipSync(filler(0.6)), c: LOG }));
  expect(files.map((file) => file.name)).toEqual(["z/a", "z/c"]);
  expect(unread).toEqual(["z/b.gz (larger than 25 MB when unpacked)"]);
});

test("stops after the most members", async () => {
  const members = Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`${index}.log`, LOG]));
  const { files, unread } = await unpack("z", zip(members));
  expect([files.length, unread]).toEqual([100, ["z/… (more than 100 files)"]]);
});

test.each([
  ["damaged zip data", () => zip({ a: filler(0.1) }, { size: 10 })],
  ["larger than 25 MB when unpacked", () => zip({ a: LOG }, { size: LIMITS.bytes + 1 })],
  ["encrypted", () => zip({ a: LOG.repeat(9) }, { encrypted: true })],
])("leaves out a member: %s", async (reason, bytes) => {
  expect(await unpack("z", bytes())).toEqual({ files: [], unread: [`z/a (${reason})`] });
});

test.each([
  ["larger than 25 MB", () => filler(1.01)],
  ["larger than 25 MB when unpacked", () => gzipSync(filler(1.01))],
  ["archives nested too deeply", () => gzipSync(gzipSync(gzipSync(gzipSync(LOG))))],
  ["damaged gzip data", () => Buffer.from("\x1f\x8bnot really gzip", "latin1")],
  ["damaged zip data", () => zip({ a: LOG }).subarray(0, 40)],
  ["damaged image", () => Buffer.from("\x89PNG and no more", "latin1")],
])("refuses a file: %s", async (reason, bytes) => {
  await expect(unpack("f", bytes())).rejects.toThrow(new Failure(reason));
});

test("a damaged archive is read or refused, and never crashes", async () => {
  const archives = [zip({ a: LOG, b: LOG }), gzipSync(LOG), createTar([{ name: "a", data: LOG }])];
  const property = fc.asyncProperty(fc.constantFrom(...archives), fc.nat(200), fc.nat(255), async (whole, at, byte) => {
    const result = await unpack("f", Uint8Array.from(whole).with(at % whole.length, byte)).catch((error) => error);
    return result instanceof Failure || Array.isArray(result.files);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

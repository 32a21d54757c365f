import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "../../../src/adapters/files/decode.js";
import { Failure } from "../../../src/common/errors.js";
import { diagnoser, fenced } from "../../support/knowledge.js";

const TEXT = "kubelet: “café” didn’t start – exit 1\r\n";
const utf16 = (text: string) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE with a mark", utf16(`\uFEFF${TEXT}`)],
  ["UTF-16BE with a mark", utf16(`\uFEFF${TEXT}`).swap16()],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

const REPORT = `My node didn’t join the café cluster.\r\n\r\n${fenced("error:\u00A0lease “alpha” is held by a dead process")}`;
const ASCII = REPORT.replace("’", "'").replace(/[^ -~\r\n]/g, " ");
const WINDOWS_1252 = { "’": "\x92", "“": "\x93", "”": "\x94" };

test.each([
  ["UTF-16LE without a mark", utf16(ASCII)],
  ["UTF-16BE without a mark", utf16(ASCII).swap16()],
  [
    "Windows-1252",
    Buffer.from(
      REPORT.replace(/[’“”]/g, (mark) => WINDOWS_1252[mark]),
      "latin1",
    ),
  ],
])("%s gives the same findings as UTF-8", (_, bytes) => {
  const diagnose = diagnoser({
    lease: { possible: [{ log: 'error: lease "alpha" is held by a dead process' }] },
    join: { possible: [{ words: ["node", "not join"] }] },
  });
  expect(diagnose(decodeText(bytes)).findings.map(({ entry }) => entry.id)).toEqual(["lease", "join"]);
});

test("keeps UTF-8 that was cut in the middle of a character", () => {
  expect(decodeText(Buffer.from("│ failed │").subarray(0, -1))).toBe("│ failed \uFFFD");
});

test("keeps terminal colours, and drops a stray zero byte", () => {
  const log = "\x1b[31mfailed\x1b[0m\n".repeat(10);
  expect(decodeText(Buffer.from(`${log}\0`))).toBe(log);
});

test("reads nothing as nothing", () => {
  expect(decodeText(new Uint8Array())).toBe("");
});

test.each([
  ["zeros", Buffer.alloc(4096)],
  ["every byte", Uint8Array.from({ length: 4096 }, (_, index) => index * 7)],
  ["compressed data", gzipSync(TEXT)],
])("refuses %s", (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow(new Failure("binary data, not text"));
});

test("returns any printable UTF-8 as it is", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), (text) => decodeText(Buffer.from(text)) === text);
  fc.assert(property, { seed: 1 });
});

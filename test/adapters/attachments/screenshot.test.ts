import sharp from "sharp";
import { afterEach, expect, test, vi } from "vitest";
import { unpack } from "../../../src/adapters/attachments/unpack.js";
import { Failure } from "../../../src/common/errors.js";
import { screenshot } from "../../support/terminal.js";
import { zip } from "./archives.js";

const LOG = "Starting the kubelet\nerror: failed to parse the configuration file\n";
const blank = (width: number, height: number) => sharp({ create: { width, height, channels: 3, background: "white" } });

afterEach(() => vi.doUnmock("tesseract.js"));

test.each([
  ["light", "png"],
  ["dark", "png"],
  ["dark", "jpeg"],
  ["dark", "webp"],
  ["light", "gif"],
])("reads a %s terminal from a %s file", async (theme, format) => {
  const image = await sharp(await screenshot(LOG, theme))
    .toFormat(format)
    .toBuffer();
  expect(await unpack("shot", image)).toEqual({ files: [{ name: "shot", text: LOG, screenshot: true }], unread: [] });
});

test.each([
  ["a transparent margin", "#0000"],
  ["a light page", "white"],
])("reads a dark terminal within %s", async (_, background) => {
  const image = await sharp(await screenshot(LOG, "dark"))
    .extend({ top: 120, bottom: 120, left: 60, right: 60, background })
    .toBuffer();
  expect((await unpack("shot", image)).files[0].text).toContain(LOG);
});

test("finds no text in an empty image", async () => {
  expect((await unpack("shot", await blank(1, 1).png().toBuffer())).files[0].text).toBe("");
});

test("refuses an image with too many pixels", async () => {
  const image = await blank(5001, 5000).png().toBuffer();
  await expect(unpack("shot", image)).rejects.toThrow(new Failure("more than 25 megapixels"));
});

test("reads only so many images from an archive", async () => {
  const image = await screenshot(LOG, "light");
  const { files, unread } = await unpack("z", zip({ a: image, b: image, c: image, d: image, e: image, log: LOG }));
  expect(files.map(({ name }) => name)).toEqual(["z/a", "z/b", "z/c", "z/d", "z/log"]);
  expect(unread).toEqual(["z/e (more than 4 images)"]);
});

test("without the optional dependencies, says so and still reads the rest", async () => {
  vi.doMock("tesseract.js", () => Promise.reject(new Error("not installed")));
  expect(await unpack("z", zip({ shot: await screenshot(LOG, "light"), log: LOG }))).toEqual({
    files: [{ name: "z/log", text: LOG }],
    unread: ["z/shot (reading images needs dejabug's optional dependencies, which are not installed)"],
  });
});

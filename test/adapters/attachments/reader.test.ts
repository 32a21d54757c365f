import { gzipSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../../src/adapters/attachments/limits.js";
import { createAttachmentReader } from "../../../src/adapters/attachments/reader.js";
import { unpack } from "../../../src/adapters/attachments/unpack.js";

const REPO = { owner: "acme", repo: "infra" };
const ID = "0123456789abcdef0123456789abcdef";
const GIST = `https://gist.github.com/reporter/${ID}`;
const LISTING = `https://api.github.com/gists/${ID}`;
const RAW = `https://gist.githubusercontent.com/reporter/${ID}/raw`;
const file = (name: string) => `https://github.com/user-attachments/files/1/${name}`;
const image = (id: number) => `https://github.com/user-attachments/assets/${id}`;

/** Answers come from `hosted`: a body, or a status. No connection is ever opened. */
function setUp(hosted: Record<string, string | Uint8Array | number>, options = {}) {
  const transport = vi.fn(async (url: URL) => {
    const answer = hosted[url.href] ?? 404;
    return typeof answer === "number" ? new Response(null, { status: answer }) : new Response(answer);
  });
  const reader = createAttachmentReader({ transport, unpack, ...options });
  const read = (body: string, comments: string[] = [], repo = REPO) => reader(repo, { title: "", body, comments });
  return { transport, read };
}

afterEach(() => vi.useRealTimers());

test("reads what it can, and says why it left the rest", async () => {
  const { read } = setUp({ [file("a.log")]: "one", [file("b.gz")]: gzipSync("two") });
  expect(await read(`${file("a.log")} ${file("private.log")}`, [file("b.gz"), file("c.pdf")])).toEqual({
    files: [
      { name: "a.log", text: "one" },
      { name: "b.gz", text: "two", comment: 0 },
    ],
    unread: ["private.log (not public, or deleted)", "c.pdf (not a log)"],
    incomplete: false,
  });
});

test("fetches and reads a file once for each repository, also when asked twice at once", async () => {
  const unpacker = vi.fn(unpack);
  const { read, transport } = setUp({ [image(1)]: "text" }, { unpack: unpacker });
  await Promise.all([read(image(1)), read(image(1))]);
  const edited = await read(`${image(2)} ${image(1)}`);
  expect(edited.files).toEqual([{ name: "image 2", text: "text" }]);
  expect([transport.mock.calls.length, unpacker.mock.calls.length]).toEqual([2, 1]);

  await read(image(1), [], { owner: "acme", repo: "other" });
  expect(transport).toHaveBeenCalledTimes(3);
});

test("marks a passing failure, and tries again later", async () => {
  const hosted = { [file("a.log")]: 502 };
  const { read } = setUp(hosted);
  expect(await read(file("a.log"))).toEqual({ files: [], unread: ["a.log (GitHub was busy)"], incomplete: true });

  hosted[file("a.log")] = "one";
  const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 60_000);
  await vi.waitFor(async () => expect((await read(file("a.log"))).files).toHaveLength(1), 10_000);
  later.mockRestore();
});

test("answers without a slow file, and has it the next time", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  let finish: () => void;
  const slow = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const { read, transport } = setUp(
    { [file("a.log")]: "one" },
    { unpack: (...all) => slow.then(() => unpack(...all)) },
  );
  const first = read(file("a.log"));
  await vi.advanceTimersByTimeAsync(LIMITS.waitMs);
  expect(await first).toEqual({ files: [], unread: ["a.log (not ready in time)"], incomplete: true });

  finish();
  expect((await read(file("a.log"))).files).toEqual([{ name: "a.log", text: "one" }]);
  expect(transport).toHaveBeenCalledOnce();
});

test("follows only so many links: text first, then the latest images", async () => {
  const logs = Array.from({ length: 8 }, (_, index) => file(`${index}.log`));
  const images = [1, 2, 3, 4, 5].map(image);
  const { read, transport } = setUp({});
  const { unread } = await read([...logs, ...images].join("\n"));
  expect(transport.mock.calls.map(([url]) => url.href)).toEqual([...logs, image(4), image(5)]);
  expect(unread.at(-1)).toBe("3 more (too many links)");
});

test("keeps one issue's text within the limit", async () => {
  const large = "a".repeat(LIMITS.bytes * 0.6);
  const { read } = setUp({ [file("a")]: large, [file("b")]: large, [file("c")]: "small" });
  const { files, unread } = await read(["a", "b", "c"].map(file).join(" "));
  expect([files.map(({ name }) => name), unread]).toEqual([["a", "c"], ["b (too much text in all)"]]);
});

test("reads every file of a gist, and fetches those that the listing cuts off", async () => {
  const files = {
    "hosts.yml": { size: 4, content: "all:", raw_url: `${RAW}/hosts.yml` },
    "run.log": { size: 9, content: "fat", truncated: true, raw_url: `${RAW}/run.log` },
    "moved.log": { size: 9, truncated: true, raw_url: "https://example.test/moved.log" },
  };
  const { read } = setUp({ [LISTING]: JSON.stringify({ files }), [`${RAW}/run.log`]: "fatal: no" });
  expect(await read(GIST)).toEqual({
    files: [
      { name: "gist/hosts.yml", text: "all:" },
      { name: "gist/run.log", text: "fatal: no" },
    ],
    unread: ["gist/moved.log (not on GitHub's file hosts)"],
    incomplete: false,
  });
});

test("falls back to a gist's first file when the API's anonymous quota is used up", async () => {
  expect(await setUp({ [LISTING]: 429, [RAW]: "fatal: no" }).read(GIST)).toEqual({
    files: [{ name: "gist", text: "fatal: no" }],
    unread: ["gist/… (GitHub was busy)"],
    incomplete: true,
  });
  expect(await setUp({ [LISTING]: 429 }).read(GIST)).toMatchObject({ files: [], incomplete: true });
});

test.each(["https://github.example.test/api/v3", "http://127.0.0.1:4000"])("fetches nothing for %s", async (apiUrl) => {
  const { read, transport } = setUp({}, { apiUrl });
  expect((await read(file("a.log"))).unread).toEqual(["a.log (files are fetched only for repositories on github.com)"]);
  expect(transport).not.toHaveBeenCalled();
});

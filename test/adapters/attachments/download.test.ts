import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { download, Unavailable } from "../../../src/adapters/attachments/download.js";
import { LIMITS } from "../../../src/adapters/attachments/limits.js";
import { Failure } from "../../../src/common/errors.js";

const FILE = new URL("https://github.com/user-attachments/files/1/a.log");
const SIGNED = "https://objects.githubusercontent.com/signed?key=1";

/** A transport that takes every request to a server on loopback, whichever host it names. */
async function through(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return (url: URL, init: RequestInit) => fetch(`http://127.0.0.1:${port}${url.pathname}`, init);
}

const redirectTo = (location: string) => vi.fn(async () => new Response(null, { status: 302, headers: { location } }));

afterEach(() => vi.useRealTimers());

test("follows GitHub's redirect, with no credentials and no cookies", async () => {
  const headers = [];
  const transport = await through((request, response) => {
    headers.push(...Object.keys(request.headers));
    if (request.url === "/signed") response.end("the log");
    else response.writeHead(302, { location: SIGNED, "set-cookie": "session=1" }).end();
  });
  expect(String(await download(FILE, transport))).toBe("the log");
  expect(headers.filter((name) => ["user-agent", "authorization", "cookie"].includes(name))).toEqual([
    "user-agent",
    "user-agent",
  ]);
});

test.each([
  "https://example.test/a.log",
  "http://objects.githubusercontent.com/a",
  "https://objects.githubusercontent.com:8443/a",
  "https://objects.githubusercontent.com.example.test/a",
  "https://user:secret@objects.githubusercontent.com/a",
  "https://another-bucket.s3.amazonaws.com/a",
  "https://api.github.com/user",
  "//example.test/a",
  "/settings/profile",
  "data:text/plain,a",
])("refuses %s before connecting, as a link and as a redirect", async (address) => {
  const transport = redirectTo(address);
  const refusal = new Failure("not on GitHub's file hosts");
  await expect(download(new URL(address, FILE), transport)).rejects.toThrow(refusal);
  expect(transport).not.toHaveBeenCalled();
  await expect(download(FILE, transport)).rejects.toThrow(refusal);
  expect(transport).toHaveBeenCalledOnce();
});

test("gives up on a loop of redirects", async () => {
  const transport = redirectTo(SIGNED);
  await expect(download(FILE, transport)).rejects.toThrow("too many redirects");
  expect(transport).toHaveBeenCalledTimes(LIMITS.redirects + 1);
});

test.each([
  [{ status: 404 }, new Failure("not public, or deleted")],
  [{ status: 302, headers: { location: "/login?return_to=a" } }, new Failure("not public, or deleted")],
  [{ status: 503 }, new Unavailable("GitHub was busy")],
  [{ status: 403, headers: { "x-ratelimit-remaining": "0" } }, new Unavailable("GitHub was busy")],
  [{ headers: { "content-type": "video/mp4" } }, new Failure("a video")],
  [{ headers: { "content-length": String(LIMITS.bytes + 1) } }, new Failure("larger than 25 MB")],
])("explains the answer %j", async (answer, failure) => {
  await expect(download(FILE, async () => new Response(null, answer))).rejects.toStrictEqual(failure);
});

test("hangs up on a body without end", async () => {
  let closed: Promise<unknown>;
  const transport = await through((_, response) => {
    const write = () => response.write(Buffer.alloc(1 << 20));
    closed = once(response.on("drain", write), "close");
    write();
  });
  await expect(download(FILE, transport)).rejects.toThrow("larger than 25 MB");
  await closed;
});

test("takes a broken connection as a passing failure, not as a short file", async () => {
  const transport = await through((_, response) => response.write("half", () => response.destroy()));
  await expect(download(FILE, transport)).rejects.toStrictEqual(new Unavailable("the download failed"));
});

test.each([
  ["a host that doesn't answer", LIMITS.answerMs, (never) => never],
  ["a body that stalls", LIMITS.downloadMs, async (never) => new Response(new ReadableStream({ pull: () => never }))],
])("stops waiting for %s", async (_, ms, answer) => {
  vi.useFakeTimers();
  const settled = vi.fn();
  const transport = (_url, { signal }) => answer(new Promise((_, reject) => signal.addEventListener("abort", reject)));
  download(FILE, transport).catch(settled);
  await vi.advanceTimersByTimeAsync(ms - 1);
  expect(settled).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(settled).toHaveBeenCalledWith(new Unavailable("the download took too long"));
});

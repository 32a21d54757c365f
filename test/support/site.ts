import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";

const BASE = "/some/path/";
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves a folder on loopback much as GitHub Pages does: below a path, gzipped, and with no security header. */
export async function serveSite(folder: string) {
  const requests: { path: string; bytes: number }[] = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path.slice(BASE.length));
    const body = path.startsWith(BASE) ? await readFile(file).then(gzipSync, () => undefined) : undefined;
    requests.push({ path, bytes: body?.length ?? 0 });
    if (body)
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain", "content-encoding": "gzip" });
    else response.writeHead(404);
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`;
  return { url, requests, close: () => server.close().closeAllConnections() };
}

/** Through the real clipboard. The page's context needs the permission `clipboard-write`. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.focus("#text");
  await page.keyboard.press("ControlOrMeta+V");
}

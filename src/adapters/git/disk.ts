import { lstat, readdir, rm } from "node:fs/promises";
import { join } from "node:path";

export const MB = 2 ** 20;

/** Git may be at work in it, so a file that is gone counts as empty. */
export async function bytesIn(path: string): Promise<number> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  const sizes = await Promise.all((await namesIn(path)).map((name) => bytesIn(join(path, name))));
  return sizes.reduce((sum, size) => sum + size, 0);
}

export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { Failure } from "../../../common/errors.js";
import { unusable } from "./disk.js";

// The lock is a Unix socket in the folder. The kernel stops answering on it when its process dies, however that
// happens, and it means the same in every container that shares the volume, which a process id would not.
const LOCK_FILE = /^lock-[0-9a-f]{8}\.sock$/;
const LONGEST_SOCKET_PATH = 100;

export interface FolderLock {
  /** Other processes reach the holder here. */
  server: Server;
  /** False once somebody has deleted the folder. */
  isHeld(): boolean;
  release(): Promise<void>;
}

export async function lockFolder(folder: string): Promise<FolderLock> {
  const name = `lock-${randomBytes(4).toString("hex")}.sock`;
  const path = join(folder, name);
  const server = createServer({ allowHalfOpen: true }, (socket) => socket.on("error", () => {}));
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await withShortPath(path, (short) => once(server.listen(short), "listening"));
  } catch (error) {
    throw unusable(folder, error);
  }

  async function release(): Promise<void> {
    server.close();
    await rm(path, { force: true });
  }

  // Announce first, look second: of two processes that start together, at least one sees the other.
  const holder = await connectToHolder(folder, name).catch(async (error) => {
    await release();
    throw unusable(folder, error);
  });
  if (holder) {
    holder.destroy();
    await release();
    throw new Failure(
      `${folder} is in use by another dejabug process: stop that one, choose another DATA_DIR, or set DATABASE_URL to run replicas`,
    );
  }
  return { server, isHeld: () => existsSync(path), release };
}

/** Undefined if no process holds the folder. Clears away what killed ones left. */
export async function connectToHolder(folder: string, ownName?: string): Promise<Socket | undefined> {
  const names = (await readdir(folder)).filter((name) => LOCK_FILE.test(name) && name !== ownName);
  for (const path of names.map((name) => join(folder, name))) {
    const socket = await withShortPath(path, tryConnect);
    if (socket) return socket;
    await rm(path, { force: true });
  }
  return undefined;
}

function tryConnect(path: string): Promise<Socket | undefined> {
  return new Promise((done, fail) => {
    const socket = connect(path, () => done(socket));
    socket.on("error", (error: NodeJS.ErrnoException) =>
      ["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(error.code ?? "") ? done(undefined) : fail(error),
    );
  });
}

/** A socket's address has a small limit, so a deep folder is reached through a link. */
async function withShortPath<T>(path: string, use: (short: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(path) <= LONGEST_SOCKET_PATH) return use(path);
  const scratch = await mkdtemp(join(tmpdir(), "dejabug-"));
  try {
    await symlink(resolve(dirname(path)), join(scratch, "data"));
    return await use(join(scratch, "data", basename(path)));
  } finally {
    await rm(scratch, { recursive: true });
  }
}

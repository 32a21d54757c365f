import { exec } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { NOT_INSTALLED } from "../adapters/attachments/screenshot.js";
import type { Unpacker } from "../adapters/attachments/unpack.js";
import { unpackIsolated } from "../adapters/attachments/unpack-isolated.js";
import { messageOf } from "../common/errors.js";
import { MINUTE } from "../common/time.js";
import type { Context } from "../workflows/context.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Unlike `npm ci`, this keeps to the lockfile without first removing what is running. */
const INSTALL =
  "npm install --workspace action/screenshots --no-save --ignore-scripts --prefer-offline --no-audit --no-fund";

/** What reads screenshots is larger than all the rest, so it is installed when a run first meets an image. */
export function unpackOnDemand({ log }: Pick<Context, "log">): Unpacker {
  let installed: Promise<unknown> | undefined;
  function install(): Promise<unknown> {
    const { GITHUB_TOKEN: _, ...env } = process.env;
    return promisify(exec)(INSTALL, { cwd: ROOT, env, timeout: MINUTE }).catch((error: unknown) => {
      log.warn({ problem: messageOf(error) }, "couldn't install what reads screenshots");
      throw error;
    });
  }

  return async (name, bytes) => {
    // A file that arrives meanwhile would find half of the packages.
    await installed?.catch(() => {});
    try {
      const unpacked = await unpackIsolated(name, bytes);
      if (!unpacked.unread.some((reason) => reason.includes(NOT_INSTALLED))) return unpacked;
    } catch (error) {
      if (messageOf(error) !== NOT_INSTALLED) throw error;
    }
    installed ??= install();
    await installed;
    return unpackIsolated(name, bytes);
  };
}

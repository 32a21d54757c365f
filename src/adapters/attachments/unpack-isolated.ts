import { fork } from "node:child_process";
import pLimit from "p-limit";
import { Failure } from "../../common/errors.js";
import { LIMITS } from "./limits.js";
import type { Unpacked } from "./unpack.js";

export interface UnpackRequest {
  name: string;
  bytes: Uint8Array;
}

export type UnpackReply = { unpacked: Unpacked } | { failure: string };

/** Recognising text takes a core and some 200 MB. */
const inTurn = pLimit(2);

/**
 * `unpack` in a process of its own, which unlike a thread has none of our secrets in its environment, can be stopped in
 * the middle of native code, and gives its memory back.
 */
export function unpackIsolated(name: string, bytes: Uint8Array): Promise<Unpacked> {
  return inTurn(
    () =>
      new Promise<Unpacked>((resolve, reject) => {
        const child = fork(new URL("./unpack-process.js", import.meta.url), {
          env: {},
          execArgv: [],
          stdio: ["ignore", "ignore", "ignore", "ipc"],
          serialization: "advanced",
          timeout: LIMITS.unpackMs,
          killSignal: "SIGKILL",
        });
        child.once("message", (reply: UnpackReply) => {
          if ("unpacked" in reply) resolve(reply.unpacked);
          else reject(new Failure(reply.failure));
          child.kill("SIGKILL");
        });
        child.on("error", reject);
        child.once("close", (code, signal) => {
          reject(child.killed ? new Failure("reading it took too long") : new Error(`exit ${signal ?? code}`));
        });
        child.send({ name, bytes } satisfies UnpackRequest);
      }),
  );
}

import { Failure } from "../../common/errors.js";
import { unpack } from "./unpack.js";
import type { UnpackReply, UnpackRequest } from "./unpack-isolated.js";

process.on("message", async ({ name, bytes }: UnpackRequest) => {
  try {
    process.send?.({ unpacked: await unpack(name, bytes) } satisfies UnpackReply);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    process.send?.({ failure: error.message } satisfies UnpackReply);
  }
});

process.once("disconnect", () => process.exit());

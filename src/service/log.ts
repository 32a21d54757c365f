import { type DestinationStream, destination, type Logger, pino } from "pino";
import { statusOf } from "../adapters/github/errors.js";
import { messageOf } from "../common/errors.js";
import { redact } from "../common/redact.js";

export function createLog(level: string, stream: DestinationStream = destination({ fd: 2, sync: true })): Logger {
  return pino({ level, serializers: { err: describeError } }, stream);
}

/** pino would write all of an error's fields, and those hold the comment that was sent or the webhook that came. */
function describeError(error: unknown) {
  const frames = error instanceof Error ? error.stack?.split("\n").filter((line) => line.startsWith("    at ")) : [];
  const status = statusOf(error);
  return { message: safeMessage(error), status, stack: status ? undefined : frames?.join("\n") };
}

export function safeMessage(error: unknown): string {
  return redact(messageOf(error).slice(0, 500));
}

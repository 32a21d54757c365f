import type { IncomingMessage } from "node:http";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import type { Probot } from "probot";
import { ZodError, z } from "zod";
import type { Metrics } from "./metrics.js";
import type { HttpReply, Route } from "./routes.js";

export const WEBHOOK_PATH = "/api/github/webhooks";

/** GitHub sends nothing larger. */
const MAX_BYTES = 25 * 1024 * 1024;
/** GitHub hangs up after ten seconds. */
const DEADLINE_MS = 8000;

const ANSWERS = {
  accepted: { status: 200, body: "ok" },
  invalid: { status: 400, body: "not a webhook, or its signature doesn't match" },
  "too-large": { status: 413, body: "larger than 25 MB" },
  failed: { status: 503, body: "unavailable" },
} satisfies Record<string, HttpReply>;

const headersSchema = z.object({
  "x-github-delivery": z.string().max(100),
  "x-github-event": z.string().regex(/^[a-z0-9_]{1,60}$/),
  "x-hub-signature-256": z.string().min(1),
});

/** In place of Probot's middleware, which buffers any body, shows errors' messages, and says 202 when it runs out of time. */
export function webhookRoute(
  probot: Probot,
  metrics: Pick<Metrics, "deliveries">,
  log: Logger,
  onMissed: () => void,
): Route {
  function answer(result: keyof typeof ANSWERS, event = "unverified"): HttpReply {
    metrics.deliveries.inc({ event, result });
    return ANSWERS[result];
  }

  function refuse(result: "invalid" | "too-large", reason: string, delivery?: string): HttpReply {
    log.warn({ delivery, reason }, "refused a delivery");
    return answer(result);
  }

  return async (request) => {
    if (Number(request.headers["content-length"]) > MAX_BYTES) return refuse("too-large", "it is over 25 MB");
    const headers = headersSchema.safeParse(request.headers).data;
    if (!headers) return refuse("invalid", "it lacks a signature, an event or a delivery id");
    const { "x-github-delivery": id, "x-github-event": name, "x-hub-signature-256": signature } = headers;

    const payload = await readBody(request);
    if (payload === undefined) return refuse("too-large", "it is over 25 MB", id);
    if (!/^\s*\{/.test(payload)) return refuse("invalid", "its body is not a JSON object", id);

    try {
      await pTimeout(probot.webhooks.verifyAndReceive({ id, name, payload, signature }), { milliseconds: DEADLINE_MS });
      return answer("accepted", name);
    } catch (error) {
      const cause = error instanceof AggregateError ? error.errors[0] : error;
      const flaw = flawOf(cause);
      if (flaw) return refuse("invalid", flaw, id);
      log.error({ delivery: id, event: name, err: cause }, "can't store a delivery: catch-up will find its issue");
      onMissed();
      return answer("failed", name);
    }
  };
}

/** What is wrong with the delivery itself, if that is what the error says. */
function flawOf(error: unknown): string | undefined {
  if (error instanceof ZodError)
    return `its payload lacks a valid ${error.issues.map(({ path }) => path.join(".")).join(", ")}`;
  if (error instanceof SyntaxError) return "its payload is malformed";
  return error instanceof Error && "status" in error ? "its signature doesn't match WEBHOOK_SECRET" : undefined;
}

/** Undefined as soon as it is too large, which a body without a stated length shows only on the way. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > MAX_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

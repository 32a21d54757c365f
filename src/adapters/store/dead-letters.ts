import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { z } from "zod";
import { Failure, messageOf } from "../../common/errors.js";
import { describeTarget } from "./job.js";
import type { DeadLetter, Queue } from "./queue.js";

const ANSWER_TIMEOUT_MS = 30_000;

const requestSchema = z.object({ retry: z.union([z.literal("all"), z.array(z.string())]).optional() });
const letterSchema = z.object({
  id: z.string(),
  kind: z.string(),
  target: z.string(),
  failedAt: z.string(),
  error: z.string(),
});
const replySchema = z.union([z.array(letterSchema), z.object({ problem: z.string() })]);

export type OperatorRequest = z.infer<typeof requestSchema>;
export type DeadLetterSummary = z.infer<typeof letterSchema>;

/** Lists the dead letters, oldest first, or retries some and lists those. */
export async function operate(queue: Queue, { retry }: OperatorRequest): Promise<DeadLetterSummary[]> {
  const all = (await queue.deadLetters()).sort((a, b) => a.failedAt.getTime() - b.failedAt.getTime());
  const chosen = Array.isArray(retry) ? [...new Set(retry)].map((id) => findLetter(all, id)) : all;
  if (retry) for (const letter of chosen) await queue.retry(letter);
  return chosen.map(({ id, job, failedAt, error }) => ({
    id,
    kind: job.kind,
    target: describeTarget(job.target),
    failedAt: failedAt.toISOString(),
    error,
  }));
}

function findLetter(letters: DeadLetter[], id: string): DeadLetter {
  const letter = letters.find((each) => each.id === id);
  if (!letter) throw new Failure(`no dead letter has the id ${id}`);
  return letter;
}

// Only one process can open the embedded database, so the command line asks that process: one line of JSON each way.

export async function askHolder(socket: Socket, request: OperatorRequest): Promise<DeadLetterSummary[]> {
  socket.setTimeout(ANSWER_TIMEOUT_MS, () => socket.end().push(null));
  socket.write(`${JSON.stringify(request)}\n`);
  const line = await firstLine(socket).finally(() => socket.destroy());
  if (!line) throw new Failure("the process that holds DATA_DIR didn't answer: try again when it has started");
  const reply = replySchema.parse(JSON.parse(line));
  if ("problem" in reply) throw new Failure(reply.problem);
  return reply;
}

export async function answerOperator(socket: Socket, queue: Queue): Promise<void> {
  try {
    const line = await firstLine(socket);
    socket.end(line ? `${JSON.stringify(await operate(queue, requestSchema.parse(JSON.parse(line))))}\n` : "");
  } catch (error) {
    socket.end(`${JSON.stringify({ problem: messageOf(error) })}\n`);
  }
}

async function firstLine(socket: Socket): Promise<string | undefined> {
  for await (const line of createInterface(socket)) return line;
  return undefined;
}

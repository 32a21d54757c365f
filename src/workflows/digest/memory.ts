import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";
import { digestMarker, digestMarkerIn } from "../../history/digest-marker.js";

// What the last digest found in the issues' comments stands in the digest's own marker, so that every host reads only
// the issues that have changed since. It holds numbers and entries' ids, and nothing that anybody wrote.
const VERSION = 1;
/** In characters. GitHub takes 65,536, and the text needs the rest. */
const LONGEST_PAYLOAD = 30_000;
const LONGEST_JSON = 4_000_000;

const noteSchema = z.object({
  /** A person, or the bot with a likely cause, has answered the report. */
  answered: z.boolean().optional(),
  /** The reporter has replied then, and waits for a maintainer. */
  waitsSince: z.number().optional(),
  /** The bot's questions stand. */
  asked: z.boolean().optional(),
  /** Whether the bot's comment calls it a possible regression; absent without a comment. */
  regressed: z.boolean().optional(),
  /** The reporter's comments hold output. */
  pasted: z.boolean().optional(),
  /** Whether the thread says what resolved it, or a merged change closed it; absent while that isn't known. */
  resolved: z.boolean().optional(),
  /** Entries, by id. `shown` is best first, and includes those that were withdrawn. */
  shown: z.array(z.string()).optional(),
  likely: z.string().optional(),
  withdrawn: z.array(z.string()).optional(),
  solvedBy: z.string().optional(),
  thumbsUp: z.number().optional(),
  thumbsDown: z.number().optional(),
});

const memorySchema = z.object({
  /** When the issues were listed. */
  at: z.number(),
  /** A hash of the settings that the notes depend on. */
  revision: z.string(),
  /** By number. An issue without one had no comment that matters. */
  notes: z.record(z.string(), noteSchema),
  unread: z.array(z.number()),
  /** There was no room to remember anything about the issues with a lower number. */
  from: z.number(),
});

/** What an issue's comments say. */
export type Note = z.output<typeof noteSchema>;
export type Memory = z.output<typeof memorySchema>;

export function markerOf(memory: Memory): string {
  const payload = deflateRawSync(JSON.stringify(memory)).toString("base64");
  if (payload.length <= LONGEST_PAYLOAD) return digestMarker(VERSION, payload);
  const numbers = [...Object.keys(memory.notes).map(Number), ...memory.unread].sort((a, b) => a - b);
  const from = (numbers[Math.floor(numbers.length / 8)] ?? 0) + 1;
  const notes = Object.fromEntries(Object.entries(memory.notes).filter(([number]) => Number(number) >= from));
  return markerOf({ ...memory, notes, unread: memory.unread.filter((number) => number >= from), from });
}

/** Undefined if it was damaged by hand, which only costs calls. */
export function memoryIn(body: string): Memory | "newer" | undefined {
  const marker = digestMarkerIn(body);
  if (!marker) return undefined;
  if (marker.version > VERSION) return "newer";
  try {
    const json = inflateRawSync(Buffer.from(marker.payload, "base64"), { maxOutputLength: LONGEST_JSON });
    return memorySchema.parse(JSON.parse(json.toString()));
  } catch {
    return undefined;
  }
}

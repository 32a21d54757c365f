import { Base64 } from "js-base64";
import { z } from "zod";
import { rememberedSchema } from "../../advice/advice.js";
import { ADVICE_LABELS } from "../../advice/advisor.js";

// What the bot remembers about an issue stands in a hidden first line of its own comments. These formats are kept for
// good: add optional fields freely, and raise the version for anything that an older release would misread.
const VERSION = 1;
const MARKER = /^<!-- dejabug:([a-z]+) v(\d+) ([\w+/=]*) -->/;

const commentId = z.number();
const time = z.number();
const confidence = z.enum(["likely", "possible"]);

const diagnosis = z.object({
  kind: z.literal("diagnosis"),
  /** A hash of the text, so that a maintainer's redaction isn't undone while the diagnosis stays the same. */
  text: z.string().default(""),
  /** A hash of the body when this was written. */
  body: z.string().default(""),
  findings: z.array(z.object({ id: z.string(), confidence })).default([]),
  label: z.enum(ADVICE_LABELS).optional(),
  /** Further labels that go with the comment, by name. */
  labels: z.array(z.string()).optional(),
  /**
   * What was asked, after which comment, and whether evidence has since been added.
   * `at` is that comment's time. It is kept when an edit added the questions, in case a transfer changes the ids.
   */
  asked: z.object({ ids: z.array(z.string()), after: commentId, at: time.optional(), settled: z.boolean() }).optional(),
  /** Entries that were withdrawn, and by which comment. They stay so if the reply is deleted. */
  withdrawn: z.array(z.object({ id: z.string(), by: commentId })).default([]),
  /** The comment that dismissed everything but findings. */
  dismissedBy: commentId.optional(),
  /** The bot is off, so the text and the labels are taken back. The other fields are as they were before. */
  retracted: z.boolean().optional(),
  /** When it was posted, it warned of a credential in one of the reporter's comments. */
  warned: z.boolean().optional(),
  ...rememberedSchema.shape,
  /** Linked files were part of the report. */
  files: z.boolean().default(false),
  /** The reporter's comment yielded the cause, so a pointer to this comment is owed. */
  announce: z.boolean().default(false),
  /** The reporter's comment made the cause a possible regression, so a reply is owed. */
  regressed: z.boolean().optional(),
  /** The releases with the likely cause's fix that existed when this was written. */
  shipped: z.array(z.string()).optional(),
  /** The latest unasked updates, numbered from the first. */
  updates: z.array(z.object({ number: z.number(), at: time })).default([]),
});

const reply = z.object({
  kind: z.literal("reply"),
  to: commentId,
  /** When the command was given; absent for a maintainer's, which counts against no limit. */
  at: time.optional(),
  looked: z.boolean().optional(),
  withdrawn: z.array(z.string()).optional(),
  dismissed: z.boolean().optional(),
  pinned: z.string().optional(),
  off: z.boolean().optional(),
  /** The issue was called solved, with the entry that helped if there was one. */
  solved: z.string().nullable().optional(),
});

const warning = z.object({
  kind: z.literal("warning"),
  /** The labels that select the policy, and the label that it marks with. */
  policy: z.string(),
  label: z.string().nullable(),
  /** The period that was promised; null if no closure was announced. */
  days: z.number().nullable(),
  /** A hash of the body, since REST shows no edit history. */
  body: z.string(),
});

const markerSchema = z.discriminatedUnion("kind", [
  diagnosis,
  reply,
  z.object({ kind: z.literal("limit"), to: commentId, at: time, scope: z.enum(["issue", "repository"]) }),
  z.object({ kind: z.literal("pointer") }),
  z.object({ kind: z.literal("regression") }),
  z.object({ kind: z.literal("credential") }),
  z.object({ kind: z.literal("shipped"), releases: z.array(z.string()).default([]) }),
  warning,
  z.object({ kind: z.literal("closing"), after: commentId }),
]);

export type Marker = z.output<typeof markerSchema>;
export type MarkerOf<Kind extends Marker["kind"]> = Extract<Marker, { kind: Kind }>;

/** When the bot last posted each kind, as far as its host knows. A deleted comment takes its marker along. */
export type Posted = Partial<Record<Marker["kind"], number>>;

/** The payload is encoded, so that nothing in it can end the HTML comment, mention anyone or link an issue. */
export function withMarker({ kind, ...fields }: Marker, text: string): string {
  const payload = Base64.encode(JSON.stringify(fields));
  return `<!-- dejabug:${kind} v${VERSION} ${payload} -->\n${text}`;
}

/** Anyone can type a marker: the caller checks the author. Only the first line counts, where no quoted text can be. */
export function readMarker(body: string): Marker | "newer" | undefined {
  const [, kind, version, payload = ""] = MARKER.exec(body) ?? [];
  if (!kind) return undefined;
  if (Number(version) > VERSION) return "newer";
  // A diagnosis whose payload was damaged by hand is still the diagnosis comment.
  return markerSchema.safeParse({ ...decode(payload), kind }).data ?? markerSchema.safeParse({ kind }).data;
}

function decode(payload: string): object {
  try {
    return JSON.parse(Base64.decode(payload));
  } catch {
    return {};
  }
}

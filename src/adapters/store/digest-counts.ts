import { z } from "zod";
import type { Database } from "./store.js";

const counts = z.record(z.string(), z.number());
const countsSchema = z.object({ sections: counts, entries: z.record(z.string(), counts) });

/** The numbers in a repository's latest digest. */
export type DigestCounts = z.output<typeof countsSchema>;

/** Of every repository that has a digest. */
export async function allDigestCounts(db: Database): Promise<DigestCounts[]> {
  const rows = await db
    .selectFrom("repositories")
    .select("digest_counts")
    .where("digest_counts", "is not", null)
    .execute();
  return rows.flatMap((row) => countsSchema.safeParse(JSON.parse(row.digest_counts ?? "null")).data ?? []);
}

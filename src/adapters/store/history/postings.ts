import { sql } from "kysely";
import type { Postings, Term } from "../../../history/types.js";
import type { Database } from "../store.js";
import { packBlock, packPostings, unpackBlocks, unpackRows } from "./packing.js";

// Nine in ten terms occur in a few issues only, and a row costs ten times what it holds of such a term. So they
// share a row, a block, with those that have the same upper bits. A term that has outgrown it has a row of its own.
const MOST_IN_BLOCK = 4;
const LOWER_BITS = 16;
export const BLOCKS = 2 ** (32 - LOWER_BITS);

type Index = Map<Term, Postings>;

/** From minus to plus half of `BLOCKS`, since terms are signed. */
export function blockOf(term: Term): number {
  return term >> LOWER_BITS;
}

export async function readCounts(db: Database, repository: number, terms: Term[]): Promise<Map<Term, number>> {
  const { rows, blocks } = await read(db, repository, terms, false);
  return new Map([...rows, ...unpackBlocks(blocks, new Set(terms))].map(([term, { count }]) => [term, count]));
}

export async function readPostings(db: Database, repository: number, terms: Term[]): Promise<Index> {
  const { rows, blocks } = await read(db, repository, terms, true);
  return new Map([...rows, ...unpackBlocks(blocks, new Set(terms))]);
}

/** Reads these terms' postings, has them changed, and writes them back. */
export async function changePostings(db: Database, repository: number, terms: Term[], change: (index: Index) => void) {
  const { rows, blocks } = await read(db, repository, terms, true);
  const index = new Map([...rows, ...unpackBlocks(blocks)]);
  change(index);
  await writePostings(db, repository, index, (term) => rows.has(term));
}

/** With a term that has no row of its own, the index must hold the rest of its block. */
export async function writePostings(
  db: Database,
  repository: number,
  index: Index,
  hasRow?: (term: Term) => boolean,
): Promise<void> {
  const rows: [Term, Postings][] = [];
  const blocks = new Map<number, [Term, Postings][]>();
  for (const entry of index) {
    const [term, { count }] = entry;
    if (hasRow?.(term)) {
      rows.push(entry);
      continue;
    }
    // A term that leaves its block changes it too.
    const block = blocks.get(blockOf(term)) ?? [];
    blocks.set(blockOf(term), block);
    (count > MOST_IN_BLOCK ? rows : block).push(entry);
  }

  const changedRows = rows.map(([term, list]) => ({ key: term, count: list.count, bytes: packPostings(list) }));
  const changedBlocks = [...blocks].map(([key, terms]) => {
    const bytes = packBlock(terms);
    return { key, count: bytes.length, bytes };
  });
  await sql`
    insert into history_terms (repository_id, term, count, postings)
    select ${repository}::bigint, key, count, bytes from ${tableOf(changedRows)}
    on conflict (repository_id, term) do update set count = excluded.count, postings = excluded.postings
  `.execute(db);
  await sql`
    insert into history_blocks (repository_id, block, postings)
    select ${repository}::bigint, key, bytes from ${tableOf(changedBlocks)}
    on conflict (repository_id, block) do update set postings = excluded.postings
  `.execute(db);

  // Nothing is stored yet of an index that is being built.
  if (!hasRow) return;
  for (const [table, column, changed] of [
    ["history_terms", "term", changedRows],
    ["history_blocks", "block", changedBlocks],
  ] as const) {
    const keys = changed.flatMap(({ key, count }) => (count > 0 ? [] : key));
    if (keys.length === 0) continue;
    await db.deleteFrom(table).where("repository_id", "=", repository).where(column, "in", keys).execute();
  }
}

/** Those that aren't empty. Their bytes travel as one value, which is several times quicker than an array. */
function tableOf(all: { key: number; count: number; bytes: Buffer }[]) {
  const changed = all.filter(({ count }) => count > 0);
  return sql`(
    select key, count, substring(${Buffer.concat(changed.map(({ bytes }) => bytes))}::bytea from start for size) as bytes
    from (select *, 1 - size + (sum(size) over (order by place))::integer as start from unnest(
      ${changed.map(({ key }) => key)}::integer[],
      ${changed.map(({ count }) => count)}::integer[],
      ${changed.map(({ bytes }) => bytes.length)}::integer[]
    ) with ordinality as list(key, count, size, place)) as placed
  ) as changed`;
}

/** One index look-up for each term. Left to choose, a planner without statistics reads the repository's whole table. */
async function read(db: Database, repository: number, terms: Term[], withPostings: boolean) {
  const { rows } = await sql<Record<"rows" | "blocks", Buffer | null>>`
    with found as (
      select wanted, count, postings from unnest(${terms}::integer[]) as wanted left join lateral (
        select count, ${withPostings ? sql`postings` : sql`''::bytea as postings`} from history_terms
        where repository_id = ${repository} and term = wanted limit 1
      ) as term on true
    )
    select
      (select string_agg(int4send(wanted) || int4send(count) || int4send(length(postings)) || postings, '') from found) as rows,
      (
        select string_agg(postings, '')
        from (select distinct wanted >> ${sql.lit(LOWER_BITS)} as wanted from found where count is null) as rare
        cross join lateral (
          select postings from history_blocks where repository_id = ${repository} and block = wanted limit 1
        ) as block
      ) as blocks`.execute(db);
  return { rows: unpackRows(rows[0]?.rows ?? Buffer.of()), blocks: rows[0]?.blocks ?? Buffer.of() };
}

import { messages, type PGlite, parse, protocol, type Results } from "@electric-sql/pglite";
import { LRUCache } from "lru-cache";
import { faultOf } from "./faults.js";

const MAX_PREPARED = 100;
const { serialize } = protocol;

interface Prepared {
  name: string;
  parameterTypes: number[];
}

/**
 * In place of PGlite's `query` and `exec`, which plan a statement each time, and hang the process when they go on after
 * PostgreSQL has given up. Here such a fault aborts `health`, and nothing is sent after that. Calls must not overlap.
 */
export function statementsOn(lite: PGlite, health: AbortController) {
  let made = 0;
  const toClose: Uint8Array[] = [];
  const prepared = new LRUCache<string, Prepared>({
    max: MAX_PREPARED,
    dispose: ({ name }) => toClose.push(serialize.close({ type: "S", name })),
  });

  async function send(...parts: Uint8Array[]) {
    health.signal.throwIfAborted();
    try {
      return await lite.execProtocolStream(Buffer.concat(parts), { syncToFs: false });
    } catch (error) {
      const fault = error instanceof messages.DatabaseError && faultOf(error);
      if (fault) health.abort(fault);
      throw fault || error;
    }
  }

  async function prepare(text: string): Promise<Prepared> {
    const name = `statement_${made++}`;
    await send(...toClose.splice(0), serialize.parse({ name, text }));
    const parameterTypes = parse.parseDescribeStatementResults(await send(serialize.describe({ type: "S", name })));
    prepared.set(text, { name, parameterTypes });
    return { name, parameterTypes };
  }

  function written(value: unknown, type = 0): string | null {
    return value === null || value === undefined ? null : (lite.serializers[type] ?? String)(value);
  }

  return {
    async query(text: string, given: readonly unknown[] = []): Promise<Results> {
      try {
        const { name, parameterTypes } = prepared.get(text) ?? (await prepare(text));
        const values = given.map((value, index) => written(value, parameterTypes[index]));
        await send(serialize.bind({ statement: name, values }));
        const answers = await send(serialize.describe({ type: "P" }), serialize.execute());
        return parse.parseResults(answers, lite.parsers)[0] ?? { rows: [], fields: [] };
      } finally {
        await send(serialize.sync());
      }
    },

    /** Several statements, without parameters. */
    async exec(text: string): Promise<Results[]> {
      return parse.parseResults(await send(serialize.query(text)), lite.parsers);
    },
  };
}

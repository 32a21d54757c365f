import pg from "pg";
import type { Logger } from "pino";
import { Failure, messageOf } from "../../common/errors.js";
import type { Backend } from "./backend.js";

const POOL_SIZE = 4;

export async function connectPostgres(url: string, log: Logger): Promise<Backend> {
  // The queue has a pool of its own, so that storing a webhook never waits behind the jobs' queries.
  const [pool, queuePool] = [createPool(url, log), createPool(url, log)];
  const end = () => Promise.all([pool.end(), queuePool.end()]).then(() => {});
  try {
    await pool.query("select 1");
  } catch (error) {
    await end();
    const causes = error instanceof AggregateError ? error.errors : [error];
    throw new Failure(`can't connect to DATABASE_URL: ${causes.map(messageOf).join("; ")}`);
  }

  return {
    profile: "postgres",
    pool: { connect: () => pool.connect(), end },
    executor: { executeSql: (text, values) => queuePool.query(text, values) },
    async alone(task) {
      const client = await pool.connect();
      try {
        await client.query("select pg_advisory_lock(hashtext('dejabug'))");
        await task();
      } finally {
        // Closing the session gives up its lock.
        client.release(true);
      }
    },
  };
}

function createPool(url: string, log: Logger): pg.Pool {
  // GitHub's ids fit a double, and PGlite reads them as numbers too.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({
    connectionString: url,
    application_name: "dejabug",
    types,
    max: POOL_SIZE,
    keepAlive: true,
    connectionTimeoutMillis: 5_000,
    query_timeout: 60_000,
    // A replica that vanishes mid-transaction must not keep its row locks.
    idle_in_transaction_session_timeout: 30_000,
  });
  // Without listeners, a restart of the server would end this process. A query in flight fails by itself.
  pool.on("error", (error) => log.warn({ err: error }, "lost a database connection"));
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

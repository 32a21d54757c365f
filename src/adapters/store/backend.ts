import type { PostgresPool } from "kysely";
import type { BackendProfile, Db } from "pg-boss";

/** All that differs between the embedded database and a PostgreSQL server. */
export interface Backend {
  profile: BackendProfile;
  /** For Kysely. Ending it closes the database. */
  pool: PostgresPool;
  /** For pg-boss. */
  executor: Db;
  /** Runs the task while no other process runs one. */
  alone(task: () => Promise<void>): Promise<void>;
}

import { workerData } from "node:worker_threads";
import { openPglite } from "./pglite.js";

const { pool } = await openPglite(workerData);
await pool.end();

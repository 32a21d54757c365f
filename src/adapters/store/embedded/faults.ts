import { Failure } from "../../../common/errors.js";

/** The database's files are not as it wrote them. */
export class Damage extends Failure {}

/** `data_corrupted`, `index_corrupted` and `undefined_file`. */
const DAMAGED = ["XX001", "XX002", "58P01"];
const DISK_FULL = "53100";
/** A file that was cut short under pages which are still in memory. It has no code of its own. */
const CUT_SHORT = /^unexpected data beyond EOF/;

/** Why the database can't be used any more after this error, if it can't. */
export function faultOf(error: { code?: string | undefined; severity?: string | undefined; message: string }) {
  const { code = "", severity, message } = error;
  if (DAMAGED.includes(code) || CUT_SHORT.test(message)) return new Damage(`the database is damaged: ${message}`);
  if (code === DISK_FULL || severity === "PANIC" || severity === "FATAL")
    return new Failure(`the database in DATA_DIR stopped: ${message}`);
  return undefined;
}

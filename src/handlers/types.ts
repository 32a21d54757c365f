import type { Logger } from "pino";
import type { Store } from "../adapters/store/store.js";

/** What handlers have. None calls GitHub, so that a delivery is acknowledged as soon as it is stored. */
export interface HandlerContext {
  store: Store;
  /** The bot's login, once it is known. */
  app: { login: string | undefined };
  log: Logger;
}

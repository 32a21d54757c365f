import { type Logger, pino } from "pino";
import { Probot, ProbotOctokit, Server } from "probot";
import { Failure, messageOf } from "../common/errors.js";
import { addHandlers } from "../handlers/index.js";
import type { ServiceContext } from "./context.js";
import type { Env } from "./env.js";
import type { Routes } from "./routes.js";
import { handlerOf, probeRoutes } from "./routes.js";
import { WEBHOOK_PATH, webhookRoute } from "./webhook.js";

// Longer than load balancers keep an idle connection, so that they never send on one that is closing.
const KEEP_ALIVE_MS = 75_000;
const REQUEST_TIMEOUT_MS = 30_000;

/** Starts Probot's server with the App's handlers and routes. `onMissed` hears of a delivery that wasn't stored. */
export async function startServer(env: Env, service: ServiceContext, log: Logger, onMissed: () => void) {
  let isStopping = false;
  const mount = (routes: Routes) => handlerOf(routes, log, () => isStopping);

  class App extends Probot {
    constructor(options: ConstructorParameters<typeof Probot>[0]) {
      super({
        ...options,
        appId: env.APP_ID,
        privateKey: env.PRIVATE_KEY,
        secret: env.WEBHOOK_SECRET,
        baseUrl: env.GITHUB_API_URL,
        // It builds a client for every event. No handler uses it, so it should cost little.
        Octokit: ProbotOctokit.defaults({ retry: { enabled: false }, throttle: { enabled: false } }),
      });
    }

    override async getNodeMiddleware() {
      return mount({ [`POST ${WEBHOOK_PATH}`]: webhookRoute(this, service.metrics, log, onMissed) });
    }
  }

  const server = new Server({
    Probot: App,
    host: env.HOST,
    port: env.PORT,
    // Probot would log a failed delivery with its whole payload.
    log: pino({ level: "silent" }),
    enablePing: false,
    enableStaticFiles: false,
  });
  await server.load((probot, { addHandler }) => {
    addHandlers(probot, { store: service.store, app: service.app, log });
    addHandler(mount(probeRoutes(service)));
  });
  const http = await server.start().catch((error) => Promise.reject(cannotListen(error)));
  http.keepAliveTimeout = KEEP_ALIVE_MS;
  http.requestTimeout = http.headersTimeout = REQUEST_TIMEOUT_MS;

  return {
    /** Takes no more requests, and resolves when those under way have their answers. */
    stop(): Promise<void> {
      isStopping = true;
      return server.stop();
    },
  };
}

export function cannotListen(error: unknown): Failure {
  return new Failure(`can't listen, so check HOST and PORT: ${messageOf(error)}`);
}

import { randomUUID } from "node:crypto";
import { appendFileSync, chmodSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { run } from "probot";
import { GITHUB_API_URL } from "../common/references.js";
import { ENV_FILE, type RegistrationEnv } from "./env.js";
import type { Routes } from "./routes.js";
import { handlerOf } from "./routes.js";
import { cannotListen } from "./server.js";
import { pause } from "./time.js";
import { WEBHOOK_PATH } from "./webhook.js";

const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));
// Whoever reaches these pages can replace the credentials, so HOST doesn't apply.
const LOOPBACK = "127.0.0.1";

/** For the redirect that sends the browser on to install the App. */
const LAST_ANSWER_MS = 500;

const PROBES: Routes = {
  "GET /healthz": async () => ({ status: 200, body: "ok" }),
  "GET /readyz": async () => ({ status: 503, body: "the App is not registered yet" }),
};

/** Serves Probot's registration pages, and resolves when they have added the credentials to `.env`. */
export async function register(env: RegistrationEnv, say: (text: string) => void): Promise<void> {
  const here = `http://${LOOPBACK}:${env.PORT}`;
  const webhookUrl = new URL(env.WEBHOOK_URL ?? here);
  if (webhookUrl.pathname === "/") webhookUrl.pathname = WEBHOOK_PATH;

  // Probot takes these from the environment and app.yml from the working folder. With a hook's address, it leaves smee.io alone.
  const home = process.cwd();
  process.chdir(PACKAGE_ROOT);
  Object.assign(process.env, { WEBHOOK_PROXY_URL: webhookUrl.href, ...enterpriseHost(env.GITHUB_API_URL) });

  const log = pino({ level: "silent" });
  let onSaved = () => {};
  const saved = new Promise<void>((done) => (onSaved = done));
  try {
    const server = await run(() => {}, {
      env: { HOST: LOOPBACK, PORT: String(env.PORT), WEBHOOK_SECRET: randomUUID() },
      log,
      updateEnv(variables) {
        saveCredentials(resolve(home, ENV_FILE), variables);
        onSaved();
        return variables;
      },
    });
    server.addHandler(handlerOf(PROBES, log));
    // Handlers take effect at a start.
    await server.stop();
    const listener = await server.start();

    say(`dejabug has no GitHub App yet. Open ${here} to register one.`);
    say(`GitHub will send its webhooks to ${webhookUrl.href}`);
    if (!env.WEBHOOK_URL) say("GitHub can't reach that: first set WEBHOOK_URL to this service's public address.");
    await saved;
    await pause(LAST_ANSWER_MS);
    listener.close().closeAllConnections();
    say(`Saved the App's credentials in ${ENV_FILE}.`);
  } catch (error) {
    throw cannotListen(error);
  } finally {
    process.chdir(home);
  }
}

function enterpriseHost(apiUrl: string) {
  const { host, protocol } = new URL(apiUrl);
  return apiUrl === GITHUB_API_URL ? {} : { GHE_HOST: host, GHE_PROTOCOL: protocol.slice(0, -1) };
}

/** Appends, so that the file's other lines and comments stay. Probot has put the key in quotes already. */
function saveCredentials(file: string, variables: Record<string, string | undefined>): void {
  const credentials = {
    APP_ID: String(variables.APP_ID),
    PRIVATE_KEY: String(variables.PRIVATE_KEY).replace(/\r?\n/g, "\\n"),
    WEBHOOK_SECRET: `'${variables.WEBHOOK_SECRET ?? ""}'`,
  };
  appendFileSync(file, "\n", { mode: 0o600 });
  chmodSync(file, 0o600);
  for (const [name, value] of Object.entries(credentials)) {
    appendFileSync(file, `${name}=${value}\n`);
    // Otherwise an empty or earlier value would win over the file's.
    delete process.env[name];
  }
}

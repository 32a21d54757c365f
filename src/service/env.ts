import { createPrivateKey } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { getPrivateKey } from "@probot/get-private-key";
import { z } from "zod";
import { Failure } from "../common/errors.js";
import { GITHUB_API_URL } from "../common/references.js";

export const ENV_FILE = ".env";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

function wholeNumber(min: number, max: number, error: string) {
  return z.string({ error }).regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

const megabytes = wholeNumber(0, 10_000_000, "must be megabytes, from 0 to 10000000");
const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http:// or https:// address" });

// No message repeats the value, which may be a secret in the wrong place.
const variables = z.object({
  APP_ID: wholeNumber(1, Number.MAX_SAFE_INTEGER, "must be the App's id, a number"),
  WEBHOOK_SECRET: z.string("must be set to the App's webhook secret: without one, anyone could forge a webhook"),
  HOST: z.string().default("localhost"),
  PORT: wholeNumber(1, 65_535, "must be a port from 1 to 65535").default(3000),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("info"),
  GITHUB_API_URL: httpUrl.default(GITHUB_API_URL),
  DATA_DIR: z
    .string()
    .default("data")
    .transform((folder) => resolve(folder)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be a postgres:// address")
    .optional(),
  WRITE_INTERVAL_MS: wholeNumber(0, 60_000, "must be milliseconds, from 0 to 60000").default(1000),
  MAX_CLONE_MB: megabytes.optional(),
  MAX_ALL_CLONES_MB: megabytes.optional(),
  WEBHOOK_URL: httpUrl.optional(),
});

const storeVariables = variables.pick({ DATA_DIR: true, DATABASE_URL: true });
const registrationVariables = variables.omit({ APP_ID: true, WEBHOOK_SECRET: true });

export type Env = z.output<typeof variables> & { PRIVATE_KEY: string };
export type RegistrationEnv = z.output<typeof registrationVariables>;
type Source = Record<string, string | undefined>;

/** What the environment sets already stays. */
export function loadEnvFile(): void {
  if (existsSync(ENV_FILE)) process.loadEnvFile(ENV_FILE);
}

/** In production, missing credentials are a mistake and not a first start. */
export function needsRegistration(source: Source): boolean {
  return !(source.APP_ID || source.PRIVATE_KEY || source.PRIVATE_KEY_PATH || source.NODE_ENV === "production");
}

export function readEnv(source: Source): Env {
  const key = readPrivateKey(source);
  return { ...parse(variables, source, key.problems), PRIVATE_KEY: key.pem };
}

export function readRegistrationEnv(source: Source): RegistrationEnv {
  return parse(registrationVariables, source);
}

export function readStoreEnv(source: Source): z.output<typeof storeVariables> {
  return parse(storeVariables, source);
}

function parse<T>(schema: z.ZodType<T>, source: Source, otherProblems: string[] = []): T {
  // Compose files and shells pass an unset variable as an empty one.
  const { data, error } = schema.safeParse(Object.fromEntries(Object.entries(source).filter(([, value]) => value)));
  const problems = [...(error?.issues ?? []).map(({ path, message }) => `${path.join()} ${message}`), ...otherProblems];
  if (data && problems.length === 0) return data;
  throw new Failure(["the environment needs mending:", ...new Set(problems)].join("\n  "));
}

function readPrivateKey({ PRIVATE_KEY, PRIVATE_KEY_PATH }: Source): { pem: string; problems: string[] } {
  const unusable = (problem: string) => ({ pem: "", problems: [problem] });
  if (!PRIVATE_KEY && !PRIVATE_KEY_PATH)
    return unusable("PRIVATE_KEY or PRIVATE_KEY_PATH must give the App's private key");
  try {
    const pem =
      getPrivateKey({ env: { PRIVATE_KEY: PRIVATE_KEY ?? "", PRIVATE_KEY_PATH: PRIVATE_KEY_PATH ?? "" } }) ?? "";
    if (createPrivateKey(pem).asymmetricKeyType === "rsa") return { pem, problems: [] };
  } catch {}
  return unusable(
    PRIVATE_KEY
      ? "PRIVATE_KEY must be the whole text of the App's .pem file, plain or in base64"
      : "PRIVATE_KEY_PATH must name a readable .pem file with the App's private key",
  );
}

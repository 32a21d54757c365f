import { createAppAuth } from "@octokit/auth-app";
import type { Octokit } from "@octokit/rest";
import { z } from "zod";
import { type ClientOptions, createClient } from "../adapters/github/client.js";
import { statusOf } from "../adapters/github/errors.js";
import { LAG } from "../adapters/github/lag.js";
import { Failure } from "../common/errors.js";
import type { Env } from "./env.js";

export interface InstallationHooks extends Pick<ClientOptions, "beforeWrite" | "onResponse"> {
  /** Once it is aborted no call starts. One that is on its way ends first, so that its effect is there to be read. */
  signal: AbortSignal;
}

/** The App as GitHub knows it. Its clients never retry or wait, which Probot's own would. */
export class GitHubApp {
  /** Calls as the App itself. */
  readonly github: Octokit;
  /** The login that its writes appear under, once GitHub has said. */
  login: string | undefined;
  readonly #baseUrl: string;
  readonly #auth: ReturnType<typeof createAppAuth>;
  /** By installation: a token that GitHub has refused although it was old enough to work. */
  readonly #revoked = new Map<number, string>();

  constructor({ APP_ID, PRIVATE_KEY, GITHUB_API_URL }: Pick<Env, "APP_ID" | "PRIVATE_KEY" | "GITHUB_API_URL">) {
    const baseUrl = GITHUB_API_URL;
    this.#baseUrl = baseUrl;
    this.#auth = createAppAuth({ appId: APP_ID, privateKey: PRIVATE_KEY, request: createClient({ baseUrl }).request });
    this.github = createClient({ baseUrl, getToken: async () => (await this.#auth({ type: "app" })).token });
  }

  async identity(): Promise<string> {
    try {
      this.login ??= `${z.object({ slug: z.string() }).parse((await this.github.apps.getAuthenticated()).data).slug}[bot]`;
      return this.login;
    } catch (error) {
      // Passed on as it is, a 404 would look like a deleted issue and end the job quietly.
      if (![401, 404].includes(statusOf(error) ?? 0)) throw error;
      throw new Failure("GitHub doesn't recognise the App: check APP_ID, PRIVATE_KEY, GITHUB_API_URL and the clock");
    }
  }

  asInstallation(installationId: number, { signal, beforeWrite, onResponse }: InstallationHooks): Octokit {
    let used: { token: string; isNew: boolean } | undefined;
    return createClient({
      baseUrl: this.#baseUrl,
      beforeWrite,
      getToken: async () => {
        signal.throwIfAborted();
        const { token, createdAt } = await this.#tokenOf(installationId);
        used = { token, isNew: Date.now() - Date.parse(createdAt) < LAG };
        return token;
      },
      onResponse: (answer) => {
        // A new token is refused until it has reached all of GitHub, and so would the next one be.
        if (answer.status === 401 && used && !used.isNew) this.#revoked.set(installationId, used.token);
        onResponse?.(answer);
      },
    });
  }

  /** For git, which doesn't go through a client. */
  async tokenOf(installationId: number): Promise<string> {
    return (await this.#tokenOf(installationId)).token;
  }

  async #tokenOf(installationId: number) {
    const cached = await this.#auth({ type: "installation", installationId });
    if (cached.token !== this.#revoked.get(installationId)) return cached;
    return this.#auth({ type: "installation", installationId, refresh: true });
  }
}

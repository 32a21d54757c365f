import { generateKeyPairSync } from "node:crypto";
import { createAppAuth } from "@octokit/auth-app";
import { Octokit } from "@octokit/rest";
import { createEmulator } from "emulate";
import { type Interceptor, startGateway } from "./gateway.js";
import { json } from "./http.js";
import { startRelay, WEBHOOK_SECRET } from "./webhooks.js";

export const APP_ID = 1;
const BOT = "dejabug[bot]";
export const REPO = "acme/clusters";

/** Each has a token, `token-<login>`. `maintainer` is an admin of every repository; the others have no role. */
const PEOPLE = ["maintainer", "reporter", "bystander"];

export const PRIVATE_KEY = generateKeyPairSync("rsa", { modulusLength: 2048 })
  .privateKey.export({ type: "pkcs1", format: "pem" })
  .toString();

export interface GitHubOptions {
  /** Each owner is an organisation with an installation of its own, numbered from 1. The first is the default. */
  repos?: string[];
  /** More accounts. */
  people?: string[];
}

export type GitHub = Awaited<ReturnType<typeof startGitHub>>;
export type Issue = ReturnType<GitHub["issue"]>;

/** A GitHub on loopback with the App installed. The code under test uses `url`; what people do here isn't recorded. */
export async function startGitHub({ repos = [REPO], people = [] }: GitHubOptions = {}) {
  const [defaultRepo = REPO] = repos;
  const owners = [...new Set(repos.map((name) => refOf(name).owner))];
  const logins = [...PEOPLE, ...people];
  const relay = await startRelay();
  const emulator = await createEmulator({ service: "github", port: 0, seed: seedOf(repos, owners, logins, relay.url) });
  const emulatorUrl = emulator.url.replace("localhost", "127.0.0.1");
  const appAuth = createAppAuth({ appId: APP_ID, privateKey: PRIVATE_KEY });
  const gateway = await startGateway(emulatorUrl, async () => `Bearer ${(await appAuth({ type: "app" })).token}`);

  const log = { debug() {}, info() {}, warn() {}, error() {} };
  function as(login: string): Octokit {
    const person = new Octokit({ baseUrl: emulatorUrl, auth: `token-${login}`, log });
    person.hook.after("request", (_, { method }) => (method === "GET" ? undefined : relay.drained()));
    return person;
  }
  const admin = as("maintainer");
  for (const name of repos) {
    await admin.repos.addCollaborator({ ...refOf(name), username: "maintainer", permission: "admin" });
  }
  gateway.intercept(missingRoutes(admin, repos, owners, commentsFrom(relay)));

  function issue(number: number, repo = defaultRepo) {
    const ref = { ...refOf(repo), issue_number: number };
    const read = async () => (await admin.issues.get(ref)).data;
    const comments = () => admin.paginate(admin.issues.listComments, { ...ref, per_page: 100 });
    return {
      number,
      ref,
      read,
      comments,
      botComments: async () =>
        (await comments()).filter(({ user }) => user?.login === BOT).map(({ body = "" }) => body),
      labels: async () => (await read()).labels.map((label) => (typeof label === "string" ? label : label.name)),
      comment: async (body: string, by = "reporter") => (await as(by).issues.createComment({ ...ref, body })).data,
      edit: (change: { title?: string; body?: string; state?: "open" | "closed" }, by = "reporter") =>
        as(by).issues.update({ ...ref, ...change }),
      label: (name: string, by = "maintainer") => as(by).issues.addLabels({ ...ref, labels: [name] }),
      unlabel: (name: string, by = "maintainer") => as(by).issues.removeLabel({ ...ref, name }),
    };
  }

  return {
    url: gateway.url,
    calls: gateway.calls,
    intercept: gateway.intercept,
    relay,
    as,
    issue,

    async openIssue(report: { title: string; body: string; labels?: string[]; repo?: string; by?: string }) {
      const { title, body, labels, repo = defaultRepo, by = "reporter" } = report;
      const { data } = await as(by).issues.create({ ...refOf(repo), title, body, labels });
      return issue(data.number, repo);
    },

    /** Commits a file to the default branch, which sends a push event. */
    async putFile(path: string, text: string, repo = defaultRepo) {
      const file = { ...refOf(repo), path };
      const old = await admin.repos.getContent(file).catch(() => undefined);
      const sha = old && "sha" in old.data ? old.data.sha : undefined;
      const content = Buffer.from(text).toString("base64");
      await admin.repos.createOrUpdateFileContents({ ...file, message: `Update ${path}`, content, sha });
    },

    async close() {
      await Promise.all([gateway.close(), emulator.close(), relay.close()]);
    },
  };
}

function refOf(name: string) {
  const [owner = "", repo = ""] = name.split("/");
  return { owner, repo };
}

function seedOf(repos: string[], owners: string[], logins: string[], webhookUrl: string) {
  const app = {
    app_id: APP_ID,
    slug: "dejabug",
    name: "dejabug",
    private_key: PRIVATE_KEY,
    webhook_url: webhookUrl,
    webhook_secret: WEBHOOK_SECRET,
    permissions: { issues: "write", contents: "read", pull_requests: "read", metadata: "read" },
    events: ["issues", "issue_comment", "push", "repository"],
    installations: owners.map((account, index) => ({ installation_id: index + 1, account })),
  };
  return {
    tokens: Object.fromEntries(logins.map((login) => [`token-${login}`, { login }])),
    github: {
      users: logins.map((login) => ({ login })),
      orgs: owners.map((login) => ({ login, members: [{ login: "maintainer", role: "admin" }] })),
      repos: repos.map(refOf).map(({ owner, repo }) => ({ owner, name: repo })),
      apps: [app],
    },
  };
}

/** What GitHub answers and the emulator doesn't. */
function missingRoutes(
  admin: Octokit,
  repos: string[],
  owners: string[],
  comments: ReturnType<typeof commentsFrom>,
): Interceptor {
  return async ({ method, path, query, body, installation }, forward) => {
    if (installation && path === "/installation/repositories") {
      const own = repos.map(refOf).filter(({ owner }) => owner === owners[installation - 1]);
      const repositories = await Promise.all(own.map(async (ref) => (await admin.repos.get(ref)).data));
      return json(200, { total_count: repositories.length, repositories });
    }
    const [, owner, repo] = /^\/repos\/([^/]+)\/([^/]+)\/issues\/comments$/.exec(path) ?? [];
    if (method === "GET" && owner && repo) {
      const since = query.get("since") ?? "";
      const all = [...(await comments()).values()];
      return json(
        200,
        all.flatMap(({ home, comment }) => (home === `${owner}/${repo}` && comment.updated_at >= since ? comment : [])),
      );
    }
    if (method === "POST" && path.endsWith("/reactions")) return json(201, { id: 1, ...JSON.parse(body) });

    const reply = await forward();
    const isOutsider = reply.status === 404 && /\/collaborators\/[^/]+\/permission$/.test(path);
    return isOutsider ? json(200, { permission: "read", role_name: "read" }) : reply;
  };
}

/** Every comment, as the webhooks have told. Asking the emulator would take a call for each issue. */
function commentsFrom(relay: Awaited<ReturnType<typeof startRelay>>) {
  const comments = new Map<number, { home: string; comment: { updated_at: string } }>();
  let read = 0;
  return async () => {
    await relay.drained();
    for (; read < relay.deliveries.length; read++) {
      const { event, body } = relay.deliveries[read];
      if (event !== "issue_comment") continue;
      const { action, comment, repository } = JSON.parse(body);
      if (action === "deleted") comments.delete(comment.id);
      else comments.set(comment.id, { home: repository.full_name, comment });
    }
    return comments;
  };
}

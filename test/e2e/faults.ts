import { expect, type TestContext } from "vitest";
import { type App, type AppOptions, prepareApp } from "../support/app.js";
import { etags, lag, rateLimit } from "../support/conditions.js";
import type { Issue } from "../support/github.js";
import { POSTGRES_BIN, startPostgres } from "../support/postgres.js";
import { AZURE, knownReport } from "../support/reports.js";

export const BACKENDS = POSTGRES_BIN ? ["embedded", "postgres"] : ["embedded"];

/** The store that starts sooner also runs against a GitHub whose reads lag and whose rate limit is tight. */
const UNKIND = "with lag and a rate limit";
export const POSTGRES_SETUPS = ["postgres", `postgres, ${UNKIND}`];
export const SETUPS = POSTGRES_BIN ? ["embedded", ...POSTGRES_SETUPS] : ["embedded", `embedded, ${UNKIND}`];

/** An App of the test's own, not yet started. */
export async function appOn(setup: string, { onTestFinished }: TestContext, options: AppOptions = {}) {
  const postgres = setup.startsWith("postgres") ? await startPostgres() : undefined;
  const app = await prepareApp({ repos: [AZURE], ...options, env: { DATABASE_URL: postgres?.url, ...options.env } });
  if (setup.endsWith(UNKIND)) for (const each of [lag(1000), etags, rateLimit(100, 1000)]) app.github.intercept(each);
  onTestFinished(async () => {
    await app.close();
    await postgres?.close();
  });
  return { app, postgres };
}

/** For many issues that are alike, whose links to each other would add edits and use up the hourly updates. */
export function turnOffRelated(app: App): Promise<void> {
  return app.github.putFile(".github/dejabug.yml", "related-issues: false");
}

export async function openIssues(app: App, count: number, repo?: string): Promise<Issue[]> {
  const issues: Issue[] = [];
  for (let index = 0; index < count; index++) {
    issues.push(await app.github.openIssue({ ...knownReport(`0.5.${index % 4}`), repo }));
  }
  return issues;
}

/** Each has one comment, which names the cause, the version that the issue states now, and the fix. */
export async function expectAnsweredOnce(issues: Issue[]): Promise<void> {
  expect(issues).not.toEqual([]);
  for (const issue of issues) {
    const version = /Karpenter Version:__ v(\S+)/.exec((await issue.read()).body ?? "")?.[1];
    const right = new RegExp(`Likely cause.*IMDS.*${version}.*0\\.5\\.4`, "s");
    expect(await issue.botComments(), `issue ${issue.number}`).toEqual([expect.stringMatching(right)]);
    expect(await issue.labels(), `issue ${issue.number}`).toEqual(["triage/known-cause"]);
  }
}

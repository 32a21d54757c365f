import { pino } from "pino";
import { diagnoseRequest } from "../../src/adapters/files/knowledge.js";
import { RepoConfigs } from "../../src/adapters/github/configs.js";
import { Quotas } from "../../src/adapters/github/quotas.js";
import { DAY, SECOND } from "../../src/common/time.js";
import type { Context } from "../../src/workflows/context.js";
import { type ReconcileOptions, reconcile } from "../../src/workflows/reconcile/reconcile.js";
import { type SweepOptions, sweep } from "../../src/workflows/sweep/sweep.js";
import { OWN_FILES } from "./fixtures.js";
import { BOT, MemoryGitHub, type MemoryIssue } from "./memory-github.js";

export const REPO = { owner: "acme", repo: "widget" };

/** The real reconcile and sweep, on a GitHub in memory and a simulated clock. */
export class World extends MemoryGitHub {
  logs = [];
  configs = new RepoConfigs();
  context: Context;

  constructor(settings?: string, hooks: Partial<Context> = {}) {
    super();
    this.files = { ...OWN_FILES, ...(settings !== undefined && { ".github/dejabug.yml": settings }) };
    this.context = {
      github: this.client,
      log: pino({}, { write: (line) => this.logs.push(JSON.parse(line)) }),
      now: () => new Date(this.time),
      identity: BOT,
      configs: this.configs,
      quotas: new Quotas(),
      diagnose: async (request) => diagnoseRequest(request),
      ...hooks,
    };
  }

  restart() {
    this.configs = new RepoConfigs();
    Object.assign(this.context, { configs: this.configs, quotas: new Quotas() });
  }

  configure(settings: string) {
    this.files[".github/dejabug.yml"] = settings;
    this.configs.forget(REPO);
  }

  /** What a webhook leads to. A second passes before it and after it. */
  async look({ number }: MemoryIssue, options?: ReconcileOptions) {
    this.time += SECOND;
    return reconcile({ ...REPO, number }, this.context, options).finally(() => (this.time += SECOND));
  }

  async answered(body: string, fields?: Partial<MemoryIssue>) {
    const issue = this.open(body, fields);
    await this.look(issue);
    return issue;
  }

  /** Comments, and returns the bot's reply to that, if any. */
  async say(issue: MemoryIssue, body: string, by?: string): Promise<string | undefined> {
    const before = issue.said("reply").length;
    issue.comment(body, by);
    await this.look(issue);
    return issue.said("reply")[before];
  }

  /** Lets days pass, sweeps, and returns the actions. */
  async sweepAfter(days: number, options?: SweepOptions) {
    this.time += days * DAY + SECOND;
    const { actions } = await sweep(REPO, this.context, options).finally(() => (this.time += SECOND));
    return actions.map(({ action }) => action);
  }

  writes(): string[] {
    return this.calls.filter((call) => !call.startsWith("GET"));
  }
}

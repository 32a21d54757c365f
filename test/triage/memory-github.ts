import { createHash } from "node:crypto";
import { Octokit } from "@octokit/rest";

export const BOT = "dejabug[bot]";
const API = "https://github.invalid";
const HOME = "acme/widget";

const userOf = (login: string) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });

/** One repository behind GitHub's REST routes, on a clock that the test moves. Like GitHub, it keeps whole seconds. */
export class MemoryGitHub {
  time = Date.parse("2030-01-01T00:00:00Z");
  issues: MemoryIssue[] = [];
  /** More of the repository's own fields, such as `clone_url`. */
  about = {};
  /** By path; another repository's as `owner/name:path`. */
  files: Record<string, string> = {};
  roles: Record<string, string> = { maintainer: "admin", triager: "triage" };
  /** Each with the commits that it contains. */
  tags: Record<string, string[]> = {};
  pulls: Record<string, object> = {};
  /** The files as they were, oldest first. */
  commits: { date: string; files: Record<string, string> }[] = [];
  calls: string[] = [];
  reactions = new Map<number, string>();
  lastId = 0;
  /** What the installation lists. */
  repositories: object[] = [];
  /** The calls that a rate limit counts, which leaves out those answered with 304. */
  counted = 0;
  /** Only reported, in the headers. Its hour starts with the first call. */
  hourlyLimit = 5000;
  #hour = { reset: 0, countedBefore: 0 };
  /** Either may return a status to fail the call with: before it has any effect, or after. */
  before?: (call: string) => number | undefined;
  after?: (call: string) => number | undefined;
  /** Listings trail behind this issue. */
  isUnlisted?: (issue: MemoryIssue) => boolean;

  fetch = async (url: string, init) => this.#answer(new URL(url), init);

  client = new Octokit({
    baseUrl: API,
    log: { debug() {}, info() {}, warn() {}, error() {} },
    request: { fetch: this.fetch },
  });

  stamp(): string {
    return new Date(Math.floor(this.time / 1000) * 1000).toISOString();
  }

  open(body: string, fields: Partial<MemoryIssue> = {}): MemoryIssue {
    const issue = Object.assign(new MemoryIssue(this, this.issues.length + 1, body), fields);
    for (const name of issue.labels) issue.record("labeled", issue.author, name);
    this.issues.push(issue);
    return issue;
  }

  push(files: Record<string, string>): void {
    Object.assign(this.files, files);
    this.commits.push({ date: this.stamp(), files: { ...this.files } });
  }

  /** Merges a pull request that closes the issue. Returns its commit. */
  fix(issue: MemoryIssue): string {
    const [number, merged_at] = [issue.number + 1000, this.stamp()];
    this.pulls[number] = { merged_at, merge_commit_sha: `abc${number}` };
    const pull = { number, html_url: `https://github.com/${HOME}/pull/${number}`, pull_request: { merged_at } };
    Object.assign(issue.record("cross-referenced", "maintainer").events.at(-1), { source: { issue: pull } });
    issue.setState("closed");
    return `abc${number}`;
  }

  #answer(url: URL, { method, body, headers: asked }): Response {
    const call = `${method} ${decodeURIComponent(url.pathname).replace(`/repos/${HOME}`, "")}`;
    this.calls.push(call);
    let status = this.before?.(call);
    let data = status ? undefined : this.#route(call, url.searchParams, body ? JSON.parse(body) : {});
    status ??= this.after?.(call) ?? (data === undefined ? 404 : 200);

    const headers = new Headers({ "content-type": "application/json" });
    const size = Number(url.searchParams.get("per_page"));
    if (Array.isArray(data) && size) {
      const page = Number(url.searchParams.get("page") ?? 1);
      url.searchParams.set("page", String(page + 1));
      if (data.length > page * size) headers.set("link", `<${url}>; rel="next"`);
      data = data.slice((page - 1) * size, page * size);
    }
    const text = JSON.stringify(status === 200 ? data : { message: "Failed" });
    headers.set("etag", `"${createHash("sha1").update(text).digest("hex")}"`);
    if (asked["if-none-match"] === headers.get("etag")) return new Response(null, { status: 304, headers });
    this.#count(headers);
    return new Response(text, { status, headers });
  }

  #count(headers: Headers): void {
    const second = Math.floor(this.time / 1000);
    if (second >= this.#hour.reset) this.#hour = { reset: second + 3600, countedBefore: this.counted };
    this.counted++;
    headers.set("x-ratelimit-limit", String(this.hourlyLimit));
    headers.set("x-ratelimit-remaining", String(this.hourlyLimit - this.counted + this.#hour.countedBefore));
    headers.set("x-ratelimit-reset", String(this.#hour.reset));
  }

  #route(call: string, query: URLSearchParams, body) {
    const comments = () => this.issues.flatMap((issue) => issue.comments);
    const isRecent = ({ updated_at }) => updated_at >= (query.get("since") ?? "");
    const issue = (number: string) => this.issues[Number(number) - 1];
    const sign = query.get("direction") === "desc" ? -1 : 1;
    const routes: [RegExp, (...parts: string[]) => unknown][] = [
      [/^GET $/, () => ({ default_branch: "main", html_url: `https://github.com/${HOME}`, ...this.about })],
      [/^GET \/installation\/repositories$/, () => this.repositories],
      [/^GET \/git\/matching-refs\/tags$/, () => Object.keys(this.tags).map((name) => ({ ref: `refs/tags/${name}` }))],
      [
        /^GET \/compare\/(.+)\.\.\.(.+)/,
        (tag, hash) => ({ status: this.tags[tag].includes(hash) ? "behind" : "ahead" }),
      ],
      [/^GET \/pulls\/(\d+)$/, (number) => this.pulls[number]],
      [
        /^GET \/commits$/,
        () => this.commits.map(({ date }, sha) => ({ sha: `${sha}`, commit: { committer: { date } } })).reverse(),
      ],
      [/^GET \/contents\/(.+)/, (path) => this.#content(path, this.commits[query.get("ref")]?.files)],
      [/^GET \/repos\/(.+?)\/contents\/(.+)/, (repo, path) => this.#content(`${repo}:${path}`)],
      [/^GET \/collaborators\/(.+)\/permission/, (login) => ({ role_name: this.roles[login] ?? "read" })],
      [
        /^GET \/issues$/,
        () =>
          this.issues
            .filter(({ state }) => [state, "all"].includes(query.get("state")))
            .filter(({ labels }) => !query.has("labels") || labels.includes(query.get("labels")))
            .filter(({ author }) => [null, author].includes(query.get("creator")))
            .filter((each) => isRecent(each) && !this.isUnlisted?.(each))
            .sort((a, b) => (query.get("sort") === "updated" ? sign * a.updated_at.localeCompare(b.updated_at) : 0)),
      ],
      [/^POST \/issues$/, () => this.open(body.body, { title: body.title, author: BOT, labels: [] })],
      [
        /^GET \/issues\/comments$/,
        () =>
          comments()
            .filter(isRecent)
            .sort((a, b) => (query.get("sort") === "created" ? sign * (a.id - b.id) : 0)),
      ],
      [/^GET \/issues\/(\d+)$/, issue],
      [/^GET \/issues\/(\d+)\/comments/, (number) => issue(number).comments],
      [/^GET \/issues\/(\d+)\/timeline/, (number) => issue(number).events],
      [/^POST \/issues\/(\d+)\/comments/, (number) => issue(number).comment(body.body, BOT)],
      [/^POST \/issues\/(\d+)\/labels/, (number) => body.labels.map((name) => issue(number).label(name, BOT))],
      [/^DELETE \/issues\/(\d+)\/labels\/(.+)/, (number, name) => issue(number).unlabel(name, BOT)],
      [
        /^PATCH \/issues\/(\d+)$/,
        (number) =>
          body.state ? issue(number).setState(body.state, BOT, body.state_reason) : issue(number).edit(body.body),
      ],
      [/^POST \/issues\/comments\/(\d+)\/reactions/, (id) => this.reactions.set(Number(id), body.content)],
      [
        /^DELETE \/issues\/comments\/(\d+)/,
        (id) =>
          this.issues.map((each) => each.deleteComment(each.comments.find((comment) => comment.id === Number(id)))),
      ],
      [
        /^PATCH \/issues\/comments\/(\d+)/,
        (id) =>
          this.editComment(
            comments().find((comment) => comment.id === Number(id)),
            body.body,
          ),
      ],
    ];
    for (const [pattern, handle] of routes) {
      const match = pattern.exec(call);
      if (match) return handle(...match.slice(1));
    }
    throw new Error(`no route for ${call}`);
  }

  editComment(comment, body: string) {
    return Object.assign(comment, { body, updated_at: this.stamp() });
  }

  #content(path: string, files = this.files) {
    if (path in files) return { encoding: "base64", content: Buffer.from(files[path]).toString("base64") };
    const below = Object.keys(this.files).filter((each) => each.startsWith(`${path}/`));
    const names = new Set(below.map((each) => each.slice(path.length + 1).split("/")[0]));
    const listing = [...names].map((name) => {
      const text = this.files[`${path}/${name}`];
      const sha = createHash("sha1")
        .update(
          text ?? JSON.stringify(below.map((each) => each.startsWith(`${path}/${name}/`) && [each, this.files[each]])),
        )
        .digest("hex");
      return { name, path: `${path}/${name}`, type: text === undefined ? "dir" : "file", sha };
    });
    return listing.length > 0 ? listing : undefined;
  }
}

export class MemoryIssue {
  readonly #github: MemoryGitHub;
  number: number;
  body: string;
  title = "The daemon stops";
  author = "reporter";
  state = "open";
  state_reason: string | undefined;
  labels = ["bug"];
  comments = [];
  events = [];
  created_at: string;
  updated_at: string;
  /** More of GitHub's own fields, such as `locked` or `milestone`. */
  more: Record<string, unknown> = {};

  constructor(github: MemoryGitHub, number: number, body: string) {
    this.#github = github;
    this.number = number;
    this.body = body;
    this.created_at = this.updated_at = github.stamp();
  }

  get url() {
    return `https://github.com/${HOME}/issues/${this.number}`;
  }

  /** The bot's comments of one kind, or of all. */
  said(kind = ""): string[] {
    const own = this.comments.filter(({ user, body }) => user.login === BOT && body.startsWith(`<!-- dejabug:${kind}`));
    return own.map(({ body }) => body);
  }

  comment(body: string, by = this.author) {
    const id = ++this.#github.lastId;
    const at = this.#touch();
    const html_url = `${this.url}#issuecomment-${id}`;
    this.comments.push({ id, html_url, user: userOf(by), body, created_at: at, updated_at: at });
    return this.comments.at(-1);
  }

  /** With `by`, the timeline shows it. */
  deleteComment(comment, by?: string) {
    this.comments = this.comments.filter((each) => each !== comment);
    if (by) this.record("comment_deleted", by);
  }

  /** As a transfer can. */
  renumberComments() {
    for (const comment of this.comments) comment.id = ++this.#github.lastId;
  }

  edit(body: string) {
    this.body = body;
    this.#touch();
    return this;
  }

  label(name: string, by = "maintainer") {
    if (this.labels.includes(name)) return this;
    this.labels.push(name);
    return this.record("labeled", by, name);
  }

  unlabel(name: string, by = "maintainer") {
    if (!this.labels.includes(name)) return undefined;
    this.labels = this.labels.filter((each) => each !== name);
    return this.record("unlabeled", by, name);
  }

  setState(state: string, by = "maintainer", reason?: string) {
    if (state === this.state) return this;
    Object.assign(this, { state, state_reason: reason });
    this.more.closed_at = state === "closed" ? this.#github.stamp() : null;
    return this.record(state === "closed" ? "closed" : "reopened", by);
  }

  record(event: string, by: string, name?: string) {
    const created_at = event === "cross-referenced" ? this.#github.stamp() : this.#touch();
    this.events.push({ event, actor: userOf(by), label: name && { name }, created_at });
    return this;
  }

  toJSON() {
    const { author, labels, comments, events: _, more, ...fields } = this;
    return {
      ...fields,
      html_url: this.url,
      repository_url: `${API}/repos/${HOME}`,
      user: userOf(author),
      labels: labels.map((name) => ({ name })),
      comments: comments.length,
      ...more,
    };
  }

  #touch(): string {
    this.updated_at = this.#github.stamp();
    return this.updated_at;
  }
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { historyWith } from "../support/advice.js";
import { TestRepository } from "../support/git.js";
import { World } from "../triage/world.js";

const KNOWLEDGE = join(import.meta.dirname, "knowledge");

function cloneWith(commits) {
  const repository = new TestRepository();
  for (const { message, files, tag } of commits) {
    repository.commit(message, files);
    if (tag) repository.tag(tag);
  }
  return () => repository.open();
}

/** Opens the thread's issue and takes its steps. The bot looks after each, and what it writes is noted. */
export async function play({ settings, title, body, author, labels, related, files, commits, tags = [], steps = [] }) {
  const world = new World(settings, {
    ...(related && { history: historyWith(related) }),
    ...(files && { attachments: async () => ({ files: [], unread: [], incomplete: false, ...files }) }),
    ...(commits && { clone: cloneWith(commits) }),
  });
  const own = readdirSync(KNOWLEDGE).map((name) => [
    `.github/dejabug/${name}`,
    readFileSync(join(KNOWLEDGE, name), "utf8"),
  ]);
  world.files = { ...Object.fromEntries(own), ...(settings && { ".github/dejabug.yml": settings }) };

  for (const tag of tags) world.tags[tag] = [];

  let diagnosis: unknown;
  const { diagnose } = world.context;
  world.context.diagnose = async (request) => (diagnosis = await diagnose(request));
  let sent = [];
  world.client.hook.before("request", ({ method, url, owner, repo, baseUrl, headers, mediaType, request, ...rest }) => {
    if (method !== "GET") sent.push({ call: `${method} ${url.replace("/repos/{owner}/{repo}", "")}`, ...rest });
  });

  const issue = world.open(body, { title, author: author ?? "reporter", labels: labels ?? ["bug"] });
  const writes = [];
  for (const step of [{ open: title }, ...steps]) {
    if (step.comment) issue.comment(step.comment, step.by);
    if (step.edit) issue.edit(step.edit);
    if (step.label) issue.label(step.label, step.by);
    if (step.unlabel) issue.unlabel(step.unlabel, step.by);
    if (step.tag) {
      world.tags[step.tag] = [];
      world.restart();
    }
    if (step.close) issue.setState("closed", step.close);
    if (step.delete)
      issue.deleteComment(
        issue.comments.find((comment) => comment.body === issue.said(step.delete)[0]),
        step.by,
      );
    if (step.transfer) issue.renumberComments();
    await (step.days ? world.sweepAfter(step.days) : world.look(issue));
    writes.push({ after: step, writes: sent });
    sent = [];
  }
  return { diagnosis, issue, writes };
}

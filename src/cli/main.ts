#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { messageOf, UsageError } from "../common/errors.js";

const EXAMPLES = `
Examples:
  dejabug init
  kubectl logs -n kube-system deploy/karpenter | dejabug diagnose -
  dejabug diagnose ansible.log --repo kubernetes-sigs/kubespray --explain
  dejabug diagnose https://github.com/Azure/karpenter-provider-azure/issues/485
  dejabug trace panic.log --clone ~/src/kueue
  dejabug backtest kubernetes-sigs/kubespray --html report.html
  dejabug sweep owner/name --dry-run
  dejabug knowledge check .github/dejabug

Commands that call GitHub read GITHUB_TOKEN and GITHUB_API_URL.`;

const REPO = ["--repo <owner/name>", "the repository that it was reported to, which selects the packs"] as const;
const KNOWLEDGE = ["--knowledge <dir>", "add a folder of entries, like a repository's own"] as const;
const FOLDER = [
  "[dir]",
  "a folder of entries, or a repository; by default this repository's own, or the bundled ones",
] as const;
const CLONE = [
  "--clone <[owner/name=]dir>",
  "a local clone to read, bare or not; can be repeated",
  (clone: string, earlier: string[] = []) => [...earlier, clone],
] as const;

const program = new Command("dejabug")
  .description("Recognises a bug report it has seen before.")
  .version(createRequire(import.meta.url)("../../package.json").version)
  .addHelpText("after", EXAMPLES)
  .exitOverride();

// Each command is imported when it runs, so that `diagnose` loads neither Probot nor a database.
program
  .command("diagnose")
  .description("diagnose a log, a report, a screenshot, an archive or a live issue")
  .argument("<source>", "a file, - for standard input, or an issue's URL")
  .option(...REPO)
  .option(...KNOWLEDGE)
  .option(...CLONE)
  .option("--json", "print the diagnosis as JSON")
  .option("--jsonl", "read one issue a line, and print one diagnosis a line")
  .option("--explain", "show which conditions held, and which stopped a near match")
  .action(async (source, options) => (await import("./diagnose.js")).run(source, options));

program
  .command("trace")
  .description("find where a report's output comes from, and the changes that may bear on it")
  .argument("<source>", "a file, - for standard input, or an issue's URL")
  .option(...REPO)
  .option(...KNOWLEDGE)
  .option(...CLONE)
  .option("--as-of <date>", "see no commit or tag after this date")
  .option("--json", "print the trace as JSON")
  .option("--jsonl", "read one issue a line, and print one trace a line")
  .action(async (source, options) => (await import("./trace.js")).run(source, options));

program
  .command("init")
  .description("set up the Action in this checkout, starting in dry run")
  .option("--action <owner/name@commit>", "the Action to run; by default, where dejabug was installed from")
  .option("--repo <owner/name>", "this repository; by default what its remote says")
  .option("--pages", "also write the workflow that publishes the web page")
  .action(async (options) => (await import("./init/run.js")).run(options));

program
  .command("serve")
  .description("run the GitHub App")
  .action(async () => (await import("./serve.js")).run());

program
  .command("sweep")
  .description("run the stale pass on a repository")
  .argument("<owner/name>")
  .option("--dry-run", "write nothing")
  .option("--as-of <date>", "judge at this date; implies --dry-run")
  .option("--jsonl", "print one action a line")
  .action(async (repo, options) => (await import("./sweep.js")).run(repo, options));

program
  .command("digest")
  .description("print what needs a maintainer in a repository's issues")
  .argument("<owner/name>")
  .option("--json", "print it as JSON")
  .action(async (repo, options) => (await import("./digest.js")).run(repo, options));

program
  .command("backtest")
  .description("replay a repository's history, and show what would have been said")
  .argument("<source>", "owner/name, or a JSONL export")
  .option(...REPO)
  .option(...KNOWLEDGE)
  .option(...CLONE)
  .option("--settings <file>", "replay with these settings, written as in .github/dejabug.yml")
  .option("--html <file>", "write a report")
  .option("--jsonl", "print one diagnosis a line")
  .action(async (source, options) => (await import("./backtest/run.js")).run(source, options));

program
  .command("learn")
  .description("draft an entry from a resolved thread")
  .argument("<source>", "a file, - for standard input, or an issue's URL")
  .requiredOption("--out <dir>", "the folder to write the entry to")
  .option(...REPO)
  .option(...CLONE)
  .option("--json", "print {id, path} as JSON")
  .action(async (source, options) => (await import("./learn.js")).run(source, options));

program
  .command("site")
  .description("build a static site that answers a pasted log, with a page for every entry")
  .requiredOption("--out <dir>", "the folder to write the site to")
  .option("--repo <owner/name>", "the repository that it is for; by default the checkout's")
  .option(...KNOWLEDGE)
  .action(async (options) => (await import("./site.js")).run(options));

const queue = program.command("queue").description("see to the App's jobs that used up their retries");

queue
  .command("list")
  .description("list the dead letters")
  .option("--json", "print them as JSON")
  .action(async (options) => (await import("./queue.js")).list(options));

queue
  .command("retry")
  .description("queue dead letters again")
  .argument("[id...]")
  .option("--all", "all of them")
  .action(async (ids, options) => (await import("./queue.js")).retry(ids, options));

const knowledge = program.command("knowledge").description("check and browse entries");

knowledge
  .command("check")
  .description("validate entries and settings, run the examples, and look for overlaps")
  .argument(...FOLDER)
  .action(async (dir) => (await import("./knowledge/check.js")).run(dir));

knowledge
  .command("verify")
  .description("compare the entries' fixed releases and links with clones of the projects")
  .argument(...FOLDER)
  .option(...CLONE)
  .action(async (dir, options) => (await import("./knowledge/verify.js")).run(dir, options));

knowledge
  .command("gaps")
  .description("list released fixes and docs sections that no entry cites")
  .argument(...FOLDER)
  .option(...CLONE)
  .option("--since <date>", "only fixes released since then", "2025-01-01")
  .option("--json", "print them as JSON")
  .action(async (dir, options) => (await import("./knowledge/gaps.js")).run(dir, options));

knowledge
  .command("list")
  .description("list the entries")
  .option(...KNOWLEDGE)
  .option("--json", "print them as JSON")
  .action(async (options) => (await import("./knowledge/browse.js")).list(options));

knowledge
  .command("show")
  .description("show one entry")
  .argument("<id>")
  .option(...KNOWLEDGE)
  .action(async (id, options) => (await import("./knowledge/browse.js")).show(id, options));

knowledge
  .command("releases")
  .description("print a pack's releases.yml, from a local clone of its project")
  .argument("<clone>")
  .option("--out <file>", "write it to this file")
  .action(async (clone, options) => (await import("./knowledge/releases.js")).run(clone, options));

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    process.stderr.write(`dejabug: ${messageOf(error)}\n`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}

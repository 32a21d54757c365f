import { explainedFailure } from "../adapters/github/failure.js";
import { Failure, UsageError } from "../common/errors.js";
import { date } from "../settings/values.js";
import { MEANINGS, summaryOf } from "../workflows/sweep/summary.js";
import { type SweepAction, sweep } from "../workflows/sweep/sweep.js";
import { tokenContext } from "../workflows/token-context.js";
import { repoArgument, requireSettings } from "./repository.js";
import { print } from "./terminal.js";

interface Options {
  dryRun?: boolean;
  asOf?: string;
  jsonl?: boolean;
}

export async function run(name: string, options: Options): Promise<void> {
  const { owner, repo } = repoArgument(name);
  const asOf = date.optional().safeParse(options.asOf);
  if (!asOf.success) throw new UsageError(`--as-of ${asOf.error.issues[0]?.message}`);
  if (!process.env.GITHUB_TOKEN && !options.dryRun && !asOf.data) {
    throw new Failure("set GITHUB_TOKEN to a token that can write issues, or add --dry-run");
  }

  function onAction(action: SweepAction): void {
    print(options.jsonl ? JSON.stringify(action) : `#${action.number}: ${MEANINGS[action.action]}`);
  }
  try {
    const context = await tokenContext({ logLevel: "silent" });
    await requireSettings({ owner, repo }, context);
    console.error(
      summaryOf(await sweep({ owner, repo }, context, { dryRun: options.dryRun, asOf: asOf.data, onAction })),
    );
  } catch (error) {
    throw explainedFailure(error, { owner, repo });
  }
}

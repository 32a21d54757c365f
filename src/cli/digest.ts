import { explainedFailure } from "../adapters/github/failure.js";
import { ReserveReached } from "../adapters/github/reserve.js";
import { digestText } from "../comment/digest.js";
import { Failure } from "../common/errors.js";
import { readDigest } from "../workflows/digest/digest.js";
import { tokenContext } from "../workflows/token-context.js";
import { repoArgument, requireSettings } from "./repository.js";
import { forTerminal, print } from "./terminal.js";

export async function run(name: string, options: { json?: boolean }): Promise<void> {
  const repo = repoArgument(name);
  try {
    const context = await tokenContext({ logLevel: "silent" });
    const { digest } = await readDigest(repo, await requireSettings(repo, context), context);
    const text = () => forTerminal(digestText(digest, { now: context.now().getTime(), forTerminal: true }));
    print(options.json ? JSON.stringify(digest, null, 2) : text());
    if (digest.unread > 0 && !process.env.GITHUB_TOKEN) console.error("With GITHUB_TOKEN set, far more can be read.");
  } catch (error) {
    if (!(error instanceof ReserveReached)) throw explainedFailure(error, repo);
    throw new Failure(`less than half of GitHub's rate limit is left: try again after ${error.until.toISOString()}`);
  }
}

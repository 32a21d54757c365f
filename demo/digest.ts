import { repoNamed } from "../src/common/references.js";
import { DIGEST_TITLE } from "../src/triage/thread/digest-issue.js";
import type { App } from "../test/support/app.js";

export const PEOPLE = ["second-reporter", "third-reporter"];

/** Lets two more people report the same fault and one of them another, turns the digest on, and returns its issue. */
export async function writeDigest(app: App, { repo, body }: { repo: string; body: string }) {
  const [second, third] = PEOPLE;
  const solved = await app.github.openIssue({ repo, by: second, title: "Kubelet fails to start on new VMs", body });
  await app.github.openIssue({ repo, by: third, title: "Scale-up has stopped working", body });
  const other = await app.github.openIssue({
    repo,
    by: third,
    title: "Tags are missing from some disks",
    body: "Karpenter v0.5.4. About one disk in ten lacks our tags.",
    labels: ["kind/bug"],
  });
  await app.settled();
  await solved.comment("/diagnose solved", second);
  await other.comment("Are those the VMs' OS disks?", "maintainer");
  await other.comment("Yes, and only on spot VMs.", third);
  await app.settled();

  await app.github.putFile(".github/dejabug.yml", "digest: true\n", repo);
  await app.settled();
  const { data: issues } = await app.github.as("maintainer").issues.listForRepo({ ...repoNamed(repo) });
  const digest = issues.find(({ title }) => title === DIGEST_TITLE);
  if (!digest) throw new Error("the service opened no digest");
  return digest;
}

import { TestRepository } from "./git.js";

/** A project whose fix, pull request `pull`, is in 1.5.0 and was backported for 1.4.2. Line 1.3 never got it. */
export function backportedFix(pull: number) {
  const repository = new TestRepository();
  const ledger = (check: string) => ({ "ledger/compact.go": `package ledger\n\nfunc compact() {\n\t${check}\n}\n` });
  const fixed = ledger("trimOverlap(segment, successor.offset)");
  repository.commit("Begin", ledger("merge(segment)"));
  repository.tag("v1.3.0");
  repository.commit("Add shards", { "shards.txt": "1" });
  repository.tag("v1.4.0");
  const before = repository.commit("Open 1.5", { "shards.txt": "2" });
  repository.tag("v1.5.0-devel");
  const fix = repository.commit(`Trim segments that overlap (#${pull})`, fixed);
  const after = repository.commit("Add more shards", { "shards.txt": "3" });
  repository.switch("release-1.4", "v1.4.0");
  repository.commit("Mend the docs", { "docs.txt": "1" });
  repository.tag("v1.4.1");
  repository.commit("Keep compaction going (#900)", fixed);
  repository.tag("v1.4.2");
  repository.switch("main");
  repository.commit("Prepare 1.5.0", { "shards.txt": "4" });
  repository.tag("v1.5.0");
  return { repository, before, fix, after };
}

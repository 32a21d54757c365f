import { expect, it } from "vitest";
import { isOwnCode, isShipped } from "../../src/source/paths.js";

it.each([
  ["pkg/scheduler/scheduler.go", true, true],
  ["src/main/java/com/example/Ledger.java", true, true],
  ["roles/etcd/tasks/main.yml", true, true],
  ["go.mod", true, false],
  ["vendor/example.com/library/queue.go", true, false],
  ["apis/v1/zz_generated.deepcopy.go", true, false],
  ["pkg/scheduler/scheduler_test.go", false, false],
  ["roles/etcd/molecule/default/converge.yml", false, false],
  [".github/workflows/ci.yml", false, false],
  ["docs/install.yaml", false, false],
  ["charts/widget/README.md", false, false],
  ["Makefile-test.mk", false, false],
])("%s", (path, shipped, own) => {
  expect([isShipped(path), isOwnCode(path)]).toEqual([shipped, own]);
});

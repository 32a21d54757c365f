// Runs the benchmarks that are named, or all of them, each in a process of its own.
import { spawnSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";

const BENCHMARKS = ["matching", "history", "screenshots", "service", "clones", "source", "site", "action"];

const named = process.argv.slice(2, 3);
if (named.some((name) => !BENCHMARKS.includes(name))) {
  console.error(`There is no benchmark "${named[0]}". There are: ${BENCHMARKS.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : BENCHMARKS) {
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, ["--import", "tsx", script, ...process.argv.slice(3)], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}

import { execSync } from "node:child_process";

/** Many tests run dist/, so every test run starts by building it. */
export default function build(): void {
  execSync("npm run --silent build", { stdio: "inherit" });
}

// Diagnoses one log in a fresh process, so that its peak memory is its own. Prints milliseconds and added megabytes.
import { readFileSync } from "node:fs";
import { bundledKnowledge, diagnoseRequest } from "../dist/adapters/files/knowledge.js";
import { baselineFor, bundledSignatures } from "./baseline.js";

const [path = "", contender] = process.argv.slice(2);
const baseline = baselineFor(bundledSignatures(bundledKnowledge()));
const dejabug = (body: string) => diagnoseRequest({ issue: { repo: "aws/karpenter-provider-aws", title: "", body } });
dejabug("warm up");

const before = process.memoryUsage.rss();
const start = performance.now();
(contender === "baseline" ? baseline : dejabug)(readFileSync(path, "utf8"));
console.log(JSON.stringify([performance.now() - start, (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20]));

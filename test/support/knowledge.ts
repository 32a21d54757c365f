import { stringify } from "yaml";
import { bundledKnowledge } from "../../src/adapters/files/knowledge.js";
import { withOwnFiles } from "../../src/knowledge/knowledge.js";
import { diagnose } from "../../src/matchers/diagnose.js";

export const AWS = "aws/karpenter-provider-aws";
export const AZURE = "Azure/karpenter-provider-azure";
export const KUBESPRAY = "kubernetes-sigs/kubespray";

export function entryFile(id: string, keys: object) {
  const entry = { title: `The ${id} fault`, kind: "bug", cause: "It breaks.", fix: "Mend it.", ...keys };
  return { path: `${id}.yml`, text: stringify(entry) };
}

/** The bundled packs with these entries alone, so that a test doesn't depend on what else is known. */
function knowledgeOf(entries: Record<string, object>) {
  const bundled = bundledKnowledge();
  const files = Object.entries(entries).map(([id, keys]) => entryFile(id, keys));
  const { knowledge, problems } = withOwnFiles(bundled, files);
  if (problems.length > 0) throw new Error(JSON.stringify(problems));
  return { ...knowledge, replaced: new Set(bundled.entries) };
}

export function diagnoser(entries: Record<string, object>, repo = AWS) {
  const knowledge = knowledgeOf(entries);
  return (issue: string | object, options = {}) =>
    diagnose(
      { repo, title: "", body: "", ...(typeof issue === "string" ? { body: issue } : issue) },
      knowledge,
      options,
    );
}

export const fenced = (text: string) => `\`\`\`\n${text}\n\`\`\``;

// Seeded reports and entries for the matching benchmark.
const WORDS =
  `node claim pool subnet zone image volume lease quota cache queue worker route table policy token drain taint
  label spread price offer launch delete update create resolve attach detach register reconcile schedule evict sync
  waiting missing invalid expired denied pending healthy stale ready found blocked skipped`.split(/\s+/);

export function seeded(seed: number) {
  let state = seed;
  const next = (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
  const phrase = (length: number) => Array.from({ length }, () => WORDS[next(WORDS.length)]).join(" ");
  return { next, phrase };
}

/** A controller's log of about this size, in which no two lines are alike. */
export function logOf(bytes: number, seed = 1): string {
  const { next, phrase } = seeded(seed);
  const lines: string[] = [];
  for (let size = 0, second = 0; size < bytes; second++) {
    const line = JSON.stringify({
      level: next(10) === 0 ? "ERROR" : "INFO",
      time: new Date(1.75e12 + second * 1000).toISOString(),
      logger: "controller",
      message: phrase(4),
      commit: "62a726c",
      controller: "nodeclaim.lifecycle",
      NodeClaim: { name: `default-${next(1e6).toString(36)}` },
      error: `${phrase(3)}, ${phrase(5)}`,
    });
    lines.push(line);
    size += line.length + 1;
  }
  return lines.join("\n");
}

/** A filled-in bug form with prose, a manifest, and a log that ends in a known error. */
export function reportOf(bytes: number, seed = 1): string {
  const form = (log: string) => `### Description

**Observed Behavior**:
Since we upgraded from 0.37.0 to 1.0.1 the controller restarts every few minutes. Pods stay pending, and no new
nodes appear. Nothing else changed in the cluster, and the same values work in our other account.

\`\`\`
${log}
{"level":"ERROR","message":"ec2 api connectivity check failed","error":"dial tcp: lookup sts.eu-west-1.amazonaws.com: i/o timeout"}
\`\`\`

**Expected Behavior**:
The controller starts and launches nodes.

**Reproduction Steps** (Please include YAML):
\`\`\`yaml
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef:
        name: default
      requirements:
        - key: karpenter.sh/capacity-type
          operator: In
          values: [spot, on-demand]
  limits:
    cpu: 1000
\`\`\`

**Versions**:
- Chart Version: 1.0.1
- Kubernetes Version (\`kubectl version\`): v1.30.2-eks-db838b0
`;
  return form(logOf(bytes - form("").length, seed));
}

/** Signatures in the log's own vocabulary, a third of them with a variable part. */
export function signaturesOf(count: number): string[] {
  const { phrase } = seeded(7);
  return Array.from({ length: count }, (_, index) => (index % 3 === 0 ? `${phrase(2)} <*> ${phrase(5)}` : phrase(6)));
}

const SIZE = 256 * 1024;
const filled = (unit: string, head = "") =>
  head + unit.repeat(Math.ceil(SIZE / unit.length)).slice(0, SIZE - head.length);
const aliases = Array.from(
  { length: 9 },
  (_, level) => `l${level + 1}: &l${level + 1} [${`*l${level},`.repeat(9)}]\n`,
).join("");

/** Bodies of 256 KB that are made to be slow. */
export const HOSTILE: Record<string, string> = {
  "one endless word": filled("a"),
  "one endless line": filled("node not join "),
  spaces: filled(" ", "x"),
  "empty lines": filled("\n"),
  "short lines": filled("a\n\n"),
  "nested JSON": filled('{"level":'),
  "nested brackets": filled("[("),
  "nested quotations": filled("> "),
  "nested YAML": Array.from({ length: 720 }, (_, depth) => `${" ".repeat(depth)}key:`)
    .join("\n")
    .slice(0, SIZE),
  "many keys": filled("kind: NodePool\nspec:\n  values: [a, b]\n"),
  "alias bomb": filled(aliases, "kind: NodePool\nl0: &l0 [x]\n"),
  backslashes: filled("\\"),
  backticks: filled("`` ```"),
  emphasis: filled("*_"),
  "open comments": filled("<!-- "),
  "open tags": filled("<img src="),
  versions: filled("karpenter 1.0.1 to 1.2.3, "),
  "version labels": filled("Chart Version: 1.0.1\n"),
  secrets: filled('password="', "lookup sts.a: i/o timeout "),
  "private keys": filled("-----BEGIN PRIVATE KEY-----", "lookup sts.a: i/o timeout "),
  "a signature's beginnings": filled("dial tcp: lookup sts."),
  "a flattened journal": filled("Mar 04 10:00:01 vm kubelet[1]: launching nodeclaim, "),
  "ignored failures": filled('fatal: [a]: FAILED! => {"msg": "x"}\n...ignoring\n'),
  links: filled("https://a.b/"),
};

/** Each line is a record of its own, and no two are alike: the most records that a size can hold. */
export function shortLinesOf(size: number): string {
  return Array.from({ length: size / 7 }, (_, index) => index.toString(36).padStart(5, "0")).join("\n\n");
}

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { holdsLiveCredential, redact } from "../../src/common/redact.js";
import { commentOf } from "../support/advice.js";
import { diagnoser } from "../support/knowledge.js";

const RUNS = { seed: 20260102, numRuns: 400 };
const of = (characters: string, length: number) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength: length, maxLength: length });
const [LOWER, UPPER] = ["abcdefghijklmnopqrstuvwxyz0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"];
const mixed = (length: number) => of(LOWER + UPPER, length).map((text) => `Z9${text}`);

/** A line, and the part of it that must not survive. */
const leak = fc.oneof(
  mixed(34).map((secret) => [`ghp_${secret}`, secret]),
  of(UPPER, 16).map((secret) => [`AKIA${secret}`, secret]),
  mixed(30).map((secret) => [`eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.${secret}`, secret]),
  of(LOWER, 16).map((secret) => [`kubeadm join 10.0.0.1:6443 abc123.${secret}`, secret]),
  mixed(12).chain((secret) =>
    fc
      .constantFrom(
        `password=${secret}`,
        `registry_password: "${secret} x"`,
        `{"clientSecret":"${secret}"}`,
        `{\\"token\\": \\"${secret}\\"}`,
        `--certificate-key ${secret}`,
        `postgres://app:${secret}@db:5432/app`,
        `Server=db;User Id=app;Pwd=${secret};`,
        `AccountName=a;AccountKey=${secret}==`,
        `curl -u admin:${secret} https://example.com`,
        `docker login -u me -p ${secret}`,
        `sshpass -p ${secret} ssh node`,
        `"Cookie: session=${secret}"`,
        `["podman", "login", "--username", "ci", "--password", "${secret}"]`,
        `['helm', 'registry', 'login', '-u', 'ci', '-p', '${secret}']`,
        `["kubeadm", "join", "--token", "${secret}"]`,
        `crictl pull --creds ci:${secret} registry.example.com/app`,
        `curl --proxy-user=ci:a/${secret} example.com`,
        `http_proxy=ci:${secret}@10.0.0.8:3128`,
        `https://ci@example.com:${secret}@proxy.example.com`,
        `https://ci:a/b+${secret}@proxy.example.com`,
        `registry_password: two words ${secret} port: 443`,
        `become_pass=a"${secret}`,
        `auth_pass ${secret}`,
        `redis-cli -h cache -a ${secret} ping`,
        `docker login -p "two ${secret}"`,
        `echo '${secret}' | docker login -u ci --password-stdin`,
        `echo ${secret} | sudo -S true`,
        `["Using certificate key:", "${secret}"]`,
        `<password>${secret}</password>`,
        `Pwd={a; ${secret}};`,
        `Authorization: Bearer ${secret}`,
        `https://a.blob.core.windows.net/c?sv=1&sig=${secret}`,
        `-----BEGIN RSA PRIVATE KEY----- ${secret} -----END RSA PRIVATE KEY-----`,
      )
      .map((line) => [line, secret]),
  ),
);

describe("redaction", () => {
  it("lets no secret through to evidence or a comment, wherever the excerpt is cut", () => {
    const run = diagnoser({ pool: { likely: [{ log: "pool is exhausted" }], possible: [{ words: "pool" }] } });
    const forms = fc.constantFrom<(text: string) => string>(
      (text) => text,
      (text) => JSON.stringify({ level: "ERROR", error: text }),
      (text) => `I think that ${text}`,
      (text) => `fatal: [a]: FAILED! => ${JSON.stringify({ cmd: text })}`,
    );
    fc.assert(
      fc.property(leak, fc.nat(60), fc.boolean(), forms, ([line, secret], distance, isBefore, form) => {
        const parts = [line, "and ".repeat(distance), "pool is exhausted"];
        const diagnosis = run(form((isBefore ? parts : parts.toReversed()).join(" ")));
        expect(diagnosis.findings).toHaveLength(1);
        const shown = JSON.stringify(diagnosis.findings[0].evidence) + commentOf(diagnosis);
        for (const part of [secret.slice(0, 8), secret.slice(-8)]) expect(shown).not.toContain(part);
      }),
      RUNS,
    );
  });

  it.each([
    "DefaultAzureCredential: failed to acquire a token",
    "Attempted credentials: ManagedIdentityCredential: Multiple user assigned identities exist",
    "failed to fetch token: unexpected status 401",
    "arn:aws:iam::123456789012:role/KarpenterControllerRole-production",
    "/subscriptions/0/resourceGroups/MC_group_cluster_westeurope/providers/Microsoft.Compute/virtualMachines",
    'secret "karpenter-cert" not found',
    "pull registry.example.com/app:v1.2.3@sha256:0a1b2c",
    "pull app:stable@sha256:0a1b2c",
    "dial https://10.0.0.1:6443/apis/app@v2: refused",
    "kubeadm join --control-plane-endpoint=lb.example.com:6443 --image app:stable",
  ])("leaves %j", (text) => expect(redact(text)).toBe(text));

  it.each([
    ["[upload-certs] Using certificate key:\n4f0c9e1b7a\n[mark-control-plane] Marking", "4f0c9e1b7a"],
    ["password: |\n  Tr0ub4dor-3\nport: 80", "Tr0ub4dor"],
  ])("takes a secret from the line below its name in %j", (text, secret) => {
    expect(redact(text)).not.toContain(secret);
    expect(redact(text)).toContain(text.split("\n").at(-1));
  });

  it.each([
    [`ghp_${"aB3".repeat(12)}`, true],
    [`aws_secret_access_key = ${"aB3/".repeat(10)}`, true],
    [`ghp_${"x".repeat(36)}`, false],
    ["password: hunter2", false],
  ])("raises the alarm only for what surely works: %#", (text, expected) =>
    expect(holdsLiveCredential(text)).toBe(expected),
  );
});

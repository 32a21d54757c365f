import { describe, expect, it } from "vitest";
import { AWS, AZURE, diagnoser, fenced, KUBESPRAY } from "../support/knowledge.js";

function versionsOn(repo: string) {
  const run = diagnoser({}, repo);
  return (issue) => Object.fromEntries(Object.entries(run(issue).versions).map(([id, { version }]) => [id, version]));
}

const SERVER =
  'Server Version: version.Info{Major:"1", Minor:"26+", GitVersion:"v1.26.9-eks-f8587cb", GoVersion:"go1.20.8"}';

describe("Karpenter's versions", () => {
  const read = versionsOn(AWS);

  it.each([
    ["- Chart Version: 1.0.5\n- Kubernetes Version (`kubectl version`): 1.30", "1.0.5", "1.30"],
    ["- Chart Version: `v0.36.2`\r\n- Kubernetes Version (`kubectl version`): **1.29+ eks**", "0.36.2", "1.29"],
    [
      "**Versions**:\n- Chart Version:\n1.2.1\n- Kubernetes Version (`kubectl version`):\nv1.30.2-eks-db838b0",
      "1.2.1",
      "1.30.2",
    ],
    [`- Chart Version:\n\n${fenced("1.3.2")}\n- Kubernetes Version: v1.32.x`, "1.3.2", "1.32"],
    [
      `- Kubernetes Version (\`kubectl version\`):\n${fenced("$ kubectl version\nClient Version: v1.33.1\nKustomize Version: v5.6.0\nServer Version: v1.31.7-eks-4096722")}`,
      undefined,
      "1.31.7",
    ],
    [
      "- Kubernetes Version (`kubectl version`): Client Version: v1.28.2 Kustomize Version: v5.0.4 Server Version: v1.27.9-eks-5e0fdde",
      undefined,
      "1.27.9",
    ],
    [`Kubernetes: 1.26\n${SERVER}`, undefined, "1.26.9"],
    ["- Chart Version: karpenter-1.1.2\n- Kubernetes Version: EKS v1.31", "1.1.2", "1.31"],
    ["- Chart Version: karpenter:0.37.2\n- Kubernetes Version (`kubectl version`):1.28", "0.37.2", "1.28"],
    ["- Chart Version: Karpenter Helm chart v1.4.0 (latest)\n- Kubernetes Version: Amazon EKS 1.32", "1.4.0", "1.32"],
    ["- Chart Version: 1.0.x\n- Kubernetes Version: v1.29.8-eks-a737599.", "1.0", "1.29.8"],
    ["- Chart Version: 0.36.1 -> 1.0.2\n- Kubernetes Version: 1.29 -> 1.30", "1.0.2", "1.30"],
    ["- Chart Version: 1.5.0 (upgraded from 1.3.3)", "1.5.0", undefined],
    ["- Kubernetes version [e.g. 1.24.3]: 1.31.2 (upgrading from 1.30.5)", undefined, "1.31.2"],
    ["We began on a 1.29 cluster.\n\n- Kubernetes version [1.30.2] (coming from 1.29.5)", undefined, "1.30.2"],
    ["Karpenter Version: v1.1.0 - v1.1.2", "1.1.2", undefined],
    ["Kubernetes version. 1.28.3", undefined, "1.28.3"],
    ["We upgraded Karpenter to the newest (from 0.36), and after the 1.2 upgrade it hangs.", "1.2", undefined],
    ["Previously we were happily on Karpenter 0.29.2. Version 0.31.3 churns.", "0.31.3", undefined],
    ["We run karpenter-provider-aws 1.6.3, that is karpenter 1.6.2.", "1.6.3", undefined],
    ["karpenter (chart and CRDs: 1.5.1", "1.5.1", undefined],
    ["Karpenter: the main controller stops.\n1.2 seconds later it restarts.", undefined, undefined],
    ["After moving to Karpenter 1.6.1, pods that worked fine in 1.5.0 stay pending.", "1.6.1", undefined],
    ["Nodes are replaced every hour on version 0.35.2.", "0.35.2", undefined],
    ["### Version\n\nSince 1.2.0 it is so.\nKarpenter chart at 1.3.1, for now and later", "1.3.1", undefined],
    ["Kubernetes Version: client v1.29.1, server v1.31.0", undefined, "1.31.0"],
    ["Chart Version: 1.10.0, 1.9.0", "1.10.0", undefined],
    ["**Versions**: 1.1.1", "1.1.1", undefined],
    ["| Component | Version |\n|---|---|\n| Karpenter | 1.6.1 |\n| EKS | 1.33 |", "1.6.1", "1.33"],
    ["Karpenter version：v1.2.0", "1.2.0", undefined],
    ["__Karpenter Version:__ v0.14.0-rc.0", "0.14.0-rc.0", undefined],
    ["Karpenter Version: 1.19.4", "1.19.4", undefined],
    [
      fenced(
        "NAME       NAMESPACE    REVISION  UPDATED                                  STATUS    CHART            APP VERSION\nkarpenter  kube-system  4         2025-02-01 10:11:12.345678 +0000 UTC     deployed  karpenter-1.2.1  1.2.1",
      ),
      "1.2.1",
      undefined,
    ],
    [fenced("    image: public.ecr.aws/karpenter/controller:0.37.3@sha256:0a1b"), "0.37.3", undefined],
    [fenced('export KARPENTER_VERSION="1.0.8"\nexport K8S_VERSION="1.31"'), "1.0.8", "1.31"],
    [fenced('  cluster_version = "1.29"\n  version = "20.8.5"'), undefined, "1.29"],
    ["Since karpenterv0.37.4 our nodes churn.", "0.37.4", undefined],
    ["We upgraded Karpenter from 0.32.10 to 0.36.4 and EKS from 1.27 to 1.28.", "0.36.4", "1.28"],
    ["Upgraded from v1.2.3 to v1.3.0 yesterday and pods stay pending.", "1.3.0", undefined],
    ["It worked on 1.0.6, but on 1.1.0 it fails.", "1.1.0", undefined],
    ["Karpenter 1.0.6 works fine. Karpenter 1.1.0 doesn't work.", "1.1.0", undefined],
    ["We didn't see this with Karpenter 0.35.0; with 0.36.0 we do.", "0.36.0", undefined],
    ["After upgrading to 1.4.0 it crashes. Rolling back to 1.3.3 helped.", "1.4.0", undefined],
    ["We downgraded from 1.7.0 to 1.6.3 and the error went away.", "1.7.0", undefined],
    ["Karpenter 1.3.2 on EKS 1.32 panics and does not see its CRDs", "1.3.2", "1.32"],
    ["I have a 1.30 EKS cluster with version 1.0.4 of Karpenter.", "1.0.4", "1.30"],
    ["Running Karpneter v1.1.3 on kuberentes 1.31", "1.1.3", "1.31"],
    ["I run Karpenter (v0.32.7) on EKS (1.27).", "0.32.7", "1.27"],
    ["Happens with Karpenter 1.0.1, 1.0.2 and 1.0.3 alike.", "1.0.3", undefined],
    ["Karpenter on 1.30 keeps restarting.", undefined, undefined],
  ])("reads %j", (body, karpenter, kubernetes) => {
    expect(read(body)).toEqual({ karpenter, kubernetes });
  });

  it.each([
    "__Karpenter Version:__ v0.0.0\n__Kubernetes Version:__ v1.0.0",
    "- Chart Version:\n- Kubernetes Version (`kubectl version`):\n\n* Please vote on this issue by adding a reaction",
    "<!-- Karpenter Version: v1.0.1 -->",
    fenced(
      "\tsigs.k8s.io/karpenter@v1.0.1/pkg/operator/operator.go:160 +0x13b8\n\tk8s.io/client-go@v0.30.3/rest/request.go:1",
    ),
    "The cluster at 10.1.30.2 can't reach Karpenter at 172.20.0.1:443.",
    "apiVersion: karpenter.sh/v1beta1",
    "See https://karpenter.sh/v0.37/getting-started/ for the steps.",
    "The docs say that it requires Kubernetes 1.25 or later, and Karpenter >= 0.33.0.",
    "The pod asks for 1.5Gi and 0.5 CPU, and Karpenter takes 1.2s.",
    "The VPC CNI is v1.18.1 and Bottlerocket is at 1.20.3, with Terraform 1.5.7.",
    "We use the aws-load-balancer-controller chart 1.7.1.",
    "We have Terraform on v1.5.0.",
    "As far as I know it was added in v0.21.",
    "Client Version: v1.30.1",
    "Was it fixed in Karpenter 1.1.0?",
  ])("finds none in %j", (body) => {
    expect(read(body)).toEqual({});
  });

  it("says where each came from", () => {
    const run = diagnoser({});
    const sourceOf = (body) => run(body).versions.karpenter;
    expect(sourceOf("Chart Version: v1.0.5")).toMatchObject({ raw: "v1.0.5", source: "stated" });
    expect(sourceOf("image: public.ecr.aws/karpenter/controller:1.0.5")).toMatchObject({ source: "image-tag" });
    expect(sourceOf('{"level":"DEBUG","message":"discovered karpenter version","version":"1.0.5"}')).toMatchObject({
      source: "log",
    });
    expect(sourceOf('{"level":"INFO","message":"x","commit":"62a726c"}')).toMatchObject({
      version: "1.0.1",
      raw: "62a726c",
      source: "commit",
    });
    expect(sourceOf('{"level":"INFO","message":"x","commit":"fffff00-dirty"}')).toMatchObject({
      version: null,
      source: "commit",
    });
  });

  it("prefers the form's answer to the title, a log and an image", () => {
    const body =
      '{"level":"INFO","message":"x","commit":"62a726c"}\n\nimage: karpenter/controller:0.36.0\n\nChart Version: 1.0.3';
    expect(read({ title: "Karpenter 0.37.0 fails", body })).toEqual({ karpenter: "1.0.3" });
  });

  it("takes no version from a screenshot", () => {
    expect(read({ files: [{ name: "a.png", text: "Karpenter Version: 1.0.3", screenshot: true }] })).toEqual({});
  });

  it("reads a bare number under Azure's heading", () => {
    expect(versionsOn(AZURE)("### Version\n\n0.7.3\n\n### Expected Behavior\n\n1.5 nodes")).toEqual({
      karpenter: "0.7.3",
    });
  });
});

describe("Kubespray's versions", () => {
  const run = diagnoser({}, KUBESPRAY);
  const read = versionsOn(KUBESPRAY);
  const form = (answer: string) =>
    `### Version of Kubespray (commit)\n\n${answer}\n\n### Network plugin used\n\ncalico`;

  it("reads the form", () => {
    const ansible = "ansible [core 2.16.11]\n  python version = 3.10.12 (main) [GCC 11.4.0]\n  jinja version = 2.11.3";
    expect(
      read(
        `### OS\n\nUbuntu 22.04.4\n\n### Version of Ansible\n\n${fenced(ansible)}\n\n### Version of Python\n\nPython 3.11.4\n\n${form("v2.26.0")}`,
      ),
    ).toEqual({
      ansible: "2.16.11",
      python: "3.11.4",
      kubespray: "2.26.0",
    });
  });

  it("reads the older template", () => {
    const body =
      "- **Version of Ansible** (`ansible --version`):\nansible 2.9.27\n\n- **Version of Python** (`python --version`): 3.8.10\n\n**Kubespray version (commit) (`git rev-parse --short HEAD`):**\nrelease-2.18";
    expect(read(body)).toEqual({ ansible: "2.9.27", python: "3.8.10", kubespray: "2.18" });
  });

  it.each([
    ["f9ebd45", "2.26.0", "f9ebd45"],
    [fenced("$ git rev-parse --short HEAD\nf9ebd45c7"), "2.26.0", "f9ebd45c7"],
    [
      "https://github.com/kubernetes-sigs/kubespray/commit/f9ebd45c749d6bd0b0a0c1a0e0f0a0b0c0d0e0f0",
      "2.26.0",
      "f9ebd45c",
    ],
    ["https://github.com/kubernetes-sigs/kubespray/releases/tag/v2.24.1", "2.24.1", "v2.24.1"],
    ["release-2.23", "2.23", "release-2.23"],
    ["v2.26.0 (f9ebd45)", "2.26.0", "f9ebd45"],
    ["tag v2.25.0", "2.25.0", "v2.25.0"],
    ["quay.io/kubespray/kubespray:v2.27.0", "2.27.0", "v2.27.0"],
    ["I use the Docker image of v2.27.0", "2.27.0", "v2.27.0"],
    ["v2.29.1-14-g0000abc-dirty", "2.29.1", "v2.29.1-14-g0000abc"],
    ["master", null, "master"],
    ["0000abc", null, "0000abc"],
  ])("reads the answer %j", (answer, version, raw) => {
    expect(run(form(answer)).versions.kubespray).toMatchObject({ version, raw: expect.stringContaining(raw) });
  });

  it.each([
    ["### Version of Ansible\n\nansible 9.5.1\nansible-core 2.16.6", { ansible: "2.16.6" }],
    ["### Version of Ansible\n\n9.5.1 (core 2.16.6)", { ansible: "2.16.6" }],
    ["### Version of Ansible\n\n9.5.1", {}],
    ["Kubespray: f9ebd45", { kubespray: "2.26.0" }],
    ["- **Kubespray**: master branch, cloned today", { kubespray: null }],
    [
      'TASK [Check 2.16.4 <= Ansible version < 2.17.0] ***\n"msg": "Ansible must be between 2.16.4 and 2.17.0 exclusive - you have 2.18.1"',
      { ansible: "2.18.1" },
    ],
    ['"msg": "Ansible must be between 2.14.0 and 2.15.0 exclusive"', {}],
    [
      fenced(
        "kube_version: v1.29.5\nkube_version_min_required: v1.27.0\ncilium_cli_version: 0.18.0\ncalico_version: v3.27.3",
      ),
      { kubernetes: "1.29.5", calico: "3.27.3" },
    ],
    ["ansible-playbook -i hosts upgrade-cluster.yml -e kube_version=1.31.4", { kubernetes: "1.31.4" }],
    [fenced("kubelet:\n  Installed: (none)\n  Candidate: 1.30.6-1.1\n  Version table:\n     1.30.6-1.1 500"), {}],
    ["# Note: This dropin only works with kubeadm and kubelet v1.11+", {}],
    [
      fenced("node1  Ready  <none>  5d  Ubuntu 22.04.3 LTS  5.15.0-91-generic  containerd://1.7.13"),
      { containerd: "1.7.13" },
    ],
    [fenced('File "/usr/lib/python3.10/site-packages/x.py", line 1'), {}],
  ])("reads %j", (body, versions) => {
    expect(read(body)).toEqual(versions);
  });
});

it("names the project of a repository without a pack after the repository", () => {
  expect(versionsOn("acme/widget")("Version: 2.4.1")).toEqual({ widget: "2.4.1" });
  expect(versionsOn("acme/widget")("Since widget v2.5.0 it crashes.")).toEqual({ widget: "2.5.0" });
});

describe("versions in other places", () => {
  const NODES = "NAME     STATUS   ROLES    AGE   VERSION\nnode-1   Ready    <none>   12d   v1.30.4-eks-a737599";

  it.each([
    [AWS, fenced(NODES), { kubernetes: "1.30.4" }],
    [AWS, `Kubernetes Version: 1.31\n${fenced(NODES)}`, { kubernetes: "1.31" }],
    [AWS, "We took Karpenter from 0.37 to 1.0, then to 1.1.2, and it began.", { karpenter: "1.1.2" }],
    [AWS, "The docs say Karpenter 1.5.0 needs Kubernetes 1.33.", {}],
    [AWS, "The docs say that this works, but we see it on Karpenter 1.5.0.", { karpenter: "1.5.0" }],
    [AWS, "Kubernetes 1.35 has been released, so please test against it.", {}],
    [
      AWS,
      "**Versions**:\n- Chart Version:\n  - 1.3.2\n- Kubernetes Version:\n  - 1.31",
      { karpenter: "1.3.2", kubernetes: "1.31" },
    ],
    [AWS, "## Karpenter\n- 1.3.2\n\n## Kubernetes\n- v1.31.1", { karpenter: "1.3.2", kubernetes: "1.31.1" }],
    [AWS, "## Kubernetes\n- Version: 1.31\n- Region: eu-west-1", { kubernetes: "1.31" }],
    [KUBESPRAY, "### Version of Kubespray (commit)\n\n* v2.26.0", { kubespray: "2.26.0" }],
    [
      KUBESPRAY,
      fenced('kubeadm version: &version.Info{Major:"1", GitVersion:"v1.29.3", GoVersion:"go1.21.8"}'),
      { kubernetes: "1.29.3" },
    ],
    [KUBESPRAY, fenced('Client Version: version.Info{Major:"1", GitVersion:"v1.29.3"}'), {}],
    [
      KUBESPRAY,
      fenced("Mar 03 10:00:01 n1 kubelet[812]: I0303 10:00:01.100 812 server.go:416] Version: v1.20.7"),
      { kubernetes: "1.20.7" },
    ],
    [KUBESPRAY, "I deploy from the release-2.26 branch.", { kubespray: "2.26" }],
    [KUBESPRAY, "We are on branch release-2.26, and it fails.", { kubespray: "2.26" }],
    [KUBESPRAY, "We use Kubespray 2.26 (v2.26.1) here.", { kubespray: "2.26.1" }],
    [KUBESPRAY, "The upgrade to 1.31.4 (version 2.27) hangs.", { kubernetes: "1.31.4", kubespray: "2.27" }],
  ])("%s: %j", (repo, text, versions) => expect(versionsOn(repo)(text)).toEqual(versions));
});

describe("a follow-up", () => {
  const run = diagnoser({
    pool: { likely: [{ log: "the widget pool is exhausted" }], fixed: { "karpenter-aws": ["1.6.2"] } },
  });
  const verdictAfter = (comment: string) =>
    run({ body: `Chart Version: 1.5.0\n${fenced("the widget pool is exhausted")}`, comments: [comment] }).findings[0]
      .verdict;

  it.each([
    "Still fails on 1.6.3.",
    "Upgraded to v1.6.2, same error.",
    "I tried 1.6.3 and it didn't help.",
    "We moved to 1.6.3. Unfortunately the problem persists.",
    "It happens on 1.6.3 too.",
    "typo, I run 1.7.0",
    "My mistake, we are actually on 1.7.0.",
  ])("%j moves the evidence", (comment) => expect(verdictAfter(comment)).toBe("regression"));

  it.each([
    "1.6.3 fixed it",
    "I will try 1.6.3.",
    "Does it still happen on 1.6.3?",
    "Upgraded to 1.6.3, and it still fails, but with a different error.",
    "We upgraded to 1.6.3 today.",
  ])("%j doesn't", (comment) => expect(verdictAfter(comment)).toBe("upgrade"));
});

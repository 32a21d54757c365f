import { expect, test } from "vitest";
import { unpack } from "../../src/adapters/attachments/unpack.js";
import { knowledgeWith } from "../../src/adapters/files/knowledge.js";
import { diagnose } from "../../src/matchers/diagnose.js";
import { commentOf } from "../support/advice.js";
import { screenshot } from "../support/terminal.js";

const ENTRY = `
title: The disk is of the wrong type
kind: bug
likely:
  - log: cannot boot with OS image or disk
  - all: [{ log: disk attached }, { words: [node, not boot] }]
unless: [{ regex: 'skip_disk_check=true' }]
fixed: { karpenter-azure: [1.2.0] }
cause: It is.
fix: Change it.
`;
const ERROR = "The VM size cannot boot with OS image or disk.";
const knowledge = knowledgeWith([{ path: "wrong-disk.yml", text: ENTRY }]);

function diagnosed(files, body = "") {
  const diagnosis = diagnose({ repo: "Azure/karpenter-provider-azure", title: "", body, files }, knowledge);
  return { diagnosis, finding: diagnosis.findings.find(({ entry }) => entry.id === "wrong-disk") };
}

const pictured = (text: string) => [{ name: "image 1", text, screenshot: true }];

test.each(["light", "dark"])("a %s screenshot gives a possible cause, and no version", async (theme) => {
  const { files } = await unpack("image 1", await screenshot(`Karpenter version: 1.1.3\n${ERROR}`, theme));
  const { diagnosis, finding } = diagnosed(files);
  expect(files[0].text).toContain("1.1.3");
  expect(diagnosis.versions).toEqual({});
  expect(finding).toMatchObject({
    confidence: "possible",
    verdict: "version-unknown",
    evidence: [{ in: "image 1", from: "screenshot" }],
  });
  expect(commentOf(diagnosis)).toContain("Your screenshot `image 1`");
});

test("only a screenshot is matched tolerantly", () => {
  const misread = ERROR.replace("OS", "0S");
  expect(diagnosed(pictured(misread)).finding.evidence[0].text).toContain(ERROR);
  expect(diagnosed([{ name: "a.log", text: misread }], misread).finding).toBeUndefined();
});

test("a misread text still rules an entry out", () => {
  expect(diagnosed(pictured(`$ boot skip disk ch\neck=true\n${ERROR}`)).finding).toBeUndefined();
});

test("a pictured sentence counts, but makes nothing likely and isn't put in the reporter's mouth", () => {
  const { finding } = diagnosed(pictured("The node does not boot."), "```\ndisk attached\n```");
  expect([finding.confidence, finding.evidence.map(({ from }) => from)]).toEqual(["possible", ["log", "screenshot"]]);
});

test("typed text is preferred to a picture of it", () => {
  expect(diagnosed(pictured(ERROR), ERROR).finding).toMatchObject({ confidence: "likely", evidence: [{ in: "body" }] });
});

import { expect, test } from "vitest";
import { findLinks } from "../../../src/adapters/attachments/links.js";

const FILE = "https://github.com/user-attachments/files/1/kubelet.log";
const IMAGE = "https://github.com/user-attachments/assets/0a1b2c3d-0000-4000-8000-000000000001";
const ID = "0123456789abcdef0123456789abcdef";
const GIST = `https://gist.github.com/reporter/${ID}`;
const RAW = `https://gist.githubusercontent.com/reporter/${ID}/raw/${"a".repeat(40)}/run.log`;

function found(body: string, comments: string[] = []) {
  return findLinks({ title: "", body, comments }).map((link) => [link.name, link.url.href, link.comment]);
}

test.each([
  [`[kubelet.log](${FILE})`, "kubelet.log", FILE],
  [`See ${FILE}.`, "kubelet.log", FILE],
  [`|log|**${FILE}**|`, "kubelet.log", FILE],
  [
    "[a](https://github.com/o/r/files/2/my%20log(1).txt)",
    "my log(1).txt",
    "https://github.com/o/r/files/2/my%20log(1).txt",
  ],
  [`![shot](${IMAGE})`, "image 1", IMAGE],
  [`<img width="9" alt="Image" src="${IMAGE}" />`, "image 1", IMAGE],
  [
    "![a](https://user-images.githubusercontent.com/1/2-a.png)",
    "image 1",
    "https://user-images.githubusercontent.com/1/2-a.png",
  ],
  [`(${GIST})`, "gist", GIST],
  [`${GIST}/revisions`, "gist", GIST],
  [RAW, "run.log", RAW],
])("finds %s", (body, name, url) => {
  expect(found(body)).toEqual([[name, url, undefined]]);
});

test.each([
  FILE.replace("https", "http"),
  FILE.replace("github.com", "github.com.example.test"),
  FILE.replace("github.com", "github.com@example.test"),
  FILE.replace("github.com", "github.com:8443"),
  "https://github.com/user-attachments/files/1/../../../settings",
  "https://github.com/o/r/pull/1/files/3b1f7c19",
  "https://objects.githubusercontent.com/anything",
  "https://gist.github.com/",
  `<!-- for example ${GIST} -->`,
])("ignores %s", (body) => {
  expect(found(body)).toEqual([]);
});

test("lists each link once, with the comment that first holds it, and skips quoted replies", () => {
  expect(found(GIST, [`> ${FILE}\nNot mine.`, `${IMAGE} https://gist.github.com/${ID}#file-a`])).toEqual([
    ["gist", GIST, undefined],
    ["image 1", IMAGE, 1],
  ]);
});

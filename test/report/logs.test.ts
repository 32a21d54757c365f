import { describe, expect, it } from "vitest";
import { readReport } from "../../src/report/report.js";
import { diagnoser, fenced } from "../support/knowledge.js";

const entriesOf = (body: string) => readReport({ title: "", body }).posts[0].records;

describe("log entries", () => {
  it.each([
    [
      '{"level":"ERROR","time":"2025-01-02T03:04:05.000Z","message":"launch failed","NodeClaim":{"name":"a"},"error":"no \\"room\\""}',
      {
        format: "json",
        level: "error",
        time: Date.UTC(2025, 0, 2, 3, 4, 5),
        message: 'launch failed: no "room"',
        fields: { "NodeClaim.name": "a" },
      },
    ],
    [
      'Mar 04 10:00:01 node-1 kubelet[812]: E0304 10:00:01.123456     812 run.go:74] "command failed" err="no config"',
      { format: "journald", level: "error", fields: { unit: "kubelet", host: "node-1", err: "no config" } },
    ],
    [
      'W0304 10:00:01.000000       1 leader.go:12] "slow" took="3s"',
      { format: "klog", level: "warning", fields: { took: "3s" } },
    ],
    [
      "  Warning  FailedScheduling  2m (x3 over 9m)  default-scheduler  0/3 nodes are available",
      { format: "event", level: "warning", message: "0/3 nodes are available", fields: { reason: "FailedScheduling" } },
    ],
    [
      'fatal: [node1]: FAILED! => {"changed": false, "msg": "no disk"}',
      { format: "ansible", level: "error", message: "no disk", fields: { host: "node1" } },
    ],
    [
      "# /etc/systemd/system/kubelet.service\n[Unit]",
      { format: "systemd", fields: { file: "/etc/systemd/system/kubelet.service" } },
    ],
    ["panic: no region\n\tmain.go:12 +0x1c", { format: "panic", level: "error" }],
    ["Error: UPGRADE FAILED: no chart", { format: "console", level: "error" }],
  ])("reads %j", (text, record) => {
    expect(entriesOf(text)).toMatchObject([record]);
    expect(entriesOf(fenced(text).replaceAll("\n", "\r\n"))).toMatchObject([{ ...record, line: 2 }]);
  });

  it("splits a journal that a paste has flattened, and counts repeats", () => {
    const line = (second: number, text: string) => `Mar 04 10:00:0${second} vm-1 bash[${900 + second}]: ${text}`;
    const records = entriesOf(
      [line(1, "checking"), line(2, "giving up"), line(3, "checking"), line(4, "giving up")].join(" "),
    );
    expect(records.map(({ message, count }) => [message, count])).toEqual([
      ["checking", 2],
      ["giving up", 2],
    ]);
  });
});

describe("an error is found", () => {
  const ERROR = 'resolving widget "blue", quota <eu> & pool exhausted';
  const run = diagnoser({ quota: { likely: [{ log: "resolving widget <*>, quota <eu> & pool exhausted" }] } });
  const json = JSON.stringify({ level: "ERROR", time: "2025-01-02T03:04:05Z", message: "reconcile", error: ERROR });
  const cut = (text: string, width: number) => text.match(new RegExp(`.{1,${width}}`, "g")) ?? [];

  it.each([
    [
      "in k9s borders, with words split",
      cut(json, 37)
        .map((row) => `│ ${row.padEnd(37)} │`)
        .join("\n"),
    ],
    ["hard-wrapped", fenced(cut(json, 41).join("\n"))],
    [
      "folded by YAML",
      fenced("status:\n  conditions:\n  - message: 'resolving widget \"blue\", quota\n      <eu> & pool exhausted'"),
    ],
    ["with Go's escapes", json.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026")],
    ["escaped twice", JSON.stringify({ log: `${json}\n` })],
    ["pretty-printed", JSON.stringify(JSON.parse(json), null, 2)],
    ["cut off", json.slice(0, -2)],
    ["behind a pod's name", `[pod/karpenter-5d9f-x2x/controller] ${json}`],
    ["with colour codes", `\u001b[0;31m${ERROR.replace("pool", "\u001b[1mpool\u001b[0m")}`],
    ["with the debris of colour codes", `[0;31m${ERROR.replace("pool", "[1mpool[0m")}`],
    ["with curly quotes", ERROR.replace('"blue"', "“blue”")],
    [
      "in a blockquote",
      cut(ERROR, 30)
        .map((row) => `> ${row}`)
        .join("\n"),
    ],
    ["in italics", `_${ERROR}_`],
    [
      "in details",
      `<details><summary>log</summary><pre>${ERROR.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")}</pre></details>`,
    ],
    ["in a fence that is never closed", `\`\`\`json\n${json}`],
    ["on the fence's line", `\`\`\`${ERROR}\n\`\`\``],
    ["in Terraform's frame", '╷\n│ Error: resolving widget "blue", quota <eu>\n│ & pool exhausted\n╵'],
    ["in a panic", `panic: ${ERROR}\n\ngoroutine 1 [running]:`],
    ["in capitals", ERROR.toUpperCase()],
  ])("%s", (_, body) => {
    expect(run(body).findings).toMatchObject([{ confidence: "likely" }]);
  });

  it("in the title", () => {
    expect(run({ title: ERROR }).findings[0].evidence).toMatchObject([{ in: "title", line: 1 }]);
  });

  it.each([
    ["in an HTML comment", `<!--\n${ERROR}\n-->`],
    ["in a quotation of the bot", `> **Likely cause: quota**\n> Your log shows: \`${ERROR}\``],
    ["in a failure that Ansible ignored", `fatal: [a]: FAILED! => ${JSON.stringify({ msg: ERROR })}\n...ignoring`],
    [
      "in a pretty-printed failure that Ansible ignored",
      `TASK [x] ***\nfatal: [a]: FAILED! => ${JSON.stringify({ msg: ERROR }, null, 4)}\n...ignoring`,
    ],
    [
      "across two entries",
      '{"level":"INFO","message":"resolving widget a"}\n{"level":"INFO","message":"b, quota <eu> & pool exhausted"}',
    ],
  ])("but not %s", (_, body) => {
    expect(run(body).findings).toEqual([]);
  });

  it("after a failure that Ansible ignored", () => {
    const body = `fatal: [a]: FAILED! => {"msg": "other"}\n...ignoring\nTASK [b] ***\nfatal: [a]: FAILED! => ${JSON.stringify({ msg: ERROR })}`;
    expect(run(body).findings[0].evidence).toMatchObject([{ text: ERROR, line: 4 }]);
  });
});

it("finds a short line, with its number, after tens of thousands of others", () => {
  const hosts = Array.from({ length: 30_000 }, (_, index) => `ok: [node${index}]`);
  const log = [...hosts.slice(0, 25_000), "", "pool is exhausted", "", ...hosts.slice(25_000)].join("\n");
  const [{ evidence }] = diagnoser({ pool: { likely: [{ log: "pool is exhausted" }] } })(log).findings;
  expect(evidence).toMatchObject([{ text: "pool is exhausted", line: 25_002 }]);
});

import { expect, it } from "vitest";
import { parseCommands } from "../../src/triage/thread/parse-commands.js";

it.each([
  ["/diagnose", { name: "diagnose" }],
  ["Thanks.\r\n/DiagNose  \r\n", { name: "diagnose" }],
  ["/diagnose again, please!", { name: "diagnose" }],
  ["/diagnose on 1.30 the pods stay pending", { name: "diagnose" }],
  ["> quoted\n\n/diagnose", { name: "diagnose" }],
  ["```\nlog\n```\n/diagnose", { name: "diagnose" }],
  ["/diagnose\n/diagnose", { name: "diagnose" }],
  ["/diagnose WRONG", { name: "wrong" }],
  ["/diagnose wrong, thanks", { name: "wrong" }],
  ["/diagnose wrong answer", { name: "wrong" }],
  ["/diagnose wrong my nodes do join", { name: "wrong" }],
  ["/diagnose wrong `Spool-Lock` since it is unlocked", { name: "wrong", id: "spool-lock" }],
  ["/diagnose confirm <spool>", { name: "confirm", id: "spool" }],
  ["/diagnose on", { name: "on" }],
  ["/diagnose wrnog spool-lock", { name: "unknown", word: "wrnog" }],
  ["/diagnose wrnog my nodes do join", { name: "unknown", word: "wrnog" }],
  ["/diagnose confim spool-lock\nI checked it.", { name: "unknown", word: "confim" }],
  ["/diagnose wrung\nMy nodes do join.", { name: "unknown", word: "wrung" }],
  ["/diagnose config below\nkind: NodePool", { name: "diagnose" }],
  ["/diagnose frobnicate", { name: "unknown", word: "frobnicate" }],
  ["/diagnose same here\n```\nlog\n```", { name: "diagnose" }],
  ["/diagnose log:\n\n```\nlog\n```", { name: "diagnose" }],
  ["/diagnose helm fails with this", { name: "diagnose" }],
  ["/diagnose, please", { name: "diagnose" }],
  ["/diagnose:\nlog", { name: "diagnose" }],
])("reads %j", (body, command) => {
  expect(parseCommands(body).commands).toEqual([command]);
});

it.each([
  "try /diagnose",
  "/diagnosed",
  "/diagnose.sh fails",
  "`/diagnose`",
  "`a\n/diagnose\nb`",
  "    /diagnose",
  "```\n/diagnose\n```",
  "~~~\n/diagnose",
  "````\n```\n/diagnose\n```\n````",
  "> /diagnose",
  "> you said\n/diagnose",
  "<!--\n/diagnose\n-->",
  "text <!--\n/diagnose\n--> text",
  "<pre>\n\n/diagnose\n\n</pre>",
  "<blockquote>\n\n/diagnose\n\n</blockquote>",
])("finds no command in %j", (body) => {
  expect(parseCommands(body)).toEqual({ commands: [], rest: body });
});

it("keeps what was pasted, on its own lines", () => {
  expect(parseCommands("/diagnose E0101 lock: held\nmore").rest).toBe("E0101 lock: held\nmore");
  expect(parseCommands("/diagnose\nlog").rest).toBe("\nlog");
});

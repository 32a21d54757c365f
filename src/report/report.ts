import { readDocuments } from "./documents.js";
import { fileLines, type LineReader, markdownLines } from "./lines.js";
import { readLinks } from "./links.js";
import { recordReader } from "./records.js";
import { readSentences } from "./sentences.js";
import { isTask, layoutOf, type Templates, typeOf } from "./templates.js";
import type { IssueText, Post, Report } from "./types.js";

export function readReport(
  issue: IssueText,
  templates: Templates = { forms: [], boilerplate: [], untouched: [] },
): Report {
  const layout = layoutOf(templates);
  const markdown =
    (text: string): LineReader =>
    (onLine) =>
      markdownLines(text, layout, onLine);
  const body = postOf("body", "body", 0, markdown(issue.body));
  const title = postOf("title", "title", 0, markdown(issue.title));
  const comments = (issue.comments ?? []).map((text, index) =>
    postOf(`comment ${index + 1}`, "comment", index + 1, markdown(text)),
  );
  const files = (issue.files ?? []).map(({ name, text, screenshot, comment = -1 }) =>
    postOf(name, screenshot ? "screenshot" : "file", comment + 1, (onLine) => fileLines(text, onLine)),
  );
  // The first evidence found is the one quoted, so the most faithful copies come first.
  const posts = [body, ...comments, ...files.filter(isTyped), title, ...files.filter((post) => !isTyped(post))];
  const labels = issue.labels ?? [];
  return {
    type: typeOf(issue.title, labels, body.lines, templates),
    isTask: isTask(issue.title, labels, body.lines, templates),
    posts,
  };
}

export function isTyped(post: Post): boolean {
  return post.origin !== "screenshot";
}

function postOf(name: string, origin: Post["origin"], turn: number, read: LineReader): Post {
  const records = recordReader();
  const { lines, visible } = read(records.add);
  return {
    in: name,
    origin,
    turn,
    lines,
    records: records.end(),
    // A picture has no fences: like a bare paste, it can hold a sentence as well as a log.
    sentences: readSentences(origin === "screenshot" ? lines.map((line) => ({ ...line, fenced: false })) : lines),
    documents: readDocuments(lines),
    ...readLinks(visible),
  };
}

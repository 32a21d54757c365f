import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { commentOf } from "../support/advice.js";
import { AZURE, diagnoser } from "../support/knowledge.js";

const ERROR = "the widget pool is exhausted";
const pool = {
  likely: [{ log: ERROR }],
  possible: [{ words: "widget" }],
  fixed: { "karpenter-aws": ["1.1.2"], "karpenter-azure": ["1.1.2"] },
  "fixed-by": "https://github.com/acme/widget/pull/7",
  workaround: "Use fewer widgets.",
  sources: ["https://github.com/acme/widget/issues/6"],
};
const run = diagnoser({ pool });
const commentOn = (issue: string | object, extras = {}) => commentOf(run(issue), extras);

describe("the comment", () => {
  it("answers first, and links without backlinks", () => {
    // Azure's pack has no notice for old releases.
    const issue = { repo: AZURE, body: `Karpenter: 1.1.0\n\n${ERROR}` };
    expect(commentOn(issue, { footer: "Tell me more." })?.split("\n\n")).toEqual([
      "**Likely cause: The pool fault**",
      "You run Karpenter **1.1.0**. This was fixed in **1.1.2** ([acme/widget#7](https://redirect.github.com/acme/widget/pull/7)), so upgrading should solve it.",
      "It breaks.",
      "**For now:** Use fewer widgets.",
      "**What to do:** Mend it.",
      `Your report has: \`${ERROR}\`\\\nSource: [acme/widget#6](https://redirect.github.com/acme/widget/issues/6)`,
      "<sub>Automated, from known causes. Read from your report: Karpenter 1.1.0. Tell me more.</sub>",
    ]);
  });

  it("gives the way around before a far upgrade, and links the guide", () => {
    expect(commentOn(`Karpenter: 0.37.0\n\n${ERROR}`)).toMatch(/Use fewer widgets.*This was fixed in.*v1-migration/s);
  });

  it("sends users of a managed service to its support, and not to an upgrade", () => {
    const comment = commentOn({ repo: AZURE, body: `We use NAP.\n\n${ERROR}` });
    expect(comment).toMatch(/Use fewer widgets.*support-policies/s);
    expect(comment).not.toMatch(/Mend it|helm list|couldn't find your version/);
  });

  it("shows three causes at most, and says that a harmless line explains nothing", () => {
    const entries = Object.fromEntries(["a", "b", "c", "d"].map((id) => [id, { possible: [{ log: ERROR }] }]));
    const comment = commentOf(diagnoser({ ...entries, hum: { kind: "noise", likely: [{ log: ERROR }] } })(ERROR));
    expect(comment?.match(/(?:Possible cause|Harmless): The \w+/g)).toEqual([
      "Possible cause: The a",
      "Possible cause: The b",
      "Possible cause: The c",
      "Harmless: The hum",
    ]);
    expect(comment).toContain("this doesn't explain it");
  });

  it("is null with nothing useful to say", () => {
    const related = { number: 1, title: "a", url: "https://github.com/a/b/issues/1", outcome: { state: "open" } };
    expect(
      commentOn("Thanks!", { unread: ["a.log (too large)"], related: [{ ...related, strong: false }] }),
    ).toBeNull();
    expect(commentOn("Thanks!", { related: [{ ...related, strong: true }] })).toContain("(still open)");
  });

  it("tells of a live credential without quoting or locating it", () => {
    const comment = commentOn(`token ghp_${"aB3".repeat(12)}`);
    expect(comment).toMatch(/Rotate it.*edit history/);
    expect(comment).not.toMatch(/ghp_|aB3|line \d/);
  });

  it("keeps quoted text as text", () => {
    const tricks = [
      "@octocat",
      "#12",
      "a/b#3",
      "GH-4",
      "`",
      "``",
      "```",
      "\\n/close",
      "<img src=x>",
      "<script>",
      "</details>",
      "<!-- dejabug:",
      "-->",
      "[a](https://evil.example)",
      "https://github.com/a/b/issues/5",
      "**",
      " ",
      "\\",
    ];
    const trickery = fc.array(fc.constantFrom(...tricks), { maxLength: 8 }).map((parts) => parts.join(" "));
    const markdown = new MarkdownIt({ html: true, linkify: true });
    fc.assert(
      fc.property(trickery, fc.constantFrom(ERROR, "My widget"), (text, key) => {
        const related = [
          {
            number: 1,
            title: text,
            url: "https://github.com/acme/widget/issues/1",
            outcome: { state: "open" },
            strong: true,
          },
        ];
        const comment =
          commentOn(
            { body: `${key} ${text}`, files: [{ name: text, text: `${ERROR} ${text}` }] },
            { related, unread: [text] },
          ) ?? "";
        expect(comment).not.toMatch(/^\s*\/|<!--|@octocat|#12|b#3|GH-4|\/\/github\.com\/a\/b/m);
        const html = markdown.render(comment);
        expect(html).not.toMatch(/<(?:img|script|pre|\/details)|href="https:\/\/evil/);
        expect(html).toContain("<sub>Automated");
      }),
      { seed: 20260103, numRuns: 300 },
    );
  });
});

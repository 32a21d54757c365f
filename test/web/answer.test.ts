import { expect, test } from "vitest";
import { offlineRepository } from "../../src/adapters/files/repository.js";
import { advise } from "../../src/advice/advise.js";
import { commentFor } from "../../src/comment/advice.js";
import { commentHtml } from "../../src/comment/html.js";
import { answererFor } from "../../src/web/answer/answer.js";
import { siteOf } from "../../src/web/site.js";
import { siteFromJson, siteToJson } from "../../src/web/site-json.js";

const SAMPLES = 25;

test.each(["kubernetes-sigs/kubespray", "kubernetes-sigs/karpenter", "Azure/karpenter-provider-azure", "acme/widget"])(
  "from what the browser gets for %s, the bundled examples are answered as by the bot",
  async (repo) => {
    const repository = offlineRepository();
    const site = siteOf(repository.profile, { repo, url: "", bugForm: undefined });
    const answer = answererFor(siteFromJson(siteToJson(site)));
    const { entries } = repository.profile.knowledge();
    const texts = entries.flatMap(({ examples }) => examples.map(({ text }) => text));
    const step = Math.ceil(texts.length / SAMPLES);
    for (const text of texts.filter((_, index) => index % step === 0)) {
      const comment = commentFor(await advise({ repo, title: "", body: text }, repository));
      const { html } = await answer({ text, files: [], versions: {} });
      const shown = /<div class="comment[^>]*>(.*)<\/div>/s.exec(html.answer)?.[1] ?? null;
      expect(shown).toBe(comment && commentHtml(comment).markup);
    }
  },
);

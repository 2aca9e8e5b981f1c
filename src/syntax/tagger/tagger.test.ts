import { expect, test } from "vitest";
import { inventedFiles, inventedResources } from "../../../test/invented-resources.js";
import { openResources } from "../../resources/open.js";
import { Document } from "../../text/document.js";
import { loadTagger, tagDocument, tagWords } from "./tagger.js";

const trained = (files?) => loadTagger(openResources(inventedResources(files).folder));

test("context decides between a word's tags, and a cluster stands in for an unseen word", async () => {
  const { tags, confidences } = tagWords(await trained(), "the horse can see a can .".split(" "));
  expect(tags.join(" ")).toBe("D N V V D N ,");
  expect(confidences.every((confidence) => confidence > 1 / 25 && confidence <= 1)).toBe(true);
});

test("unseen links, mentions and emoji get the tags of their kinds, once for a document", async () => {
  const tagger = await trained();
  const document = new Document("@zed you can see https://example.org/x 😂");
  expect(tagDocument(tagger, document).tags.join(" ")).toBe("@ O V V U E");
  expect(tagDocument(tagger, document)).toBe(tagDocument(tagger, document));
  expect(tagWords(tagger, [])).toEqual({ tags: [], confidences: [] });
});

test("a tagger from the cache equals a fresh one, and every caller shares it", async () => {
  const fresh = await trained();
  const resources = openResources();
  const [first, second] = await Promise.all([loadTagger(resources), loadTagger(resources)]);
  expect(first).toEqual(fresh);
  expect(second).toBe(first);
  expect(await trained()).toEqual(fresh);
});

test.each([
  ["a\tD\ndog\tNN\n", /oct27.conll: line 2: .* ARK tag/],
  ["\n", /oct27.conll: there are no tagged posts/],
])("a damaged training file is named", async (content, message) => {
  await expect(trained({ ...inventedFiles, "pos/oct27.conll": content })).rejects.toThrow(message);
});

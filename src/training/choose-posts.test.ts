import { expect, test } from "vitest";
import { plainPosts } from "../../test/labelling.js";
import { withTrainingContext } from "../library/train.js";
import { PostChooser } from "./choose-posts.js";

const posts = plainPosts(300);
const texts = posts.map(({ text }) => text);
const chooser = await withTrainingContext({ jobs: 1 }, (context) => PostChooser.open(texts, context));
const labels = ["bags", "delays", "food"];

test("the choices have every label, one with a tenth of the posts too, and are suggested rightly", async () => {
  const choices = await chooser.choose({ labels, examples: posts.slice(0, 30), passed: [] }, 20);
  const chosen = choices.map(({ candidate }) => posts[candidate].label);
  expect(new Set(chosen).size).toBe(3);
  expect(choices.map(({ suggestion }) => suggestion)).toEqual(chosen);
});

test.each([0, 1, 3])(
  "with %i labels there are choices, down to the last open post, and no suggestion",
  async (count) => {
    const choices = await chooser.choose({ labels, examples: posts.slice(0, count), passed: texts.slice(0, 297) }, 20);
    expect(choices.toSorted((a, b) => a.candidate - b.candidate)).toEqual(
      [297, 298, 299].map((candidate) => ({ candidate })),
    );
  },
);

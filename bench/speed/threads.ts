// What `classify` gains by the threads that it chooses, beside `--jobs 1`, by the clock.
import { createHash } from "node:crypto";
import { type Cost, measureCommand } from "../measured-command.js";
import { writeTexts } from "../post-files.js";
import { otherKinds, take, tweets } from "./inputs.js";
import { type Part, posts } from "./part.js";

export const part: Part = async function* (sized) {
  const foreign = otherKinds["foreign text"];
  const mixed = take(tweets, sized(20_000)).map((text, at) => (at % 100 === 0 ? foreign[at / 100] : text));
  const cases = [
    ["the bundled model", take(tweets, sized(2_000_000)), ["--model", "bundled"], 1.5],
    ["the bundled model", take(tweets, sized(50_000)), ["--model", "bundled"], undefined],
    ["the deep model", take(tweets, sized(400)), ["--model", "deep"], undefined],
    ["no `--model` and one post in a hundred foreign", mixed, [], undefined],
  ] as const;
  let differing = 0;
  for (const [name, texts, options, least] of cases) {
    const file = await writeTexts(texts);
    const [costs, digests] = [[] as Cost[], new Set<string>()];
    for (const jobs of [["--jobs", "1"], []]) {
      const hash = createHash("sha1");
      costs.push(
        await measureCommand(["classify", file, ...options, ...jobs], async ({ stdout }) => {
          for await (const chunk of stdout) hash.update(chunk);
        }),
      );
      digests.add(hash.digest("hex"));
    }
    differing += digests.size - 1;
    const what = `${name}, ${posts(texts.length)}`;
    yield { what, value: costs[0].seconds / costs[1].seconds, unit: "times the speed of `--jobs 1`", least };
    if (least)
      yield { what: "the same", value: Math.max(...costs.map((cost) => cost.peakMegabytes)), unit: "MB", most: 300 };
  }
  yield { what: "the output with `--jobs 1` and without", value: differing, unit: "cases that differ", most: 0 };
};

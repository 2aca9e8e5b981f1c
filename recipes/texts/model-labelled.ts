import type { Resources } from "../../src/resources/types.js";
import { certainly, type Example } from "./example.js";
import { type Gold, isHeldOut } from "./gold.js";

/** The letters of a label, in the order of the heads' outputs. */
const [emotionLetters, signalLetters] = ["adfjsu", "CQUXSP"];
const files = ["english", "unsure", "written", "languages", "written-languages"] as const;
/** Some of the posts in these files of the pool are not English. */
const mixedSources = new Set(["youtube", "steam", "tweets-2020", "worldcup-2022", "crisislex", "app-reviews"]);

export type ModelLabelledName = (typeof files)[number];

function exampleOf(label: string, source: string, text: string, isForeign: boolean): Example {
  const point = Number(label[0]);
  const flags = (letters: string): number[] => Array.from(letters, (letter) => Number(label.includes(letter)));
  return {
    text,
    point,
    scores: certainly(Math.sign(point - 3) + 1),
    emotions: flags(emotionLetters),
    signals: flags(signalLetters),
    language: isForeign ? source.slice(0, 2) : mixedSources.has(source) ? undefined : "en",
  };
}

/** The texts that a language model labelled, less the copies of test posts. */
export async function modelLabelled(
  resources: Resources,
  isTestCopy: (text: string) => boolean,
): Promise<Record<ModelLabelledName, Gold>> {
  const sets = files.map(async (name) => {
    const set: Gold = { training: [], heldOut: [] };
    const lines = (await resources.text(`model-labelled/${name}.tsv`)).trimEnd().split("\n");
    lines.forEach((line, index) => {
      const [label, source, cell] = line.split("\t");
      const text = name.startsWith("written") ? cell.replaceAll("\\n", "\n") : cell;
      if (isTestCopy(text)) return;
      // Written texts have near-twins beside them, and in the other languages.
      const heldOut = name === "written" ? index % 320 < 40 : name !== "written-languages" && isHeldOut(text, 25);
      set[heldOut ? "heldOut" : "training"].push(exampleOf(label, source, text, name.endsWith("languages")));
    });
    return [name, set];
  });
  return Object.fromEntries(await Promise.all(sets));
}

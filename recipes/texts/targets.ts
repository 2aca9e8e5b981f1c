import { decodeXML } from "entities";
import type { Resources } from "../../src/resources/types.js";
import { certainly, type Example, type Target } from "./example.js";

interface NewsSentence {
  readonly sentence_normalized: string;
  readonly targets: readonly { from: number; to: number; polarity: number }[];
}

interface Review {
  readonly text: string;
  readonly targets: readonly { location: { begin: number; end: number }; sentiment: string }[];
}

const labels = ["negative", "neutral", "positive"];
const linesOf = (content: string): string[] => content.trimEnd().split(/\r?\n/);

/** Nothing for a label such as "mixed". */
const target = (start: number, end: number, label: number): Target[] =>
  label < 0 ? [] : [{ start, end, scores: certainly(label) }];

/** Three lines a case: the text with $T$, the target, and -1, 0 or 1. */
function threeLines(content: string): Example[] {
  const lines = linesOf(content);
  return Array.from({ length: lines.length / 3 }, (_, index) => {
    const [text, name, label] = lines.slice(3 * index, 3 * index + 3);
    const start = text.indexOf("$T$");
    return { text: text.split("$T$").join(name), targets: target(start, start + name.length, Number(label) + 1) };
  });
}

const readers: Record<string, (content: string) => Example[]> = {
  dong: threeLines,
  laptops: threeLines,
  mams: (content) =>
    Array.from(content.matchAll(/<text>(.*?)<\/text>(.*?)<\/sentence>/gs), ([, text, terms]) => ({
      text: decodeXML(text),
      targets: Array.from(terms.matchAll(/from="(\d+)" polarity="(\w+)" term=".*?" to="(\d+)"/g)).flatMap(
        ([, from, label, to]) => target(Number(from), Number(to), labels.indexOf(label)),
      ),
    })),
  newsmtsc: (content) =>
    linesOf(content).map((line) => {
      const { sentence_normalized: text, targets } = JSON.parse(line) as NewsSentence;
      return { text, targets: targets.flatMap(({ from, to, polarity }) => target(from, to, polarity / 2 - 1)) };
    }),
  tsa: (content) =>
    (JSON.parse(content) as Review[]).map(({ text, targets }) => ({
      text,
      targets: targets.flatMap(({ location, sentiment }) =>
        target(location.begin, location.end, labels.indexOf(sentiment)),
      ),
    })),
};

/** The sentences of a file such as "targets/mams-train.xml", each with its targets. */
export async function targetCorpus(resources: Resources, file: string): Promise<Example[]> {
  return readers[file.split(/[/-]/)[1]](await resources.text(file));
}

/** The topics of a five-point file of SemEval, with their three-point labels, by the id of their post. */
export async function semevalTopics(
  resources: Resources,
  file: string,
): Promise<Map<string, { topic: string; label: number }>> {
  const rows = linesOf(await resources.text(file)).map((line) => line.split("\t"));
  return new Map(rows.map(([id, topic, points]) => [id, { topic, label: Math.sign(Number(points)) + 1 }]));
}

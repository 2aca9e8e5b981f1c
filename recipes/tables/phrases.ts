// Makes src/text/spans/phrase-weights.json, from labelled posts that are wrapped in the frames of letters.
import { writeFileSync } from "node:fs";
import type { LinearModel } from "../../src/learners/linear.js";
import { logistic } from "../../src/learners/logistic.js";
import { Random } from "../../src/math/random.js";
import { SparseBuilder } from "../../src/math/sparse.js";
import { openResources } from "../../src/resources/open.js";
import {
  biasFeature,
  featuresOf,
  harshMark,
  phrasesOf,
  type Role,
  roles,
  unit,
} from "../../src/text/spans/phrase-roles.js";
import { quietWork } from "../../src/work.js";
import { scoredExamples } from "../english/teacher/steps.js";
import { goldCorpora } from "../texts/gold.js";
import { expand, type Letter, letterOf } from "../texts/letters.js";
import { modelLabelled } from "../texts/model-labelled.js";
import { someNames } from "../texts/people.js";
import { testCopies } from "../texts/test-copies.js";

const [letterCount, featureCount] = [50_000, 2500];

const resources = openResources();
const isTestCopy = await testCopies(resources);
const [gold, labelled] = [await goldCorpora(resources, isTestCopy), await modelLabelled(resources, isTestCopy)];
const { words } = await scoredExamples(resources, gold.semeval);
const random = new Random(1);

// Some posts have frames of their own.
const bodies = [labelled.english, labelled.written, labelled.written, gold.dynasent, gold.cebab, gold.kaggle].map(
  ({ training }) =>
    training.map(({ text }) => text).filter((text) => !/\n|^(?:hi|hello|hey|dear|good \w+)\b/i.test(text)),
);
const post = (): string => random.pick(random.pick(bodies));
const frequent = words.slice(0, 15_000);
const rare = words.slice(20_000).map(({ text }) => text);
const harsh = frequent.filter(({ scores = [] }) => scores[0] > 0.6).map(({ text }) => text);
const harshWords = new Set(
  harsh.flatMap((text) =>
    phrasesOf(text, () => false).flatMap((phrase) => (phrase.words.length === 1 ? phrase.words : [])),
  ),
);
const harmless = frequent.filter(({ scores = [] }) => scores[0] < 0.15).map(({ text }) => text);
const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);
const anyWords = (): string =>
  capitalised(Array.from({ length: 1 + random.below(4) }, () => random.pick(harmless)).join(" "));

const knownName = new RegExp(
  `\\b(?:${someNames.join("|")}|Smith|Patel|Garcia|Kim|Brown|Rossi|Cohen|Sato|Northfield|Brightway)\\b`,
  "g",
);
const withAnyNames = (text: string): string => text.replace(knownName, () => capitalised(random.pick(rare)));

/** People word their courtesies in more ways than the frames do. */
const reworded = (text: string): string =>
  text.replace(/(?<= \w+ )[a-z]+/g, (word) => (random.below(6) === 0 ? random.pick(harmless) : word));

type Part = keyof Letter | "subject";

const rolesOfParts: Record<Part, Role | undefined> = {
  subject: "body",
  greeting: "greeting",
  opening: "courtesy",
  body: "body",
  closing: "courtesy",
  signOff: "signOff",
  // All under a sign-off goes with it.
  signature: undefined,
};
/** Each has a place for a harsh word, and is then an opinion. */
const rude: Partial<Record<Part, string>> = {
  greeting: "{Dear|Hello|Hi|Hey|To the} {|you |}* {|<reader>|people|*},",
  closing: "{Thanks|Thank you|Many thanks} for {the|your|this|being so|such} {* {|service|help|reply}|nothing}{.|!}",
  signOff: "{|Very |Yours |With |Deeply |Your }*{|| regards| customer},",
};

/** A text in parts, with their roles. */
function drawn(): (readonly [text: string, role: Role | undefined])[] {
  const gap = random.pick(["\n\n", "\n", " ", " "]);
  const body = Array.from({ length: random.pick([1, 1, 2]) }, post).join(random.pick([gap, " "]));
  if (random.below(4) === 0) return [[body.replaceAll(", ", random.pick([", ", ",\n"])), "body"]];
  const isLowerCase = random.below(10) === 0;
  const subject = random.below(12) === 0 ? `${random.pick(["Subject", "Re"])}: ${anyWords()}\n\n` : "";
  const letter = { subject, ...letterOf(body, random, gap) };
  return (Object.entries(letter) as [Part, string][]).map(([part, typed]) => {
    const [text, space, form] = [
      isLowerCase ? typed.toLowerCase() : withAnyNames(typed),
      /\s*$/.exec(typed)?.[0],
      rude[part],
    ];
    const chance = text === "" ? 1 : random.uniform();
    if (form && chance < 0.15)
      return [
        capitalised(expand(form, random).replaceAll("*", () => random.pick(harsh))).replace(" ,", ",") + space,
        "body",
      ];
    // On a line of its own, any harmless phrase with a comma signs the name under it.
    if (part === "signOff" && gap !== " " && chance < 0.3) return [`${anyWords()},${space}`, "signOff"];
    return [rolesOfParts[part] === "courtesy" ? reworded(text) : text, rolesOfParts[part]];
  });
}

const rows = Array.from({ length: letterCount }, drawn).flatMap((parts) => {
  const phrases = phrasesOf(
    parts
      .map(([text]) => text)
      .join("")
      .trimEnd(),
    (word) => harshWords.has(word),
  );
  const roleAt = parts.flatMap(([text, role]) => Array<Role | undefined>(text.length).fill(role));
  return phrases.flatMap(({ start, end }, at) => {
    // A phrase that runs into the body belongs to it.
    const role = roleAt.slice(start, end).includes("body") ? "body" : roleAt[start];
    return role ? { features: featuresOf(phrases, at), label: roles.indexOf(role) } : [];
  });
});

/** Each feature's weights against "body", and last the bias. To drop an opinion is worse than to leave a courtesy. */
function fit(features: readonly number[]): number[][] {
  const [columns, builder] = [new Map(features.map((feature, at) => [feature, at])), new SparseBuilder()];
  for (const row of rows) {
    for (const feature of row.features) if (columns.has(feature)) builder.add(columns.get(feature) ?? 0, 1);
    builder.endRow();
  }
  const labels = Int32Array.from(rows, ({ label }) => label);
  const data = { rows: builder.build(features.length), labels, classCount: roles.length };
  const weighted = { ...data, weights: Float64Array.from(labels, (label) => (label === 0 ? 1.5 : 1)) };
  const options = logistic.options.parse({ C: 0.5, iterations: 150, tolerance: 1e-5 });
  const { weights, bias } = logistic.fit(weighted, options, quietWork(1)) as LinearModel;
  const all = [...weights, ...bias];
  return [...features, biasFeature].map((_, at) => [1, 2, 3].map((role) => all[4 * at + role] - all[4 * at]));
}

const counts = new Map<number, number>();
for (const { features } of rows) for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
const common = [...counts].filter(([, count]) => count >= 8).map(([feature]) => feature);
const sizes = fit(common).map((own, at) => Math.max(...own.map(Math.abs)) * (counts.get(common[at]) ?? 0) ** 0.3);
const kept = [...common.keys()]
  .toSorted((a, b) => sizes[b] - sizes[a])
  .slice(0, featureCount)
  .map((at) => common[at])
  .toSorted((a, b) => a - b);
const byteOf = (weight: number): number => Math.max(-44, Math.min(44, Math.round(unit * weight))) & 0xff;
const pairs = fit(kept).flatMap((own, at) => [
  kept[at] ?? biasFeature,
  own.reduce((bytes, weight, role) => bytes | (byteOf(weight) << (8 * role)), 0),
]);
const numbers = Int32Array.from([...pairs, ...Array.from(harshWords, (word) => [word, harshMark]).flat()]);
const learnt = { weights: Buffer.from(numbers.buffer).toString("base64") };
writeFileSync(
  new URL("../../src/text/spans/phrase-weights.json", import.meta.url),
  `${JSON.stringify(learnt, null, 2)}\n`,
);

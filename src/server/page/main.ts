// The script of the page on which to try a post.
import { labelPositions, sortLabels } from "../../labels.js";
import { limits } from "../../limits.js";
import type { Explanation } from "../../model/prediction.js";
import { labelColour } from "../../pages/colours.js";
import { type Child, element, fill, pageData, table } from "../../pages/dom.js";
import { formatCount, formatShare, formatSigned } from "../../pages/format.js";
import { highlightsOf } from "../../pages/highlights.js";
import { labelTag, markedText, markKey } from "../../pages/marked-text.js";

const patienceMilliseconds = 20_000;

const barRow = (name: string, score: number, colour: string): Child[] => [
  name,
  element("div", { class: "bar", style: `--label: ${colour}; --share: ${100 * score}%` }),
  formatShare(score),
];

function scoreTable(kind: string, scores: Explanation["emotions"]): Child[] {
  if (!scores) return [];
  const rows = Object.entries(scores).map(([name, score]) => barRow(name, score, "var(--ink)"));
  return [table(`${kind}s`, [[kind, "", "Score"], ...rows])];
}

function explanationView(text: string, explanation: Explanation): Child[] {
  const { label, score, scores, coverage, tokens, rejected, unreadable, emotions, signals, language, model } =
    explanation;
  if (unreadable) return alertView("This post seems to be in a language that the model does not read.");
  // The server may have been started again with another model, so the labels are the answer's own.
  const labels = sortLabels(Object.keys(scores));
  const positions = labelPositions(labels);
  const colourOf = (name: string): string => labelColour(positions?.[labels.indexOf(name)], labels.indexOf(name));
  const facts = [
    score !== undefined && `Polarity ${formatSigned(score)}, on a scale from −1 to +1.`,
    `The model knows ${formatShare(coverage)} of the words.`,
    language && `The post is in ${new Intl.DisplayNames("en", { type: "language" }).of(language)}.`,
    model && `The answer is from the model "${model}".`,
    rejected && "The vote found no majority.",
  ];
  const scoreRow = (name: string): Child[] => barRow(name, scores[name], colourOf(name));
  const likeliest = labels.toSorted((a, b) => scores[b] - scores[a]).slice(0, 10);
  return [
    element("h2", {}, labelTag(label, colourOf(label))),
    markedText(text, highlightsOf(explanation), colourOf(label)),
    element("p", { class: "note" }, ...markKey(), " ", facts.filter(Boolean).join(" ")),
    table("Scores", [["Label", "", "Score"], ...likeliest.map(scoreRow)]),
    ...scoreTable("Emotion", emotions),
    ...scoreTable("Signal", signals),
    element(
      "details",
      {},
      element("summary", {}, "What each word adds to the label's score"),
      table("Contributions", [
        ["Token", "Contribution"],
        ...tokens.map((token) => [token.text, formatSigned(token.contribution)]),
      ]),
    ),
  ];
}

const modelName = element("bdi", {}, pageData<{ modelName: string }>().modelName);
const alertView = (message: string): Child[] => [element("p", { role: "alert" }, message)];

/** The server's own messages are for programs, so the page has its own. */
async function answerTo(text: string, signal: AbortSignal): Promise<Child[]> {
  if (text.trim() === "") return alertView("Type or paste a post first.");
  if (text.length > limits.requestExplainedLength) {
    const [length, most] = [text.length, limits.requestExplainedLength].map(formatCount);
    return alertView(`This post has ${length} characters, and the page takes up to ${most}. Try a part of it.`);
  }
  try {
    const body = JSON.stringify({ texts: [text], explain: true });
    const [response, health] = await Promise.all([
      fetch("classify", { method: "POST", headers: { "content-type": "application/json" }, body, signal }),
      fetch("health", { signal }),
    ]);
    if (!response.ok) return alertView("The server could not classify this post. Try again in a moment.");
    if (health.ok) fill(modelName, (await health.json()).model);
    return explanationView(text, (await response.json()).results[0]);
  } catch {
    return alertView(
      signal.aborted
        ? "The server is taking too long to answer. Try again in a moment."
        : "The server did not answer. Is it still running?",
    );
  }
}

const input = element("textarea", {
  id: "post",
  rows: 3,
  dir: "auto",
  autofocus: true,
  placeholder: "Type or paste a post",
});
const answer = element("div", { id: "answer", "aria-live": "polite" });
const form = element(
  "form",
  {},
  element("label", { for: "post" }, "Post"),
  input,
  element("button", { type: "submit" }, "Classify"),
);

let latest: AbortController | undefined;
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  latest?.abort();
  const mine = new AbortController();
  latest = mine;
  setTimeout(() => mine.abort(), patienceMilliseconds);
  fill(answer, element("p", { class: "note" }, "Classifying…"));
  const view = await answerTo(input.value, mine.signal);
  if (mine === latest) fill(answer, ...view);
});
input.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});

const call = `curl ${new URL("classify", location.href).href} \\
  -H 'content-type: application/json' \\
  -d '{"texts": ["not bad at all"]}'`;

document.body.append(
  element(
    "main",
    {},
    element("h1", {}, "Try a post"),
    element("p", { class: "note" }, "senttwi, with ", modelName),
    element("section", {}, form, answer),
    element(
      "section",
      {},
      element("h2", {}, "From a program"),
      element("pre", {}, call),
      element("a", { href: "openapi.json" }, "OpenAPI document"),
    ),
  ),
);

// The script of the page on which to try a post.
import { messageOf } from "../../errors.js";
import { labelPositions } from "../../labels.js";
import type { Explanation } from "../../model/prediction.js";
import { labelColour } from "../../pages/colours.js";
import { type Child, element, fill, pageData, table } from "../../pages/dom.js";
import { formatShare, formatSigned } from "../../pages/format.js";
import { highlightsOf } from "../../pages/highlights.js";
import { labelTag, markedText, markKey } from "../../pages/marked-text.js";

const { labels, modelName } = pageData<{ labels: string[]; modelName: string }>();
const positions = labelPositions(labels);
const colourOf = (label: string): string => labelColour(positions?.[labels.indexOf(label)], labels.indexOf(label));

function explanationView(text: string, explanation: Explanation): Child[] {
  const { label, score, scores, coverage, tokens, rejected } = explanation;
  const facts = [
    score !== undefined && `Polarity ${formatSigned(score)}, on a scale from −1 to +1.`,
    `The model knows ${formatShare(coverage)} of the words.`,
    rejected && "The vote found no majority.",
  ];
  const scoreRow = (name: string): Child[] => [
    name,
    element("div", { class: "bar", style: `--label: ${colourOf(name)}; --share: ${100 * scores[name]}%` }),
    formatShare(scores[name]),
  ];
  const likeliest = labels.toSorted((a, b) => scores[b] - scores[a]).slice(0, 10);
  return [
    element("h2", {}, labelTag(label, colourOf(label))),
    markedText(text, highlightsOf(explanation), colourOf(label)),
    element("p", { class: "note" }, ...markKey(), " ", facts.filter(Boolean).join(" ")),
    table("Scores", [["Label", "", "Score"], ...likeliest.map(scoreRow)]),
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

async function answerTo(text: string): Promise<Child[]> {
  try {
    const response = await fetch("classify", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ texts: [text], explain: true }),
    });
    const { results, error } = await response.json();
    return response.ok ? explanationView(text, results[0]) : [element("p", { role: "alert" }, error)];
  } catch (error) {
    return [element("p", { role: "alert" }, `The server did not answer (${messageOf(error)}). Is it still running?`)];
  }
}

const input = element("textarea", {
  id: "post",
  rows: 3,
  dir: "auto",
  autofocus: true,
  placeholder: "not bad at all 👍",
});
const answer = element("div", { id: "answer", "aria-live": "polite" });
const form = element(
  "form",
  {},
  element("label", { for: "post" }, "Post"),
  input,
  element("button", { type: "submit" }, "Classify"),
);

let latest = 0;
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const mine = ++latest;
  const view = await answerTo(input.value || input.placeholder);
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
    element("p", { class: "note" }, "senttwi, with ", element("bdi", {}, modelName)),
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

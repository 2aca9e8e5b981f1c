// One row for each theme or language: its size, its shares and its periods. A theme opens to show its posts and groups.
import { sum } from "../../../math/vector.js";
import { type Child, element } from "../../../pages/dom.js";
import { labelTag } from "../../../pages/marked-text.js";
import type { Slice } from "../../data.js";
import { rateOf } from "../../estimates/intervals.js";
import { focusName } from "../../scale.js";
import { partWith, sizeOf } from "../../slices.js";
import { tagName, topicOption } from "../../tables/sentences.js";
import { periodHeading } from "../charts.js";
import { estimateText, named, note, numbers, section } from "../parts.js";
import { focusColours, report, seriesFor } from "../report.js";
import { shareBar } from "./group-charts.js";
import { groupsWithin, hasPeriods, periodBars, tagTable, volume } from "./tag-parts.js";

const { all, focuses, tags, timeline, grouping } = report;

function copyable(text: string): HTMLElement {
  const code = element("code", {}, text);
  const button = element("button", { click: copy, "aria-live": "polite" }, "Copy");
  function copy(): void {
    // Where the clipboard is closed, the text is at least selected.
    getSelection()?.selectAllChildren(code);
    navigator.clipboard?.writeText(text).then(
      () => (button.textContent = "Copied"),
      () => {},
    );
  }
  return element("p", { class: "copyable note" }, "To follow its words as a topic: ", code, button);
}

function more(tag: number, focus: number): Child {
  const { name, examples = [] } = tags[tag];
  const option = topicOption(tags[tag]);
  const posts = [
    ...examples.map((text) => element("blockquote", { class: "text", dir: "auto" }, text)),
    option && copyable(option),
  ];
  const groups = groupsWithin(tag, focus);
  const parts = [examples.length > 0 && "typical posts", grouping && `by ${grouping.column}`]
    .filter(Boolean)
    .join(", ");
  if (!parts && !option) return undefined;
  return element(
    "details",
    {},
    element("summary", { "aria-label": `${name}: ${parts || "words"}` }, named(parts || "words")),
    element(
      "div",
      { class: "columns" },
      posts.some(Boolean) && element("div", {}, ...posts),
      groups.length > 0 && element("div", {}, ...groups),
    ),
  );
}

function row(tag: number, focus: number): HTMLElement {
  const { kind, examples = [] } = tags[tag];
  const slice: Slice = {
    ...all,
    ...partWith(all, tag),
    name: tagName(tags[tag]),
    given: undefined,
    corrected: undefined,
    covered: undefined,
  };
  const hasShare = sum(slice.counts) > 0;
  return element(
    "div",
    { class: "row" },
    element("div", { class: "name" }, element("h3", {}, named(slice.name)), note(volume(tag))),
    element(
      "div",
      {},
      hasShare && shareBar(slice, seriesFor(focus), (each) => ({ tags: [tag], focus: each })),
      element(
        "p",
        { class: "estimate" },
        ...(hasShare
          ? [...estimateText(rateOf(slice.counts, focuses[focus])), " ", named(focusName(focuses[focus]))]
          : ["No share"]),
      ),
    ),
    periodBars(tag, focus) ?? element("div"),
    kind === "theme" && examples.length > 0 && element("p", { class: "note sample", dir: "auto" }, examples[0]),
    kind === "theme" && hasShare && more(tag, focus),
  );
}

function rows(own: readonly number[], focus: number): HTMLElement {
  const isTimed = timeline && hasPeriods(own[0]);
  return element(
    "div",
    { class: "rows tagged", style: `--label: ${focusColours[focus]}` },
    element(
      "div",
      { class: "row head" },
      element("div", { class: "legend" }, ...seriesFor(focus).map(({ name, colour }) => labelTag(name, colour))),
      isTimed &&
        element(
          "div",
          {},
          element(
            "div",
            { class: "legend" },
            named(`Posts by ${timeline.unit}, ${focusName(focuses[focus])} in colour`),
          ),
          periodHeading(timeline),
        ),
    ),
    ...own.filter((tag) => sizeOf(partWith(all, tag)) > 0).map((tag) => row(tag, focus)),
  );
}

export const themeSection = (themes: readonly number[], focus: number): HTMLElement =>
  section(
    "themes",
    "What people talk about",
    note(
      "Each post is in one theme, or in “other”. The shares are predicted. Each row's bars have a scale of their own.",
    ),
    rows(themes, focus),
    numbers("The themes", () => tagTable("Theme", themes)),
  );

export const languageSection = (languages: readonly number[], focus: number): HTMLElement =>
  section(
    "languages",
    "By language",
    note("The languages and the shares are predicted. A language of very few posts is not shown."),
    rows(languages, focus),
    numbers("The languages", () => tagTable("Language", languages)),
  );

// The report's script: it draws the whole page from the data that is embedded in it.
import { element, fill } from "../../pages/dom.js";
import { formatPosts, formatShare } from "../../pages/format.js";
import { tagsOf } from "../data.js";
import { deepHint, overview as overviewOf } from "../tables/overview.js";
import { countRemarks, doubtfulShare, warnings } from "../tables/sentences.js";
import { spanName } from "../time/period-names.js";
import { go, isSelecting, watch } from "./address.js";
import { chooser, link, named, note } from "./parts.js";
import { postSection } from "./posts/posts.js";
import { report } from "./report.js";
import { accuracySection } from "./sections/accuracy.js";
import { changeSection } from "./sections/changes.js";
import { groupSection } from "./sections/groups.js";
import { headline } from "./sections/headline.js";
import { timeSection } from "./sections/over-time.js";
import { shareSection } from "./sections/shares.js";
import { languageSection, themeSection } from "./sections/tag-rows.js";
import { topicSection } from "./sections/topics.js";
import { traitSection, urgentSection } from "./sections/traits.js";
import { wordSection } from "./sections/words.js";

const { title, count, lowCoverageCount, all, timeline, grouping, comparison, check, focuses } = report;
const posts = report.posts.length > 0 ? postSection() : undefined;
const look = chooser(
  "Look at",
  "look",
  focuses.map(({ name }) => [name, name]),
);
const time = timeline && timeSection(timeline);
const overview = element("div", { class: "overview" });
const accuracy = check && check.measures.count > 0 && accuracySection(check);
const [topics, themes, languages] = (["topic", "theme", "language"] as const).map((kind) => tagsOf(report.tags, kind));
const signalled = report.urgent ? [traitSection(), urgentSection(report.urgent)] : [];
const hint = deepHint(report);
watch(["look"], () => {
  const focus = look.select.selectedIndex;
  fill(
    overview,
    element(
      "div",
      { class: "in-short" },
      ...overviewOf(report, focus).map((sentence) => element("p", {}, sentence)),
      hint && note(hint),
    ),
    headline(focus),
    comparison && changeSection(comparison, focus),
    themes.length > 0 && themeSection(themes, focus),
    grouping && groupSection(grouping, focus),
    topics.length > 0 && topicSection(topics, focus),
    ...signalled,
    languages.length > 0 && languageSection(languages, focus),
    element("div", { class: "pair" }, shareSection(focus), time?.(focus)),
    wordSection(focus),
    accuracy,
  );
});

const alerts = [
  ...warnings(report).map((warning) => [named(warning)]),
  all.rejected >= doubtfulShare * count && [
    "The model ",
    link({ only: "rejected" }, {}, `rejected ${formatShare(all.rejected / count)} of the posts`),
    ", as it does those in a language that it cannot read. No predicted share includes them.",
  ],
  lowCoverageCount >= doubtfulShare * count && [
    `In ${formatShare(lowCoverageCount / count)} of the posts, the model does not know most of the words. `,
    "Their labels are little more than guesses, and every figure here includes them.",
  ],
];

document.body.append(
  element(
    "main",
    {},
    posts && element("button", { class: "skip", click: showPosts }, "Skip to the posts"),
    element(
      "header",
      {},
      element(
        "div",
        {},
        element("h1", {}, title),
        element(
          "p",
          {},
          formatPosts(count),
          timeline && `, ${spanName(timeline)} (${timeline.zone})`,
          ". Labels are predicted by ",
          named(report.modelName),
          ".",
        ),
      ),
      look.field,
    ),
    element("p", { class: "note remarks" }, countRemarks(report).join(" ")),
    ...alerts.map((alert) => alert && element("p", { class: "alert" }, ...alert)),
    overview,
    posts,
    element(
      "footer",
      {},
      note(`Made by senttwi ${report.version} from `, named(report.source), ". Charts by Observable Plot."),
    ),
  ),
);

function showPosts(): void {
  posts?.scrollIntoView();
  posts?.querySelector("h2")?.focus({ preventScroll: true });
}

addEventListener("click", (event) => {
  const anchor = (event.target as Element).closest("a");
  if (anchor === null || anchor.hasAttribute("download") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // A link in a chart is SVG's, whose attribute has a namespace.
  go(anchor.getAttribute("href") ?? anchor.getAttributeNS("http://www.w3.org/1999/xlink", "href") ?? "#");
  showPosts();
});

// Back and Forward return to where the reader was. An address that was typed or followed leads to its posts.
addEventListener("popstate", ({ state }) => state === null && isSelecting() && showPosts());
// The charts above take their room in the first frame.
if (isSelecting()) requestAnimationFrame(() => requestAnimationFrame(showPosts));

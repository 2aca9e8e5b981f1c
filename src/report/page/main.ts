// The report's script: it draws the whole page from the data that is embedded in it.

import { element, fill } from "../../pages/dom.js";
import { formatPosts, formatShare } from "../../pages/format.js";
import { accuracySection } from "./accuracy.js";
import { groupSection } from "./groups.js";
import { headline } from "./headline.js";
import { timeSection } from "./over-time.js";
import { chooser, named, note } from "./parts.js";
import { spanName } from "./period-names.js";
import { postSection } from "./posts.js";
import { report } from "./report.js";
import { shareSection } from "./shares.js";
import { wordSection } from "./words.js";

/** From this share of posts with low coverage, the figures as a whole are in doubt. */
const doubtfulShare = 0.1;

const { title, count, lowCoverageCount, timeline, grouping, check, unusedLabels, focuses } = report;
const posts = report.posts.length > 0 ? postSection() : undefined;
const answers = element("div");
const showFocus = (focus: number): void =>
  fill(answers, headline(focus, posts?.show), grouping && groupSection(grouping, focus, posts?.show));
showFocus(0);

document.body.append(
  element(
    "main",
    {},
    posts && element("a", { class: "skip", href: "#posts-title" }, "Skip to the posts"),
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
      chooser(
        "Look at",
        focuses.map(({ name }) => name),
        showFocus,
      ).field,
    ),
    lowCoverageCount >= doubtfulShare * count &&
      element(
        "p",
        { class: "sample" },
        `In ${formatShare(lowCoverageCount / count)} of the posts, the model does not know most of the words. `,
        "Their labels are little more than guesses, and every figure here includes them.",
      ),
    answers,
    element("div", { class: "pair" }, shareSection(), timeline && timeSection(timeline)),
    wordSection(posts?.show),
    check && accuracySection(check),
    posts?.section,
    element(
      "footer",
      {},
      unusedLabels !== undefined && note("The labels that came with the posts are not used. ", named(unusedLabels)),
      note(`Made by senttwi ${report.version} from `, named(report.source), ". Charts by Observable Plot."),
    ),
  ),
);

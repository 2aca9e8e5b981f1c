// A slip in --out, or a command that is run again, must not cost an afternoon's labels.
import { SenttwiError } from "../errors.js";
import { versionOf } from "../io/bytes/write-whole.js";
import { fieldOf, plainName, resultColumn } from "../io/columns/columns.js";
import type { Notices } from "../io/notices.js";
import { cellText, type Post } from "../io/post.js";
import { readBatches } from "../io/read.js";

const refusal = (path: string, cause: string): Error => new SenttwiError(`${path} ${cause}.\nWrite to another file.`);
const hasLabels = "has labels in it, which would be lost";

/** Results have labels too, but can be made again. */
function isOfLabelsFile(post: Post): boolean {
  const { columns, label } = post.layout;
  const isResult = resultColumn(columns) >= 0 || fieldOf(post, "scores") !== undefined;
  return !isResult && (columns.includes("drawn") || /^(label|gold)/.test(plainName(columns[label] ?? "")));
}

/** Refuses to write over a table of labelled posts. */
export async function refuseLosingLabels(path: string | undefined): Promise<void> {
  if (path === undefined || path === "-" || (await versionOf(path)) === "") return;
  let isLabelled = false;
  // Any bytes can be read as Latin-1, which is enough to see whether a cell is filled.
  const options = { encoding: "latin1", times: false, skipBroken: true, fields: ["scores"] };
  try {
    for await (const posts of readBatches([path], options, new Map())) {
      const own = posts.filter(isOfLabelsFile);
      isLabelled = own.some(({ label }) => label);
      if (isLabelled || own.length === 0) break;
    }
  } catch (error) {
    // A model, a page or a report's workbook is no table of posts.
    if (!(error instanceof SenttwiError)) throw error;
  }
  if (isLabelled) throw refusal(path, hasLabels);
}

/** Refuses to write a sample over anything that may have been worked on, or that cannot be read to tell. */
export async function refuseLosingWork(path: string): Promise<void> {
  if (path === "-" || (await versionOf(path)) === "") return;
  const notices: Notices = new Map();
  const isFilledIn = ({ layout: { id, text, columns }, values }: Post): boolean =>
    values.some((cell, at) => at !== id && at !== text && columns[at] !== "drawn" && cellText(cell).trim() !== "");
  let cause: string | undefined;
  try {
    for await (const posts of readBatches([path], { times: false }, notices)) {
      if (posts.some(({ label }) => label)) cause = hasLabels;
      else if (posts.some(isFilledIn)) cause ??= "has cells that are filled in, which would be lost";
    }
    if (notices.size > 0) cause ??= "has more in it than a blank sample, which would be lost";
  } catch (error) {
    if (!(error instanceof SenttwiError)) throw error;
    cause ??= "cannot be read, and may have labels in it";
  }
  if (cause) throw refusal(path, cause);
}

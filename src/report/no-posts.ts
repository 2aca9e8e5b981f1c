import { SenttwiError } from "../errors.js";
import type { Digest, Outcome } from "./counting/read-through.js";
import type { DateRange } from "./time/date-range.js";
import { momentName } from "./time/period-names.js";

function causeOf({ chosen, leftOut, span }: Outcome, range: DateRange | undefined): string {
  if (chosen.counter.all.count > 0) {
    return "the model rejected every post, as it does those in a language that it cannot read.\nGive another --model.";
  }
  if (leftOut.unwanted > 0) return "--without leaves no post.\nLeave that option out.";
  if (leftOut.outsideDates > 0) {
    const dates = [...new Set(span.map(momentName))].join(" to ");
    return `no post is dated ${range?.name}. The posts are of ${dates}.\nChoose dates that overlap those.`;
  }
  if (leftOut.withoutTime > 0) {
    return "no post has a time, so --since and --until choose none.\nName its column with --time-column.";
  }
  if (leftOut.withoutTarget > 0) return "no post names its target.\nTo compare by that column, give it to --group-by.";
  if (leftOut.empty > 0) return "every text is empty.\nName the column of the texts with --text-column.";
  return "there are no posts to report on.";
}

/** Whether the model gave a label to any of the posts. */
export const hasShares = ({ counter }: Digest, labelCount: number): boolean =>
  counter.cellsOf(counter.all).some(([, label]) => label < labelCount);

/** Says why, if no post is left to give a share: by the model's label, or by one that it came with. */
export function refuseEmpty(
  outcome: Outcome,
  source: string,
  labelCount: number,
  { range, hasLabels }: { readonly range?: DateRange; readonly hasLabels?: boolean } = {},
): void {
  if (hasLabels || hasShares(outcome.chosen, labelCount)) return;
  throw new SenttwiError(`${source}: ${causeOf(outcome, range)}`);
}

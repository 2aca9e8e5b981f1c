import type { Distillation } from "../../model/model-file.js";
import { percent } from "./terminal.js";

export function describeDistillation({ heldOut, agreement, before }: Distillation): string {
  const start = before === undefined ? "" : ` The model that it started from does on ${percent(before)}%.`;
  return `It agrees with the teacher on ${percent(agreement)}% of ${heldOut} held-out posts.${start}`;
}

import { type Checkpoint, resumable, withCheckpoints } from "../../experiments/fitting/checkpoints.js";
import type { Fitter } from "../../experiments/fitting/schedule.js";
import type { Splits } from "../../pipeline/splits.js";
import type { Progress } from "../../work.js";
import { withProgress } from "../terminal/progress.js";
import { note } from "../terminal/terminal.js";
import { type FitterOptions, withFitter } from "./fitter.js";

/** The model that fits build on, in place of the bundled one. */
export type Start = Pick<FitterOptions, "model" | "base">;

export interface ResumableFits {
  readonly withFitter: <Result>(
    splits: Splits,
    use: (fitter: Fitter) => Promise<Result>,
    start?: Start,
  ) => Promise<Result>;
  readonly checkpoint: Checkpoint;
  readonly onProgress: Progress;
}

/** Lends `use` ways to fit that show their progress, and that go on where an interrupted run stopped. */
export function withResumableFits<Result>(
  options: FitterOptions,
  use: (fits: ResumableFits) => Promise<Result>,
): Promise<Result> {
  return withCheckpoints({ ...options, note }, (checkpoint) =>
    withProgress((onProgress) =>
      use({
        checkpoint,
        onProgress,
        withFitter: (splits, work, { model, base } = options) =>
          withFitter(splits, { ...options, model, base, onProgress }, (fitter) =>
            work(resumable(fitter, checkpoint, model ?? base)),
          ),
      }),
    ),
  );
}

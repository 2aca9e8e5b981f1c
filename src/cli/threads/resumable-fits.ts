import { type Checkpoint, resumable, withCheckpoints } from "../../experiments/fitting/checkpoints.js";
import type { WithFitter } from "../../experiments/fitting/schedule.js";
import type { Progress } from "../../work.js";
import { withProgress } from "../terminal/progress.js";
import { note } from "../terminal/terminal.js";
import { type FitterOptions, withFitter } from "./fitter.js";

export interface ResumableFits {
  readonly withFitter: WithFitter;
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
        withFitter: (splits, work) =>
          withFitter(splits, { ...options, onProgress }, (fitter) =>
            work(resumable(fitter, checkpoint, options.model)),
          ),
      }),
    ),
  );
}

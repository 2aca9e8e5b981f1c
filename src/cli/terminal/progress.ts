import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress } from "../../work.js";
import { lastLine, note } from "./terminal.js";

/** Quick work shows nothing. */
const quietMilliseconds = 1000;
/** Between two lines of progress, where standard error is no terminal. */
const logMilliseconds = 10_000;

/** Most runs are over before they show one, and need not load the library. */
function startBar(line: string): SingleBar {
  const library = createRequire(import.meta.url)("cli-progress") as typeof import("cli-progress");
  const bar = new library.SingleBar({
    format: "{bar} {line}",
    barsize: 20,
    clearOnComplete: true,
    linewrap: true,
    gracefulExit: false,
  });
  bar.start(1, 0, { line });
  return bar;
}

/** Lends `use` a display of progress on standard error: a bar on a terminal, and else a line now and then. */
export async function withProgress<Result>(use: (progress: Progress) => Promise<Result>): Promise<Result> {
  let bar: SingleBar | undefined;
  const { isTTY } = process.stderr;
  let nextShown = performance.now() + (isTTY ? quietMilliseconds : logMilliseconds);
  let current = { stage: "", since: 0, doneBefore: 0 };
  const progress: Progress = (stage, done, total) => {
    const now = performance.now();
    if (stage !== current.stage || done < current.doneBefore) current = { stage, since: now, doneBefore: done };
    if (now < nextShown) return;
    nextShown = now + (isTTY ? 100 : logMilliseconds);
    const secondsLeft = ((now - current.since) / 1000 / (done - current.doneBefore)) * (total - done);
    const count = Number.isFinite(total) ? `${done} of ${total}` : String(done);
    const line = `${stage}: ${count}${Number.isFinite(secondsLeft) ? `, ${duration(secondsLeft)} left` : ""}`;
    if (!isTTY) return note(line);
    bar ??= startBar(line);
    lastLine.hasBar = true;
    bar.update(done / total, { line });
    // The bar redraws on a timer, which busy work would starve.
    bar.render();
  };
  try {
    return await use(progress);
  } finally {
    if (bar) lastLine.hasBar = false;
    bar?.stop();
  }
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

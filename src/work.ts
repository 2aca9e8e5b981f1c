/** A function that can run on another thread. Its input and output are plain data; threads/tasks.ts lists it. */
export interface Task<Input, Output> {
  readonly name: string;
  run(input: Input): Output | Promise<Output>;
}

/** Where tasks run. A result never depends on `count`. */
export interface Threads {
  readonly count: number;
  run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output>;
}

/** Reports that `done` of the `total` steps of a stage are finished. */
export type Progress = (stage: string, done: number, total: number) => void;

/** What any long computation is given. */
export interface Work {
  readonly seed: number;
  readonly threads: Threads;
  readonly progress: Progress;
}

/** Runs every task on the calling thread. */
export const sameThread: Threads = { count: 1, run: async (task, input) => task.run(input) };

/** Work on the calling thread, with no progress shown. */
export function quietWork(seed: number): Work {
  return { seed, threads: sameThread, progress: () => {} };
}

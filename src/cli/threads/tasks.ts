import type { Task } from "../../work.js";

/** Every task that a worker can run, under its name. A worker loads a task's module when it is first asked for it. */
export const tasks: Record<string, () => Promise<Task<never, unknown>>> = {
  "classify-block": async () => (await import("../classify/task.js")).classifyBlock,
  "classify-batch": async () => (await import("./threaded-model.js")).classifyBatch,
  "fit-chain": async () => (await import("./fitter.js")).fitChainTask,
  assist: async () => (await import("../../labelling/assistant.js")).assistTask,
  bagging: async () => (await import("../../learners/index.js")).fitBaggedMembers,
};

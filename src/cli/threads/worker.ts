import { SenttwiError } from "../../errors.js";
import type { Reply, Request } from "../../node/threads/pool.js";
import { tasks } from "./tasks.js";

export default async function runTask({ task, input }: Request): Promise<Reply> {
  try {
    return { output: await (await tasks[task]()).run(input as never) };
  } catch (error) {
    if (error instanceof SenttwiError) return { fault: error.name, message: error.message };
    throw error;
  }
}

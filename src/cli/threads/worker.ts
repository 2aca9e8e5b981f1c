import { SenttwiError } from "../../errors.js";
import { tasks } from "./tasks.js";

export interface Request {
  readonly task: string;
  readonly input: unknown;
}

/** An error loses its class between threads, so a fault travels as data. */
export type Reply = { readonly output: unknown } | { readonly fault: string; readonly message: string };

export default async function runTask({ task, input }: Request): Promise<Reply> {
  try {
    return { output: await (await tasks[task]()).run(input as never) };
  } catch (error) {
    if (error instanceof SenttwiError) return { fault: error.name, message: error.message };
    throw error;
  }
}

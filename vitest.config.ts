import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const project = (name: string, include: string[], testTimeout: number) => ({
  test: { name, include, testTimeout, hookTimeout: testTimeout },
});

// Nothing here is a timed test: the limits only end a hang.
export default defineConfig({
  test: {
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: availableParallelism(),
    projects: [
      project("unit", ["{src,recipes}/**/*.test.ts", "test/*.test.ts"], 180_000),
      project("data", ["test/data/*.test.ts"], 600_000),
      project("browser", ["test/browser/*.test.ts"], 300_000),
      project("spark", ["test/spark/*.test.ts"], 600_000),
      project("transformers", ["test/transformers/*.test.ts"], 600_000),
      project("install", ["test/install/*.test.ts"], 600_000),
      project("setups", ["test/setups/*.test.ts"], 900_000),
      project("docs", ["test/docs/*.test.ts"], 300_000),
    ],
  },
});

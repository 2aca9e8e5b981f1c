import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/*.test.ts"],
    // Nothing here is a timed test: the limit only ends a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

/** How long a fuzz test runs, and from which seed. `npm run fuzz` raises the one and varies the other. */
export const fuzzSettings = {
  numRuns: Number(process.env.SENTTWI_FUZZ_RUNS ?? 400),
  seed: Number(process.env.SENTTWI_FUZZ_SEED ?? 1),
};

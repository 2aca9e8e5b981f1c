import { drawGamma } from "../../math/gamma.js";
import type { Random } from "../../math/random.js";
import { sum } from "../../math/vector.js";
import { Coordinates } from "./coordinates.js";
import type { Solver } from "./machine.js";

/** The normal distribution that the parameters of one group come from. */
interface Prior {
  mean: number;
  precision: number;
}

/** The share of iterations that pass before any draw is used. */
const burnIn = 0.2;

/**
 * Gibbs sampling (Rendle 2012, algorithm 3, with all hyperpriors at 1 and their mean at 0).
 *
 * The prediction is the mean over the draws, and that mean is itself a machine, which can be saved: its bias and
 * weights are the means of theirs, and its factors are those of `samples` draws side by side, divided by √samples.
 */
export const mcmc: Solver = (regression, settings, random, onIteration) => {
  const { iterations } = settings;
  const state = new Coordinates(regression, settings, random);
  const total = sum(regression.weights);
  const priors = state.groups.map((): Prior => ({ mean: 0, precision: 0 }));
  const drawCount = iterations - Math.floor(burnIn * iterations);
  const keptCount = Math.min(settings.samples, drawCount);
  const means = state.groups.slice(0, 2).map(({ length }) => new Float64Array(length));
  const kept: Float32Array[] = [];
  for (let draw = drawCount - iterations; draw < drawCount; draw++) {
    const noisePrecision = drawGamma(random, (1 + total) / 2) / ((1 + state.squaredError()) / 2);
    for (let group = 1; group < priors.length; group++) drawPrior(priors[group], state.groups[group], random);
    state.sweep((group, curvature, pull) => {
      const { mean, precision } = priors[group];
      const variance = 1 / (noisePrecision * curvature + precision);
      return variance * (noisePrecision * pull + precision * mean) + Math.sqrt(variance) * random.normal();
    });
    onIteration(state.squaredError() / total);
    if (draw < 0) continue;
    for (const [group, mean] of means.entries()) {
      for (let i = 0; i < mean.length; i++) mean[i] += state.groups[group][i] / drawCount;
    }
    // This holds for `keptCount` evenly spaced draws, the last among them.
    if (((draw + 1) * keptCount) % drawCount < keptCount) {
      for (const factor of state.groups.slice(2)) kept.push(new Float32Array(factor.map((v) => v / keptCount ** 0.5)));
    }
  }
  return state.machine([...means, ...kept]);
};

function drawPrior(prior: Prior, parameters: Float64Array, random: Random): void {
  const count = parameters.length + 1;
  let spread = 1 + prior.mean ** 2;
  for (let i = 0; i < parameters.length; i++) spread += (parameters[i] - prior.mean) ** 2;
  prior.precision = drawGamma(random, (count + 1) / 2) / (spread / 2);
  prior.mean = sum(parameters) / count + random.normal() / Math.sqrt(count * prior.precision);
}

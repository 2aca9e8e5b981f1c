import type { Configuration, Member } from "../config/configuration.js";
import type { Part } from "../learners/part.js";
import { groupBy } from "./fitting/schedule.js";

/** Features that an ablation drops together. */
export interface FeatureGroup {
  readonly name: string;
  readonly parts: readonly Part[];
}

function partsOf(configuration: Member): readonly Part[] {
  if ("model" in configuration) return [];
  return "ensemble" in configuration ? configuration.ensemble.members.flatMap(partsOf) : configuration.features;
}

/** The thesis counts VADER among its lexicons. */
const kindOf = ({ type }: Part): string => (type === "lexicon" || type === "vader" ? "lexicons" : type);

function nameOf({ type, file, name, ngrams }: Part): string {
  if (type === "lexicon") return (file ?? name) as string;
  return Array.isArray(ngrams) ? `${type} ${[...new Set(ngrams)].join("-")}` : type;
}

/** Each kind of feature, and after a kind with several members, such as the lexicons, each of those alone. */
export function featureGroups(configuration: Configuration): FeatureGroup[] {
  return groupBy(partsOf(configuration), kindOf).flatMap((parts) => {
    const singles = groupBy(parts, nameOf).map((alike) => ({ name: nameOf(alike[0]), parts: alike }));
    return [{ name: kindOf(parts[0]), parts }, ...(singles.length > 1 ? singles : [])];
  });
}

/** The configuration without a group; nothing if no feature is left. A member that has none left is dropped too. */
export function without(configuration: Configuration, group: FeatureGroup): Configuration | undefined {
  if ("features" in configuration) {
    const features = configuration.features.filter((part) => !group.parts.includes(part));
    return features.length > 0 ? { ...configuration, features } : undefined;
  }
  const { ensemble } = configuration;
  const left = ensemble.members.map((member) => ("model" in member ? member : without(member, group)));
  const members = left.filter((member) => member !== undefined);
  const weights = ensemble.weights?.filter((_, index) => left[index] !== undefined);
  return members.length > 0 ? { ensemble: { ...ensemble, members, weights } } : undefined;
}

import { closest } from "fastest-levenshtein";
import type { z } from "zod";
import { quote, quoteAll, UsageError } from "../errors.js";
import { limits } from "../limits.js";
import { type Configuration, configurationSchema, isNetwork, type Member } from "./configuration.js";
import { namedConfigurations } from "./named-configurations.js";

/** Values by dotted path, such as `{ "learner.C": 0.1, "features.0.minDf": 5 }`. */
export type Overrides = Readonly<Record<string, unknown>>;

const isBranch = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** A named configuration or a document, with `overrides` applied, checked, and its defaults filled in. */
export function resolveConfiguration(source: unknown, overrides: Overrides = {}): Configuration {
  refuseDeepNesting([source, overrides], -1);
  const original = spellOut(source);
  const document = Object.entries(overrides).reduce(
    (changed, [path, value]) => spellOut(withValue(changed, path.split("."), value, path)),
    original,
  );
  refuseDeepNesting(document, 0);
  const result = configurationSchema.safeParse(document);
  if (result.success) return result.data;
  const valid = configurationSchema.safeParse(original).data;
  throw new UsageError(`The configuration is not valid. ${describe(result.error.issues[0], document, pathsOf(valid))}`);
}

/** A document with each name replaced by what it names, so that a path can lead into a member. */
function spellOut(source: unknown): unknown {
  const document = typeof source === "string" ? named(source) : source;
  if (!isBranch(document) || !isBranch(document.ensemble) || !Array.isArray(document.ensemble.members)) return document;
  const members = document.ensemble.members.map((member) =>
    typeof member === "string" && /\.senttwi$/i.test(member) ? { model: member } : spellOut(member),
  );
  return { ...document, ensemble: { ...document.ensemble, members } };
}

function named(name: string): unknown {
  if (namedConfigurations.has(name)) return namedConfigurations.get(name);
  throw new UsageError(
    `No configuration is named ${quote(name)}.\nChoose one of ${quoteAll([...namedConfigurations.keys()])}, or give a .json file.`,
  );
}

function refuseDeepNesting(value: unknown, depth: number): void {
  if (depth > limits.jsonDepth)
    throw new UsageError(`The configuration is nested past the limit of ${limits.jsonDepth} levels.`);
  if (isBranch(value)) for (const item of Object.values(value)) refuseDeepNesting(item, depth + 1);
}

/** A copy of `node` with one value replaced. */
function withValue(node: unknown, keys: readonly string[], value: unknown, path: string): unknown {
  if (keys.length === 0) return value;
  if (keys.length > limits.jsonDepth) throw new UsageError(`The path ${quote(path)} is too long.`);
  const [key, ...rest] = keys;
  if (Array.isArray(node)) {
    const index = /^\d+$/.test(key) ? Number(key) : Number.POSITIVE_INFINITY;
    if (index > node.length - Math.min(rest.length, 1)) {
      throw new UsageError(
        `The path ${quote(path)} has ${quote(key)} where a list needs a position from 0 to ${node.length - 1}.`,
      );
    }
    return node.toSpliced(index, 1, withValue(node[index], rest, value, path));
  }
  const branch = isBranch(node) ? node : {};
  // The options of one type of part mean nothing to another.
  if (key === "type" && rest.length === 0 && branch.type !== value) return { type: value };
  return { ...branch, [key]: withValue(Object.hasOwn(branch, key) ? branch[key] : undefined, rest, value, path) };
}

/** Every dotted path that leads to a value. */
function pathsOf(node: unknown, prefix = ""): string[] {
  if (!isBranch(node)) return [];
  return Object.entries(node).flatMap(([key, item]) => [prefix + key, ...pathsOf(item, `${prefix}${key}.`)]);
}

function valueAt(document: unknown, keys: readonly PropertyKey[]): unknown {
  return keys.reduce((node, key) => (isBranch(node) ? node[String(key)] : undefined), document);
}

function describe(issue: z.core.$ZodIssue, document: unknown, validPaths: readonly string[]): string {
  if (issue.code === "unrecognized_keys") {
    const keys = [...issue.path, issue.keys[0]];
    const path = [keys.join("."), pathsOf(valueAt(document, keys)).at(-1)].filter(Boolean).join(".");
    const hint = validPaths.length > 0 ? `\nThe nearest valid path is ${quote(closest(path, validPaths))}.` : "";
    return `It has no path ${quote(path)}.${hint}`;
  }
  const value = valueAt(document, issue.path);
  const found = value === undefined ? "is missing" : `is ${JSON.stringify(value).slice(0, 80)}`;
  return `${issue.path.length > 0 ? quote(issue.path.join(".")) : "The document"} ${found}: ${issue.message}.`;
}

/** The configuration, made to build on the model that training starts from if it does not already. */
export function withBase(configuration: Configuration): Configuration {
  if (usesBase(configuration)) return configuration;
  if ("ensemble" in configuration || isNetwork(configuration)) {
    throw new UsageError(
      "This configuration starts from nothing, so --base, --model and --words would have no effect.\n" +
        'Leave them out, or use a configuration with the feature "pretrained", such as the default.',
    );
  }
  return resolveConfiguration({ ...configuration, features: [...configuration.features, { type: "pretrained" }] });
}

function usesBase(member: Member): boolean {
  if ("model" in member) return false;
  if ("ensemble" in member) return member.ensemble.members.some(usesBase);
  return member.features.some(({ type }) => type === "pretrained");
}

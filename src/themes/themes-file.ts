// Themes as JSON, in which a person can rename, merge or drop them.
import { z } from "zod";
import { fromBase64, toBase64 } from "../base64.js";
import { messageOf, SenttwiError } from "../errors.js";
import { decodePlainData, encodePlainData } from "../storage/plain-data.js";
import { otherTheme } from "./names.js";
import type { FittedThemes } from "./themes.js";

export interface SavedThemes {
  readonly help?: string;
  readonly themes: readonly { readonly id: number; readonly name: string; readonly words?: readonly string[] }[];
  /** All that finds a post's theme. */
  readonly data: string;
}

const stamp = { format: "senttwi themes", version: 1 };
const help =
  "Change a name to rename its theme. Give two themes one name to merge them. Delete one to send its posts to other.";

export function saveThemes({ clusters, ...rest }: FittedThemes): SavedThemes {
  const places = clusters.map(({ centre, meaning }) => ({ centre, meaning }));
  return {
    help,
    themes: clusters.map(({ name, words }, at) => ({ id: at + 1, name, words })),
    data: toBase64(encodePlainData({ ...rest, places }, stamp)),
  };
}

/** One theme a line, so that the file is easy to edit. */
export const spellThemes = ({ help, themes, data }: SavedThemes): string =>
  `{\n  "help": ${JSON.stringify(help)},\n  "themes": [\n${themes.map((theme) => `    ${JSON.stringify(theme)}`).join(",\n")}\n  ],\n  "data": "${data}"\n}\n`;

const savedSchema = z.object({
  themes: z.array(
    z.object({ id: z.int().min(1), name: z.string().trim().min(1).max(200), words: z.array(z.string()).default([]) }),
  ),
  data: z.base64(),
});
const vector = z.instanceof(Float32Array);
const dataSchema = z.object({
  alignments: z.array(z.object({ language: z.string(), from: vector, to: vector, stretch: z.number() })),
  space: z.object({
    mean: vector,
    axes: z.array(vector).min(1),
    language: z.string(),
    stems: z.array(z.string()),
    rows: z.object({ values: z.instanceof(Int8Array), scales: vector }),
  }),
  bare: z.array(vector).min(1),
  places: z.array(z.object({ centre: vector, meaning: vector })).min(1),
});

function checked<Shape>(schema: z.ZodType<Shape>, value: unknown): Shape {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  throw new SenttwiError(`${z.core.toDotPath(error.issues[0].path) || "the top"}: ${error.issues[0].message}.`);
}

/** `source` is what a message calls them. */
export function openThemes(saved: unknown, source: string): FittedThemes {
  try {
    const { themes, data } = checked(savedSchema, saved);
    const { places, ...rest } = checked(dataSchema, decodePlainData(fromBase64(data), stamp).data);
    const stray = themes.find(({ id }, at) => id > places.length || themes.findIndex((each) => each.id === id) < at);
    if (stray) throw new SenttwiError(`the id ${stray.id} is unknown, or is there twice.`);
    // "Bags" and "bags" are one theme, in the spelling that comes first.
    const names = [otherTheme, ...themes.map(({ name }) => name)];
    const keyOf = (name: string): string => name.normalize().toLowerCase();
    const clusters = places.map((place, at) => {
      const { name = otherTheme, words = [] } = themes.find(({ id }) => id === at + 1) ?? {};
      return { ...place, words, name: names.find((each) => keyOf(each) === keyOf(name)) as string };
    });
    return { ...rest, clusters };
  } catch (error) {
    if (!(error instanceof SenttwiError)) throw error;
    throw new SenttwiError(
      `${source}: ${messageOf(error)}\nUse what senttwi themes --save wrote, and change only its names.`,
    );
  }
}

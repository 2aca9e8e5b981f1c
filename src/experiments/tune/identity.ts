import { z } from "zod";
import type { Configuration } from "../../config/configuration.js";
import { resolveConfiguration } from "../../config/resolve-configuration.js";
import { messageOf, SenttwiError } from "../../errors.js";
import { canonical } from "./canonical.js";

/** The version of a tuning folder's layout. */
export const folderFormat = 1;

const identitySchema = z.object({
  format: z.literal(folderFormat),
  /** The SHA-256 of the texts and labels, in order, and of any groups that are kept together. */
  posts: z.string(),
  /** The same of the lexicons and models that its fits read, apart from the resources. */
  files: z.array(z.string()),
  folds: z.int(),
  seed: z.int(),
  grids: z.array(z.unknown()),
  /** The configuration as the call gave it, by name or without its defaults. */
  asked: z.unknown(),
  /** What that came to. A search that goes on keeps it, even if a later version has other defaults. */
  configuration: z.unknown(),
  /** Each post's fold. A search that goes on keeps these, even if a later version would split the posts otherwise. */
  foldOf: z.array(z.int().min(0)),
});

/** All that decides a fit's outcome, apart from its trial. The measure, the budget and the shard do not. */
export type Identity = z.output<typeof identitySchema>;

export function parseIdentity(text: string, path: string): Identity {
  const damaged = (cause: string): SenttwiError =>
    new SenttwiError(`${path} is damaged, or no search wrote it: ${cause}\nChoose another --out.`);
  let document: { format?: unknown } | null;
  try {
    document = JSON.parse(text);
  } catch (error) {
    throw damaged(messageOf(error));
  }
  if (typeof document?.format === "number" && document.format > folderFormat) {
    throw new SenttwiError(
      `${path} has format ${document.format}, and this version reads up to ${folderFormat}.\nUpgrade senttwi to go on with it.`,
    );
  }
  const { data, error } = identitySchema.safeParse(document);
  if (data) return data;
  throw damaged(`its "${error.issues[0].path.join(".")}" is not valid.`);
}

/** A search's configuration, with the defaults of any option that was added since. */
export const configurationOf = ({ configuration }: Identity): Configuration => resolveConfiguration(configuration);

/** How a stored search differs from the one that is called for, in words; nothing if they are the same. */
export function difference(stored: Identity, called: Identity): string | undefined {
  const isAskedAlike = canonical(stored.asked) === canonical(called.asked);
  const comparisons = [
    [
      "on other posts, or with another --keep-together",
      [stored.posts, stored.foldOf.length],
      [called.posts, called.foldOf.length],
    ],
    ["with another grid", stored.grids, called.grids],
    ["with another configuration", isAskedAlike ? called.configuration : configurationOf(stored), called.configuration],
    [`with --folds ${stored.folds}`, stored.folds, called.folds],
    [`with --seed ${stored.seed}`, stored.seed, called.seed],
    ["with another model to build on, or another version of a lexicon file", stored.files, called.files],
  ] as const;
  return comparisons.find(([, was, is]) => canonical(was) !== canonical(is))?.[0];
}

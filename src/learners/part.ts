import { z } from "zod";

/** A learner or an extractor in a configuration: its name, beside its own options. */
export interface Part {
  readonly type: string;
  readonly [option: string]: unknown;
}

/** The schema of a part that is any of these, told apart by `type`. */
export function oneOf(parts: Record<string, { readonly options: z.ZodObject }>): z.ZodType<Part> {
  const [first, ...rest] = Object.entries(parts).map(([type, part]) =>
    part.options.safeExtend({ type: z.literal(type) }),
  );
  return z.discriminatedUnion("type", [first, ...rest]) as z.ZodType as z.ZodType<Part>;
}

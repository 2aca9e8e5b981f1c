/**
 * A fault in the data, the configuration or a file, as opposed to a bug. Its message names the place, the cause and
 * the way out, and the command prints it without a stack trace (exit status 1).
 */
export class SenttwiError extends Error {
  override name = "SenttwiError";
}

/** A wrong call: an unknown option, path or name, or a value out of range (exit status 2). */
export class UsageError extends SenttwiError {
  override name = "UsageError";
}

/** A transformer was given where only one of our own models will do. */
export class NeedsTransformerError extends UsageError {
  constructor(name: string) {
    super(
      `${name} is taken for a transformer, which can be run but not continued from or loaded as a small model.\n` +
        'Run it with --model, or with loadTransformer from "senttwi/transformers". ' +
        "To learn from it, use senttwi distil --teacher or senttwi train --base.",
    );
  }
}

/** The place where senttwi runs refused its WebAssembly. */
export class NoWebAssemblyError extends SenttwiError {
  constructor(cause: unknown) {
    super(
      `senttwi needs WebAssembly with SIMD, which cannot be compiled here: ${messageOf(cause)}\n` +
        "If the page has a Content Security Policy, add 'wasm-unsafe-eval' to its script-src.",
    );
  }
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Users' text inside a message: quoted, escaped and cut to a readable length. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

/** Several quoted texts, the first twenty of a longer list. */
export function quoteAll(texts: readonly string[]): string {
  const more = texts.length > 20 ? ` and ${texts.length - 20} more` : "";
  return texts.slice(0, 20).map(quote).join(", ") + more;
}

/** The package is in no registry, so there is no name to install it by. */
export const upgradeAdvice = "Upgrade with npm install, giving it the git URL or the tarball of a later senttwi.";

/** The package's folder. This file and every built file lie exactly one level below it. */
export const packageRoot: URL = new URL("..", import.meta.url);

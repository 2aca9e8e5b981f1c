// The CommonJS build takes these in place of the globals. Jest's jsdom environment lacks the first two.
import { pathToFileURL } from "node:url";

export { TextDecoder, TextEncoder } from "node:util";

const url: string = pathToFileURL(__filename).href;

export { url as "import.meta.url" };

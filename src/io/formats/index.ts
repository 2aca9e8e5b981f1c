import type { Format } from "../format.js";
import { csv, tsv } from "./delimited.js";
import { json, jsonl } from "./json.js";
import { lines } from "./lines.js";
import { semeval } from "./semeval.js";

/** Every format that can be read. The first that recognises a file reads it. */
export const formats: readonly Format[] = [json, jsonl, semeval, csv, tsv, lines];

import { csv, tsv } from "./delimited.js";
import { json, jsonl } from "./json.js";
import { parquet } from "./parquet.js";
import { semeval } from "./semeval.js";
import type { Writer } from "./writer.js";
import { xlsx } from "./xlsx.js";

/** Every format of file that can be written. */
export const writers: readonly Writer[] = [jsonl, json, csv, tsv, semeval, xlsx, parquet];

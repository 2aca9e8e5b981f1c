import type { Format } from "../format.js";
import { csv, tsv } from "./delimited.js";
import { fastText } from "./fasttext.js";
import { json, namedJson } from "./json.js";
import { lines } from "./lines.js";
import { mbox } from "./mbox.js";
import { pandas } from "./pandas.js";
import { parquet } from "./parquet.js";
import { semeval } from "./semeval.js";
import { sentiment140 } from "./sentiment140.js";
import { whatsApp } from "./whatsapp.js";
import { xlsx } from "./xlsx.js";

/** Every format that can be read. The first that recognises a file reads it. */
export const formats: readonly Format[] = [
  xlsx,
  parquet,
  mbox,
  whatsApp,
  pandas,
  json,
  ...namedJson,
  fastText,
  sentiment140,
  semeval,
  csv,
  tsv,
  lines,
];

import { oncePer } from "../../text/remembered.js";
import { unicodeEscape } from "../bytes/unicode-escape.js";
import { distinctNames } from "../columns/columns.js";
import { isOtherField, type Layout, type Post } from "../post.js";
import { resultKeys } from "./result-fields.js";
import type { TextBytes } from "./text-bytes.js";
import { type OutputPlan, type Records, textRecords, type Writer } from "./writer.js";

/** What JSON allows in a string, but a terminal obeys or a reader of lines takes for a line break. */
const unsafe = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
/** Anything that needs an escape, and surrogates, which may be alone. */
const special = /[^\u0020\u0021\u0023-\u005b\u005d-\u007e\u00a0-\u2027\u202f-\u2065\u206a-\ud7ff\ue000-\uffff]/;

const toJson = (value: unknown): string => JSON.stringify(value ?? null).replace(unsafe, unicodeEscape);

function write(out: TextBytes, value: unknown): void {
  if (typeof value === "number") return out.number(value);
  if (typeof value !== "string" || special.test(value)) return out.text(toJson(value));
  out.text('"');
  out.text(value);
  out.text('"');
}

/** Each post's object, put together from pieces: that is quicker than making the object, and keeps any key as it is. */
function objects({ labels }: OutputPlan, before: string, after: string): Records<Uint8Array> {
  const scoreKeys = labels.map((label, index) => `${index === 0 ? "{" : ","}${toJson(label)}:`);
  const names = resultKeys.map((key) => `,"${key}":`);
  function writeScores(out: TextBytes, scores: Readonly<Record<string, number>>): void {
    for (let index = 0; index < labels.length; index++) {
      out.text(scoreKeys[index]);
      out.number(scores[labels[index]]);
    }
    out.text("}");
  }
  return textRecords((out, post, result) => {
    out.text(before);
    out.text('{"id":');
    write(out, post.id);
    out.text(',"text":');
    write(out, post.text);
    if (post.time !== undefined) {
      out.text(',"time":');
      write(out, post.time);
    }
    for (let index = 0; index < names.length; index++) {
      const key = resultKeys[index];
      const value = result[key];
      if (value === undefined) continue;
      out.text(names[index]);
      if (key === "scores") writeScores(out, result.scores);
      else write(out, value);
    }
    out.text(',"input":{');
    writeInput(out, post);
    out.text("}}");
    out.text(after);
  });
}

/** One object a line. */
export const jsonl: Writer<Uint8Array> = {
  name: "jsonl",
  extensions: ["jsonl", "ndjson"],
  hasTimes: true,
  records: (plan) => objects(plan, "", "\n"),
  file: (pieces) => pieces,
};

/** The same objects in one array. */
export const json: Writer<Uint8Array> = {
  name: "json",
  extensions: ["json"],
  hasTimes: true,
  records: (plan) => objects(plan, ",\n", ""),
  async *file(pieces) {
    let isFirst = true;
    for await (const bytes of pieces) {
      // The first record's comma becomes the opening bracket.
      yield isFirst ? bytes.with(0, "[".charCodeAt(0)) : bytes;
      isFirst = false;
    }
    yield isFirst ? "[]\n" : "\n]\n";
  },
};

/** A name that a table repeats gets a number. */
const keysOf = oncePer(({ columns }: Layout) => distinctNames(columns).map((name) => `${toJson(name)}:`));

/** A post's other fields, as the inside of an object. */
function writeInput(out: TextBytes, post: Post): void {
  const keys = keysOf(post.layout);
  let separator = "";
  for (let column = 0; column < keys.length; column++) {
    if (!isOtherField(post, column)) continue;
    const value = post.values[column];
    // A decimal is a number, unless a double would round it.
    const isNumeral = post.layout.types?.[column].kind === "decimal" && typeof value === "string" && value.length <= 16;
    out.text(separator);
    out.text(keys[column]);
    if (isNumeral) out.text(value);
    else write(out, value);
    separator = ",";
  }
}

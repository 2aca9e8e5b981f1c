import { unicodeEscape } from "../bytes/unicode-escape.js";
import { distinctNames } from "../columns/columns.js";
import { isOtherField, type Layout, type Post } from "../post.js";
import type { Writer } from "./writer.js";

/** What JSON allows in a string, but a terminal obeys or a reader of lines takes for a line break. */
const unsafe = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
/** Anything that needs an escape, and surrogates, which may be alone. */
const special = /[^\u0020\u0021\u0023-\u005b\u005d-\u007e\u00a0-\u2027\u202f-\u2065\u206a-\ud7ff\ue000-\uffff]/;

function toJson(value: unknown): string {
  if (typeof value === "string" && !special.test(value)) return `"${value}"`;
  return JSON.stringify(value ?? null).replace(unsafe, unicodeEscape);
}

/** One object a line, put together from pieces: that is quicker than making the object, and keeps any key as it is. */
export const jsonl: Writer = {
  name: "jsonl",
  extensions: ["jsonl", "ndjson"],
  hasTimes: true,
  records({ labels }) {
    const scoreKeys = labels.map((label, index) => `${index === 0 ? ',"scores":{' : ","}${toJson(label)}:`);
    const inputOf = inputWriter();
    return (post, { label, score, scores, coverage, rejected, tokens }) => {
      let line = `{"id":${toJson(post.id)},"text":${toJson(post.text)}`;
      if (post.time !== undefined) line += `,"time":"${post.time}"`;
      line += `,"label":${toJson(label)}`;
      if (score !== undefined) line += `,"score":${JSON.stringify(score)}`;
      for (let index = 0; index < labels.length; index++)
        line += scoreKeys[index] + JSON.stringify(scores[labels[index]]);
      line += `},"coverage":${coverage}`;
      if (rejected) line += ',"rejected":true';
      if (tokens) line += `,"tokens":${toJson(tokens)}`;
      return `${line},"input":{${inputOf(post)}}}\n`;
    };
  },
};

/** The same objects in one array. */
export const json: Writer = {
  name: "json",
  extensions: ["json"],
  hasTimes: true,
  records(plan) {
    const lineOf = jsonl.records(plan);
    return (post, result, count) => `,\n${lineOf(post, result, count).slice(0, -1)}`;
  },
  async *file(records) {
    let isFirst = true;
    for await (const bytes of records) {
      // The first record's comma becomes the opening bracket.
      yield isFirst ? bytes.with(0, "[".charCodeAt(0)) : bytes;
      isFirst = false;
    }
    yield isFirst ? "[]\n" : "\n]\n";
  },
};

/** Gives a post's other fields as the inside of an object. A name that a table repeats gets a number. */
function inputWriter(): (post: Post) => string {
  let last: Layout | undefined;
  let keys: string[] = [];
  return (post) => {
    if (post.layout !== last) {
      last = post.layout;
      keys = distinctNames(last.columns).map((name) => `${toJson(name)}:`);
    }
    let fields = "";
    for (let column = 0; column < keys.length; column++) {
      if (isOtherField(post, column)) fields += (fields === "" ? "" : ",") + keys[column] + toJson(post.values[column]);
    }
    return fields;
  };
}

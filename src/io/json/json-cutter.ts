import { limits } from "../../limits.js";
import { type Cut, type Cutter, countLines, isPastLimit } from "../bytes/cut.js";
import { isObject, type JsonObject, type Setting } from "../post.js";
import { endOfValue, tooDeep, tryParseJson } from "./json-text.js";
import { holdsPosts, isAside, isTextKey, noText, roleOf, type Search, wrapperNotices } from "./unwrap.js";

/** What stands before the JSON in the files of an X archive. */
export const scriptPrefix = /^\s*window\.YTD\.[\w.]+\s*=/;

/** An array or an object that is open around the records. */
interface Level {
  readonly close: "]" | "}";
  /** The key that it stands under in a wrapper. */
  readonly under: string | undefined;
  /** The keys down to it, with dots between. */
  readonly path: string;
  /** Whether all in it is passed over. */
  readonly isAside: boolean;
  /** Whether it was opened unseen, being too long or broken. */
  readonly isUnseen: boolean;
  readonly setting: Setting | undefined;
  /** Of an object: its fields, or those so far if it was opened unseen. */
  readonly fields: JsonObject;
  /** Of an object: the key whose value comes next. */
  key?: string;
  /** Of an array: whether an item was a post, so that the next need no look. */
  hasPosts?: boolean;
}

/**
 * Marks the start and end of each record in JSON of any layout and any size: the values at the top, the items of
 * arrays there, and the posts in any wrapper among those. `onWrapper` is called at each of these.
 */
export function jsonCutter(search: Search, onWrapper: () => void = () => {}): Cutter {
  const open: Level[] = [];
  let isStart = true;

  /** `seen` is the whole of an object, where it could be parsed. */
  function enter(cut: Cut, close: Level["close"], isUnseen = false, seen: JsonObject = {}): void {
    const outer = open.at(-1);
    const under = outer?.key ?? outer?.under;
    const path = [outer?.path, outer?.key].filter(Boolean).join(".");
    const settings =
      outer?.key === undefined ? [] : search.shapes.map((shape) => shape.wrapperSetting?.(outer.fields, path));
    open.push({
      close,
      under,
      path,
      isUnseen,
      isAside: outer?.isAside === true || (under !== undefined && isAside(under)),
      setting: settings.find(isObject) ?? outer?.setting,
      fields: seen,
    });
    if (outer) outer.key = undefined;
    if (open.length > limits.jsonDepth) cut.fault = tooDeep;
    if (close === "}") onWrapper();
    cut.rest++;
  }

  /** What to do with a whole value that is no key. A wrapper is given back, parsed. */
  function judge(span: string, level: Level | undefined, cut: Cut): "mark" | "pass" | "unseen" | JsonObject {
    const key = level?.key;
    const isWrapped = level?.close === "}" || level?.under !== undefined;
    if (level?.isAside || (key !== undefined && isAside(key))) return "pass";
    if (span[0] !== "{") {
      if (level && key !== undefined) level.fields[key] ??= tryParseJson(span);
      if (level?.isUnseen && key !== undefined && key !== "message" && span[0] === '"' && isTextKey(key, search)) {
        cut.fault = `this record is broken, or longer than the limit of ${limits.recordBytes / 2 ** 20} MB.\nMend it or remove it.`;
      }
      return !isWrapped || (key === undefined && span[0] === '"' && holdsPosts(level?.under ?? "")) ? "mark" : "pass";
    }
    if (level?.hasPosts) return "mark";
    const value = tryParseJson(span);
    // One broken post must not cost all the others in its wrapper.
    if (!isObject(value)) return level?.close !== "]" && /\[\s*\{/.test(span) ? "unseen" : "mark";
    const role = roleOf(value, key, search);
    if (role === "wrapper") {
      for (const kind of wrapperNotices(value, search)) cut.noticed.push([kind, cut.line]);
      return value;
    }
    if (role === "post" && level?.close === "]") level.hasPosts = true;
    if (role === "post" || !isWrapped) return "mark";
    if (key === undefined) cut.noticed.push([noText, cut.line]);
    return "pass";
  }

  return (text, isLast, cut) => {
    const pass = (end: number): void => {
      cut.line += countLines(text.slice(cut.rest, end));
      cut.rest = end;
    };
    if (isStart && text.length < 200 && !isLast && !/[[{]/.test(text)) return;
    if (isStart) pass(scriptPrefix.exec(text)?.[0].length ?? 0);
    isStart = false;
    while (cut.rest < text.length && cut.fault === undefined) {
      const character = text[cut.rest];
      const level = open.at(-1);
      if (character === "[") {
        enter(cut, "]");
      } else if (character === level?.close || " \t\r\n,:;".includes(character)) {
        if (character === level?.close) open.pop();
        if (character === "\n") cut.line++;
        cut.rest++;
      } else {
        const end = endOfValue(text, cut.rest);
        if (end === "too deep") cut.fault = tooDeep;
        // What is too long for a record can only be a wrapper. The posts of one that is cut off are still read.
        if (
          end === "unfinished" &&
          character === "{" &&
          (isLast ? level?.close !== "]" : isPastLimit(text.slice(cut.rest)))
        ) {
          enter(cut, "}", !isLast);
          continue;
        }
        if (typeof end === "string") break;
        const span = text.slice(cut.rest, end);
        if (level?.close === "}" && level.key === undefined) {
          level.key = span.slice(1, -1);
          pass(end);
          continue;
        }
        const verdict = judge(span, level, cut);
        if (isObject(verdict) || verdict === "unseen") {
          enter(cut, "}", verdict === "unseen", isObject(verdict) ? verdict : {});
          continue;
        }
        if (verdict === "mark") {
          cut.marks.push(cut.rest, end);
          cut.places.push(cut.line);
          (cut.settings ??= []).push(level?.setting);
        }
        if (level) level.key = undefined;
        pass(end);
      }
    }
    if (isLast && (open.length > 0 || cut.rest < text.length)) {
      cut.fault ??= "the JSON is cut off, or a quote or a bracket is never closed.\nMend it, or export the file again.";
    }
  };
}

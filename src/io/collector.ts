import { quote, SenttwiError } from "../errors.js";
import { limits } from "../limits.js";
import { notPost, removed, textOfRow } from "./columns/post-text.js";
import { type DateOrder, isAmbiguousDate, isTime, joinTime, orderShownBy, parseTime } from "./columns/time.js";
import { tryParseJson } from "./json/json-text.js";
import { addNotice, type Notices } from "./notices.js";
import { BrokenRecord, cellText, type Layout, type Post, placeOf, type Stored } from "./post.js";
import { choicesIn } from "./sources/paths.js";

/** The options that say how a record becomes a post. */
export interface PostOptions {
  readonly dateOrder?: DateOrder;
  /** The zone of times that name none, or one with several meanings such as CST. */
  readonly inputZone?: string;
  /** The zone in which days are counted, UTC by default. A bare date, or a time of no known zone, is on its clock. */
  readonly timeZone?: string;
  /** Makes a missing label column an error. "predicted" takes the label that `classify` wrote before a gold one. */
  readonly labels?: "gold" | "predicted";
  /** False where times are of no use, so that an ambiguous date stops nothing. "optional" does without a column that is in doubt. */
  readonly times?: boolean | "optional";
  /** False leaves out and counts the posts whose `visibility` is private. */
  readonly includePrivate?: boolean;
}

/** A whole number as a spreadsheet or pandas may show it: "1 000 001", "1,000,001" or "1000001.0". */
const shownNumber = /^\d{1,3}([\s,'’]\d{3})+$|^\d{1,3}(\.\d{3}){4,}$|^\d+\.0$/;

export const plainId = (id: string): string => (shownNumber.test(id) ? id.replace(/\.0$|\D/g, "") : id);

/** The one rule of privacy: each reader says under `visibility` who could see a post, where its export tells. */
const privateAudience = /^(private|direct|limited|followers([ _-]?only)?|specified|protected|friends|only[ _]?me)$/i;

/** Collects the posts of one part of a file. */
export class PostCollector {
  readonly posts: Post[] = [];
  readonly notices: Notices = new Map();
  /** Of the record being read: its line or row in the file, its number in the run, and how many posts came before it. */
  #place = 0;
  #row = 0;
  #postsBefore = 0;
  readonly #options: PostOptions;

  constructor(
    readonly origin: Pick<Layout, "file" | "unit">,
    options: PostOptions,
  ) {
    this.#options = options;
  }

  /** Moves on to the next record. */
  start(place: number, row: number): void {
    this.#place = place;
    this.#row = row;
    this.#postsBefore = this.posts.length;
  }

  get where(): string {
    return placeOf(this.origin, this.#place);
  }

  add(layout: Layout, values: readonly unknown[], stored?: Stored): void {
    const value = values[layout.text];
    if (typeof value === "object" && value !== null) {
      throw new BrokenRecord(
        `${quote(layout.columns[layout.text])} holds a list or an object, not a text.\n` +
          "Name the text with a dotted path, as in --text-column post.text.",
      );
    }
    const text = textOfRow(layout, values);
    if (text === undefined) return this.count(removed);
    if (this.#options.includePrivate === false && privateAudience.test(cellAt(values, layout.visibility))) {
      return this.count("Private posts, left out (--include-private takes them)");
    }
    if (layout.noticeText?.test(text)) return this.count(notPost);
    if (layout.timeDoubt !== undefined && this.#options.times !== false) this.count(layout.timeDoubt);
    if (text.length > limits.postLength) {
      throw new BrokenRecord(
        `a post of ${text.length} characters is past the limit of ${limits.postLength}.\nSplit it or shorten it.`,
      );
    }
    if (text === "") this.count("Posts with an empty text");
    this.posts.push({
      id: this.#readId(layout, values),
      text,
      time: layout.time < 0 || this.#options.times === false ? undefined : this.#readTime(layout, values),
      label: layout.label < 0 ? undefined : this.#readLabel(values[layout.label]),
      values,
      stored,
      layout,
      place: this.#place,
    });
  }

  /** Counts the record being read for the summary. */
  count(kind: string): void {
    addNotice(this.notices, kind, this.where);
  }

  #readId({ id: column }: Layout, values: readonly unknown[]): string {
    const id = cellAt(values, column);
    if (id === "") {
      // A record may have further posts, such as its replies.
      const further = this.posts.length - this.#postsBefore;
      return `${column < 0 ? "" : "row-"}${this.#row}${further > 0 ? `-${further}` : ""}`;
    }
    const value = values[column];
    const isRounded =
      typeof value === "number" ? value > Number.MAX_SAFE_INTEGER : id[1] === "." && /e\+\d\d$/i.test(id);
    if (isRounded) this.count("Ids that a spreadsheet or another program has rounded");
    return plainId(id);
  }

  /** Labelling tools give a list of labels, which has one if the post was labelled. In their CSV it is JSON. */
  #readLabel(value: unknown): string | undefined {
    const given =
      typeof value === "string" && /^\[?\{\s*"(choices|taxonomy)"/.test(value) ? tryParseJson(value) : value;
    if (typeof given !== "object") return cellText(given).trim() || undefined;
    const labels = new Set(choicesIn(given).map((label) => label.trim()));
    if (labels.size > 1 && this.#options.labels) this.count("Posts with several labels, taken to have none");
    return (labels.size === 1 && [...labels][0]) || undefined;
  }

  #readTime(layout: Layout, values: readonly unknown[]): string | undefined {
    const [date, timeOfDay] = [cellAt(values, layout.time), cellAt(values, layout.timeOfDay)];
    if (date === "") return undefined;
    const text = timeOfDay === "" ? date : joinTime(date, timeOfDay);
    const { dateOrder = layout.dateOrder, inputZone = layout.inputZone, timeZone } = this.#options;
    const time = parseTime(text, { dateOrder, zone: cellAt(values, layout.zone) || undefined, inputZone, timeZone });
    if (time !== undefined) return time;
    if (dateOrder === undefined && isAmbiguousDate(text)) {
      throw new SenttwiError(
        `${this.where}: the date ${quote(text)} is ambiguous: the day or the month could come first.\n` +
          "Say which with --date-order dmy or --date-order mdy.",
      );
    }
    if (dateOrder !== undefined && (orderShownBy(text) ?? dateOrder) !== dateOrder) {
      throw new SenttwiError(
        `${this.where}: the dates mix two orders: ${quote(text)} does not have the ${dateOrder === "dmy" ? "day" : "month"} first.\n` +
          "Write them all in one order, best as 2025-04-13.",
      );
    }
    this.count(
      isTime(text)
        ? "Times left out as their zone is in doubt, like CST or IST (name it, as in --input-zone Asia/Kolkata)"
        : "Posts whose time cannot be read",
    );
    return undefined;
  }
}

const cellAt = (values: readonly unknown[], column = -1): string => (column < 0 ? "" : cellText(values[column]).trim());

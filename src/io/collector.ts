import { quote, SenttwiError } from "../errors.js";
import { limits } from "../limits.js";
import { type DateOrder, isAmbiguousDate, parseTime } from "./columns/time.js";
import type { ReadOptions } from "./format.js";
import { addNotice, type Notices } from "./notices.js";
import { cellText, type Layout, type Post, placeOf, type Stored } from "./post.js";

/** A fault of one record, which leaves the next ones readable. Its place is added where it is caught. */
export class BrokenRecord extends SenttwiError {}

/** Collects the posts of one part of a file. */
export class PostCollector {
  readonly posts: Post[] = [];
  readonly notices: Notices = new Map();
  /** Of the record being read: its line or row in the file, and its number in the run. */
  place = 0;
  row = 0;
  readonly #options: ReadOptions;

  constructor(
    readonly origin: Pick<Layout, "file" | "unit">,
    options: ReadOptions,
  ) {
    this.#options = options;
  }

  get where(): string {
    return placeOf(this.origin, this.place);
  }

  add(layout: Layout, values: readonly unknown[], dateOrder?: DateOrder, stored?: Stored): void {
    const value = values[layout.text];
    if (typeof value === "object" && value !== null) {
      throw new BrokenRecord(
        `${quote(layout.columns[layout.text])} holds a list or an object, not a text.\n` +
          "Name the text with a dotted path, as in --text-column post.text.",
      );
    }
    const text = cellText(value);
    if (text.length > limits.postLength) {
      throw new BrokenRecord(
        `a post of ${text.length} characters is past the limit of ${limits.postLength}.\nSplit it or shorten it.`,
      );
    }
    if (text === "") this.count("Posts with an empty text");
    this.posts.push({
      id: (layout.id >= 0 && this.#readId(values[layout.id])) || String(this.row),
      text,
      time: layout.time < 0 ? undefined : this.#readTime(values[layout.time], dateOrder),
      label: (layout.label >= 0 && cellText(values[layout.label]).trim()) || undefined,
      values,
      stored,
      layout,
      place: this.place,
    });
  }

  /** Counts the record being read for the summary. */
  count(kind: string): void {
    addNotice(this.notices, kind, this.where);
  }

  #readId(value: unknown): string {
    const id = cellText(value).trim();
    const isRounded =
      typeof value === "number" ? value > Number.MAX_SAFE_INTEGER : id[1] === "." && /e\+\d\d$/i.test(id);
    if (isRounded) this.count("Ids that a spreadsheet or another program has rounded");
    return id;
  }

  #readTime(value: unknown, dateOrder: DateOrder | undefined): string | undefined {
    if (this.#options.times === false) return undefined;
    const text = cellText(value).trim();
    const time = parseTime(text, this.#options.dateOrder ?? dateOrder);
    if (time !== undefined || text === "") return time;
    if (isAmbiguousDate(text)) {
      throw new SenttwiError(
        `${this.where}: the date ${quote(text)} is ambiguous: the day or the month could come first.\n` +
          "Say which with --date-order dmy or --date-order mdy.",
      );
    }
    this.count("Posts whose time cannot be read");
    return undefined;
  }
}

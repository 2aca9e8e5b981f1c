import { messageOf } from "../../errors.js";
import { limits } from "../../limits.js";
import { type Source, sourceFault } from "../bytes/source.js";
import { type LoadedRows, readLoadedRows } from "../columns/loaded-rows.js";
import { decodeEntities, joinTexts } from "../columns/post-text.js";
import { fixedLayout } from "../columns/table.js";
import { parseTime } from "../columns/time.js";
import type { Format } from "../format.js";
import { addNotice } from "../notices.js";
import { htmlText } from "../sources/markup.js";

/** RFC 4155's line before each mail, with its time. Thunderbird may leave it bare. Other lines may start with "From " too. */
const separator = /^From (?:(?:"[^"]*")?\S* +([A-Z][a-z]{2},? [\w ]{5,11} \d\d?:\d\d[\w:+ -]{0,25})|- ?)?\r?$/;
const columns = ["id", "time", "text", "author", "to", "subject"];
const tooLong = `Mails past the limit of ${limits.postLength} characters, left out`;

/** A mailbox, or one mail as .eml. A mail names its own encodings, so it is cut as bytes. */
export const mbox: Format<LoadedRows> = {
  name: "mbox",
  recognises: ({ extension, sample }) =>
    ["mbox", "eml"].includes(extension) ||
    /^\s*From (\S* [^\n]*\d:\d\d[^\n]*|[- \r]*)\n[\w-]+:/.test(sample.slice(0, 1000)),
  async *parts(source, options) {
    const layout = fixedLayout(source, columns, options);
    const rows: LoadedRows["rows"][number][] = [];
    const places: number[] = [];
    const take = (): LoadedRows => ({ layout, rows: rows.splice(0), places: new Float64Array(places.splice(0)) });
    for await (const mail of mailsOf(source)) {
      const row = mail.content.length > limits.recordBytes ? undefined : await rowOf(mail);
      // Any mailbox may hold a huge newsletter, which is no fault of the file.
      if (row === undefined || (Array.isArray(row) && row[2].length > limits.postLength)) {
        addNotice(source.notices, tooLong, `${source.file}, line ${mail.place}`);
        continue;
      }
      rows.push(row);
      if (places.push(mail.place) === 100) yield take();
    }
    yield take();
  },
  read: readLoadedRows,
};

interface Mail {
  readonly place: number;
  /** When it reached the mailbox. */
  readonly received?: string;
  /** One character a byte. */
  content: string;
}

/** The mails of a mailbox, without the lines of their attachments, which are most of it. */
async function* mailsOf(source: Source): AsyncIterable<Mail> {
  let mail: Mail = { place: 1, content: "" };
  let [rest, place, isMedia] = ["", 0, false];
  async function* chunks(): AsyncIterable<string> {
    for await (const chunk of source.chunks) yield chunk.toString("latin1");
    yield "\n";
  }
  try {
    for await (const chunk of chunks()) {
      const lines = chunk.split("\n");
      lines[0] = rest.slice(0, limits.recordBytes) + lines[0];
      rest = lines.pop() ?? "";
      for (const line of lines) {
        const start =
          source.extension === "eml" ? null : separator.exec(place === 0 ? line.replace("\xef\xbb\xbf", "") : line);
        place++;
        if (start && (mail.place > 1 || mail.content.trim() !== "")) yield mail;
        if (start) mail = { place, received: start[1], content: "" };
        if (start || line.startsWith("--")) isMedia = false;
        isMedia ||= /^content-(type: *(image|audio|video|application|font)\/|disposition: *attachment)/i.test(line);
        const isDropped = start !== null || (isMedia && /^[\w+/=]+\r?$/.test(line));
        if (!isDropped && mail.content.length <= limits.recordBytes)
          mail.content += `${line.replace(/^>(?=>*From )/, "")}\n`;
      }
    }
  } catch (error) {
    throw sourceFault(error, source, `${source.file}, line ${place + 1}`);
  }
  if (mail.received !== undefined || mail.content.trim() !== "") yield mail;
}

/** A mail's cells, or why it is broken. */
async function rowOf({ content, received }: Mail): Promise<string[] | string> {
  const broken = (cause: string): string =>
    `this mail cannot be read: ${cause}.\nRemove it, or export the mailbox again.`;
  if (!/^[!-9;-~]+:/.test(content)) return broken("it starts with no header");
  const { default: PostalMime } = await import("postal-mime");
  const mail = await PostalMime.parse(Buffer.from(content, "latin1")).catch((error) => broken(messageOf(error)));
  if (typeof mail === "string") return mail;
  const { messageId = "", subject = "", text = "", html = "", from, to = [], headers } = mail;
  // Newsletters pad their previews with characters of no width.
  const shown = (): string =>
    htmlText(html.replace(/\s+/g, " ")).replace(/[\s\u034f\u00ad\u200b\u200c]{2,}/g, oneSpace);
  const body = text.trim().replaceAll("\r\n", "\n") || shown().trim();
  // The library would read a date with no zone on the machine's clock. RFC 5322 allows a comment, and defines CST.
  const sent = headers.find(({ key }) => key === "date")?.value ?? "";
  const time = parseTime(sent.replace(/ *\(.*/, "").replace(/ CST$/, " -0600")) ?? parseTime(received ?? "") ?? sent;
  const recipients = to.map(({ address, name }) => address ?? name).join(", ");
  const whole = joinTexts([subject, body]) ?? "";
  return [messageId, time, whole, from?.address ?? from?.name ?? "", recipients, subject].map(withoutControls);
}

const oneSpace = (gap: string): string => (gap.includes("\n") ? "\n" : " ");

/** Node 20 decodes Windows-1252's quotes, dashes and euro sign as controls. HTML's entities map them back. */
const withoutControls = (text: string): string =>
  text.replace(/[\x80-\x9f]/g, (control) => decodeEntities(`&#${control.charCodeAt(0)};`));

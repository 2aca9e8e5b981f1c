import { messageOf } from "../../errors.js";
import { limits } from "../../limits.js";
import { type Source, sourceFault } from "../bytes/source.js";
import { type LoadedRows, readLoadedRows } from "../columns/loaded-rows.js";
import { joinTexts } from "../columns/post-text.js";
import { fixedLayout } from "../columns/table.js";
import { parseTime } from "../columns/time.js";
import type { Format } from "../format.js";
import { htmlText } from "../sources/markup.js";

/** RFC 4155's line before each mail, with its time. Other lines may start with "From " too. */
const separator = /^From (?:\S* +([A-Z][a-z]{2},? [\w ]{5,11} \d\d?:\d\d[\w:+ -]{0,25})|- ?)\r?$/;
const columns = ["id", "time", "text", "author", "to", "subject"];

/** A mailbox, or one mail as .eml. A mail names its own encodings, so it is cut as bytes. */
export const mbox: Format<LoadedRows> = {
  name: "mbox",
  recognises: ({ extension, sample }) =>
    ["mbox", "eml"].includes(extension) || /^\s*From \S* [^\n]*\d:\d\d[^\n]*\n[\w-]+:/.test(sample.slice(0, 1000)),
  async *parts(source, options) {
    const layout = fixedLayout(source, columns, options);
    const rows: LoadedRows["rows"][number][] = [];
    const places: number[] = [];
    const take = (): LoadedRows => ({
      layout,
      rows: rows.splice(0),
      places: new Float64Array(places.splice(0)),
      stored: [],
    });
    for await (const mail of mailsOf(source)) {
      rows.push(await rowOf(mail));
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
        isMedia ||= /^content-type: *(image|audio|video|application|font)\//i.test(line);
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
  if (content.length > limits.recordBytes)
    return broken(`its text is past the limit of ${limits.recordBytes / 2 ** 20} MB`);
  if (!/^[!-9;-~]+:/.test(content)) return broken("it starts with no header");
  const { default: PostalMime } = await import("postal-mime");
  const mail = await PostalMime.parse(Buffer.from(content, "latin1")).catch((error) => broken(messageOf(error)));
  if (typeof mail === "string") return mail;
  const { messageId = "", subject = "", text = "", html = "", from, to = [], headers } = mail;
  const body = text.trim().replaceAll("\r\n", "\n") || htmlText(html.replace(/\s+/g, " ")).replace(/\s*\n\s*/g, "\n");
  // The library would read a date with no zone on the machine's clock.
  const sent = headers.find(({ key }) => key === "date")?.value ?? "";
  const time = parseTime(sent) ?? parseTime(received ?? "") ?? sent;
  const recipients = to.map(({ address, name }) => address ?? name).join(", ");
  return [messageId, time, joinTexts([subject, body]) ?? "", from?.address ?? from?.name ?? "", recipients, subject];
}

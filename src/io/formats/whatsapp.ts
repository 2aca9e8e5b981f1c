import { type Cutter, cutSource, lineCutter, sampleLines, spanReader } from "../bytes/cut.js";
import { inParts, type LoadedRows, readLoadedRows } from "../columns/loaded-rows.js";
import { notPost, removed } from "../columns/post-text.js";
import { fixedLayout } from "../columns/table.js";
import { type DateOrder, orderShownBy, parseTime } from "../columns/time.js";
import type { Format } from "../format.js";
import { addNotice } from "../notices.js";
import { stampOf } from "./whatsapp-stamp.js";

/** A nickname in a sender's name closes its quotes, where a notice may have a colon inside them. */
const sender = /^((?:[^:"“„«\n]|["“„«][^:"“”»\n]{1,30}["“”»]){1,100})(?::(?: |$)|：)/;
/** An iPhone starts all that it writes itself with a left-to-right mark. Android puts most of it in angle brackets. */
const notice =
  /^(\u200e[^]*|<\p{L}[^<>]*>|null|(image|video|audio|sticker|GIF|document|Contact card) omitted|Missed (group )?(voice|video) call|Verpasster (Sprach|Video)anruf|(Llamada|Videollamada)( de voz)? perdida|Appel (vocal|vidéo) manqué|Chamada de (voz|vídeo) perdida|[\p{L} ]{2,20}: https:\/\/maps\.google\.com\/\?q=[\d.,-]+|live location shared|Waiting for this message|Messages and calls are end-to-end encrypted\. .*)?$/u;
const deleted =
  /^\u200e?(This message was deleted|You deleted this message|Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht|Se eliminó este mensaje|Eliminaste este mensaje|Ce message a été supprimé|Vous avez supprimé ce message|Mensagem apagada|(Esta|Essa) mensagem foi apagada|Você apagou esta mensagem|Questo messaggio è stato eliminato|Hai eliminato questo messaggio|Dit bericht is verwijderd|Pesan ini (telah )?dihapus|Bu mesaj silindi|Данное сообщение удалено|تم حذف هذه الرسالة|لقد حذفت هذه الرسالة)\.?$/iu;
/** What stands around a caption or an edited text, as in "a.jpg (file attached)" and "<This message was edited>". */
const framing =
  /^\u200e?[^\n]{1,200}\.\w{2,4} \([\p{L} ]{5,30}\)(\n|$)|^<\p{L}+ [\p{L} ]+>\n|^[^\n]{1,200}\.\w{2,4}( • [^\n]{1,20})?(?= \u200e)|(\u200e| )<(\p{L}+[ :][^<>\n]{1,200}|\p{Lo}+)>$| \u200e\p{L}+( \p{L}+){1,3}$/gu;

/** No more messages than this are held back until a date shows whether days or months come first. */
const mostHeld = 100_000;

/**
 * A chat that WhatsApp exported as text. whatsapp-chat-parser takes the whole file at once and the machine's zone, and
 * knows only Latin digits and AM and PM.
 */
export const whatsApp: Format<LoadedRows> = {
  name: "whatsapp",
  recognises(start) {
    const lines = sampleLines(start).slice(0, 200);
    if (/^[ct]sv$/.test(start.extension) || !lines.slice(0, 4).some(stampOf)) return false;
    // A pipe may have given no more than the notices at the top.
    return lines.some((line) => sender.test(stampOf(line)?.rest ?? "")) || (!start.isWhole && lines.length < 4);
  },
  async *parts(source, options) {
    const layout = fixedLayout(source, ["time", "text", "author"], options);
    const rows: string[][] = [];
    const places: number[] = [];
    let order = options.dateOrder;
    function take(): Iterable<LoadedRows> {
      const dateOrder = (order ??= risingOrder(rows.map(([time]) => time)));
      for (const row of rows) row[0] = parseTime(row[0], { dateOrder })?.slice(0, 19) ?? row[0];
      return inParts({
        layout: { ...layout, dateOrder },
        rows: rows.splice(0),
        places: new Float64Array(places.splice(0)),
      });
    }
    for await (const part of cutSource(source, messageCutter(source.newline))) {
      const nextMessage = spanReader(part);
      for (const place of part.places) {
        const { time = "", rest = "" } = stampOf(nextMessage().replace(/\r\n?/g, "\n").trimEnd()) ?? {};
        order ??= /^\d+\.\d+\./.test(time) ? "dmy" : orderShownBy(time);
        const [said = rest, author] = sender.exec(rest) ?? [];
        const text = rest
          .slice(said.length)
          .replace(framing, "")
          .replace(/[\u2066-\u2069]/g, "")
          .trim();
        const reason =
          time === "" ? "Lines above the chat, left out" : deleted.test(text) ? removed : notice.test(text) && notPost;
        if (reason) addNotice(source.notices, reason, `${source.file}, line ${place}`);
        else places[rows.push([time, text, author.replace(/[\p{Cf}~]/gu, "").trim()]) - 1] = place;
      }
      if (order !== undefined || rows.length > mostHeld || /^\d{4}/.test(rows[0]?.[0])) yield* take();
    }
    yield* take();
  },
  read: readLoadedRows,
};

/** A message runs to the next line with a stamp of the chat's own kind. One that was pasted in may have another. */
function messageCutter(newline: string): Cutter {
  let kind: string | undefined;
  return (text, isLast, cut) => {
    const lines = { ...cut, marks: [], places: [] };
    lineCutter(newline, "skip")(text, isLast, lines);
    const starts = [...lines.places.keys()].filter((index) => {
      const stamp = stampOf(text.slice(lines.marks[2 * index], lines.marks[2 * index + 1]));
      kind ??= stamp?.kind;
      return index === 0 || (stamp !== undefined && stamp.kind === kind);
    });
    for (const [at, index] of starts.entries()) {
      [cut.rest, cut.line] = [lines.marks[2 * index], lines.places[index]];
      if (at + 1 === starts.length && !isLast) return;
      cut.marks.push(cut.rest, lines.marks[2 * starts[at + 1]] ?? text.length);
      cut.places.push(cut.line);
    }
    [cut.rest, cut.line] = [lines.rest, lines.line];
  };
}

/** A chat runs forward, which it may do in only one order of day and month. */
function risingOrder(times: readonly string[]): DateOrder | undefined {
  const rising = (["dmy", "mdy"] as const).filter((dateOrder) =>
    times
      .map((time) => parseTime(time.split(" ")[0], { dateOrder }) ?? "")
      .every((date, at, all) => at === 0 || all[at - 1] <= date),
  );
  return rising.length === 1 ? rising[0] : undefined;
}

// The peak memory on large inputs that are invented to be hard.
import { statSync } from "node:fs";
import { inventPosts } from "../../scripts/invented-posts.js";
import { Random } from "../../src/math/random.js";
import { reportData } from "../../test/report-data.js";
import { measureCommand } from "../measured-command.js";
import { newWord, scratchPath, writeRows } from "../post-files.js";
import { type Figure, type Part, posts } from "./part.js";

function usualRows(count: number): (row: number) => string {
  const invented = inventPosts(count);
  return (row) => {
    const { time, line, text } = invented.next().value;
    return `${row + 1},${time},${line},"${text}"\n`;
  };
}

const random = new Random(1);

/** No text, hashtag or group comes twice, and the times are shuffled over ten years. */
function everNewRow(row: number): string {
  const time = new Date(Date.UTC(2016, 0, 1) + random.uniform() * 3650 * 86_400_000).toISOString();
  // The function words keep it English, which a model does not reject.
  const text = ["it is the", "and that was", "with all of the", "but not"].map(
    (some) => `${some} ${newWord()} ${newWord()}`,
  );
  return `${row},${time},user number ${row},${text.join(" ")} #${newWord()}\n`;
}

async function report(kind: string, count: number, rowOf: (row: number) => string): Promise<Figure[]> {
  const [file, page] = [await writeRows("posts.csv", "id,time,group,text\n", count, rowOf), scratchPath("report.html")];
  const { peakMegabytes } = await measureCommand([
    "report",
    file,
    "--model",
    "bundled",
    "--group-by",
    "group",
    "--out",
    page,
  ]);
  if (reportData(page).count !== count) throw new Error("The report has not counted every post.");
  return [
    { what: `\`report\`, ${posts(count)}, ${kind}`, value: peakMegabytes, unit: "MB", most: 400 },
    { what: "its page", value: statSync(page).size / 1e6, unit: "MB", most: 5 },
  ];
}

const letter = "The ferry was late again, and nobody at the desk could tell us why.\n".repeat(20);

/** Each mail has a text and its HTML. One in ten has 150 kB attached, and one in 5,000 has 25 MB. */
function mailOf(number: number): string {
  const attached = number % 5000 === 4999 ? 25e6 : number % 10 === 0 ? 150e3 : 0;
  const file = `Content-Type: application/pdf\nContent-Transfer-Encoding: base64\n\n${`${"A".repeat(76)}\n`.repeat(attached / 57)}`;
  return (
    `From wren@example.com Wed Mar 19 18:04:00 2025\nMessage-ID: <${number}@example.com>\nSubject: Crossing ${number}\n` +
    "Content-Type: multipart/mixed; boundary=a\n\n--a\nContent-Type: multipart/alternative; boundary=b\n\n" +
    `--b\n\n${letter}--b\nContent-Type: text/html\n\n<p>${letter}</p>\n--b--\n${attached > 0 ? `--a\n${file}` : ""}--a--\n\n`
  );
}

async function mailbox(mails: number): Promise<Figure[]> {
  const file = await writeRows("mail.mbox", "", mails, mailOf);
  const { peakMegabytes } = await measureCommand(["classify", file, "--model", "bundled", "--jobs", "1"]);
  const what = `\`classify\`, a mailbox of ${(statSync(file).size / 1e6).toFixed()} MB`;
  return [{ what, value: peakMegabytes, unit: "MB", most: 300 }];
}

export const part: Part = async function* (sized) {
  const count = sized(1_000_000);
  // Memory is not timed, so they share the machine.
  const all = [
    report("invented", count, usualRows(count)),
    report("nothing twice", count, everNewRow),
    mailbox(sized(34_500)),
  ];
  yield* (await Promise.all(all)).flat();
};

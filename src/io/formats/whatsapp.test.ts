import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { postsIn, scratchFile } from "../../../test/files.js";
import { readAllPosts } from "../read.js";

const time = "2025-03-19T18:04:00.000Z";

test.each([
  "19/03/2025, 18:04 - ",
  "3/19/25, 6:04\u202fPM - ",
  "19/3/25, 6:04 p.\u00a0m. - ",
  "19.03.25, 18:04 - ",
  "19.03.25, 6:04 abends - ",
  "19-03-2025 18:04 - ",
  "19/03/2025 à 18:04 - ",
  "2025-03-19 18 h 04 - ",
  "[2025-03-19 18 h 04 min 00 s] ",
  "19/3/2568 18:04 - ",
  "19.3.2025 klo 18.04 - ",
  "19/03/25 18.04 - ",
  "2025-03-19 18:04 - ",
  "2025/3/19 下午6:04 - ",
  "2025. 3. 19. 오후 6:04 - ",
  "19. 03. 2025 18:04 - ",
  "١٩\u200f/٣\u200f/٢٠٢٥، ٦:٠٤ م - ",
  "१९/३/२५, ६:०४ pm - ",
  "[19/03/2025, 18:04:00] ",
  "\u200e[3/19/25, 6:04:00\u202fPM] ",
  "[19.03.25, 18:04:00] ",
  "[2025/3/19 下午6:04:00] ",
  "[18:04, 19/03/2025] ",
  "19/03/2025, 18:04:00: ",
])("a chat with the stamp %j", async (stamp) => {
  const path = scratchFile(
    "chat.txt",
    `${stamp}Wren: Late: again\r\n\r\nand cold\r\n${stamp}+44 7700 900000: Fine\r\n`,
  );
  expect((await readAllPosts(path)).map((post) => [post.time, post.text, post.values[2], post.place])).toEqual([
    [time, "Late: again\n\nand cold", "Wren", 1],
    [time, "Fine", "+44 7700 900000", 4],
  ]);
});

test.each([
  [
    "19/03/2025, 18:04 - ",
    [
      "Wren added Finch",
      'Wren changed the group name from "Ferry" to "Ferry: north"',
      "Wren: <Medien ausgeschlossen>",
      "Wren: <媒体已忽略>",
      "Wren: This message was deleted",
      "Wren: IMG-1.jpg (file attached)",
      "Wren: null",
      "Wren: Verpasster Sprachanruf",
      "Wren: Standort: https://maps.google.com/?q=52.5,-13.4",
      "Wren: تم حذف هذه الرسالة",
      "Wren:",
    ],
    ["Wren: IMG-2.jpg (Datei angehängt)\nLate <3", 'Wren "Jenny" B: Late <3 <This message was edited>'],
  ],
  [
    "[19/03/2025, 18:04:00] ",
    [
      "Ferry: \u200eNachrichten und Anrufe sind Ende-zu-Ende-verschlüsselt.",
      "Wren: \u200eBild weggelassen",
      "Wren: \u200e<attached: 0001-PHOTO.jpg>",
      "Wren: plan.pdf • \u200e2 pages \u200edocument omitted",
      "Wren: \u200eThis message was deleted.",
    ],
    ["Wren: Late <3 \u200eimage omitted", "Wren: Late <3 \u200e<This message was edited>"],
  ],
])("with %j, what WhatsApp wrote is left out and counted", async (stamp, notices, messages) => {
  const counted = new Map();
  const posts = await postsIn("chat", [...notices, ...messages].map((line) => stamp + line).join("\n"), {}, counted);
  expect(posts.map(({ text }) => text)).toEqual(["Late <3", "Late <3"]);
  expect([...counted.values()].reduce((sum, { count }) => sum + count, 0)).toBe(notices.length);
});

test("the order of day and month comes from a date far down, or from the chat running forward", async () => {
  const chat = (...dates) => dates.map((date) => `${date}, 18:04 - Wren: The ferry is late again\n`).join("");
  const first = async (content, options) => (await postsIn("chat.txt", content, options))[0].time.slice(0, 10);
  expect(await first(chat("04/03/2025").repeat(5000) + chat("04/13/2025"))).toBe("2025-04-03");
  expect(await first(chat("04/03/2025", "01/04/2025"))).toBe("2025-03-04");
  await expect(first(chat("04/03/2025"))).rejects.toThrow(/chat.txt, line 1: .*--date-order/s);
  expect(await first(chat("04/03/2025"), { dateOrder: "dmy" })).toBe("2025-03-04");
});

test.each(["_chat.txt", "Chat de WhatsApp con Wren.txt", "دردشة.txt"])("a zip with %s is read", async (name) => {
  const zip = zipSync({ [name]: Buffer.from("19/03/2025, 18:04 - Wren: Late"), "a.jpg": new Uint8Array(9) });
  expect(await postsIn("chat.zip", zip)).toEqual([{ id: "1", text: "Late", time }]);
});

test("a long chat keeps every message whole", async () => {
  const lines = fc.array(fc.constantFrom("so late", "[19/03/2025, 18:04:00] Finch: pasted", "5 - 3: no"), {
    maxLength: 4,
  });
  const texts = fc.sample(lines, { seed: 1, numRuns: 4000 }).map((more, index) => [`No. ${index}`, ...more].join("\n"));
  const posts = await postsIn("chat.txt", texts.map((text) => `19/03/2025, 18:04 - Wren: ${text}\n`).join(""));
  expect(posts.map(({ text }) => text)).toEqual(texts);
});

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/command.js";
import { scratchFile } from "../../../test/files.js";
import { readAllPosts, readBatches } from "../read.js";

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const zipped = (files, level) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [`export/${name}`, Buffer.from(text)])), {
      level,
    }),
  );
const zipOf = (files) => scratchFile("export.zip", zipped(files, 6));

const script = (name, ...items) => `window.YTD.${name}.part0 = ${JSON.stringify(items, null, 2)}`;
const tweet = (id_str, full_text, more) => ({
  tweet: { id_str, full_text, created_at: "Sun Jun 01 07:30:00 +0000 2025", ...more },
});
const note = (noteTweetId, text, createdAt = "2025-06-01T07:30:01.000Z") => ({
  noteTweet: { noteTweetId, createdAt, core: { text } },
});
const archive = {
  "data/tweets.js": script("tweets", tweet("1", "@wren Fish &amp; chips were… https://t.co/a"), tweet("2", "Short")),
  "data/tweets-part1.js": script("tweets", tweet("3", "The ferry, see https://t.co/b, was… https://t.co/c")),
  "data/note-tweet.js": script(
    "note_tweet",
    note("7", "The ferry, see https://t.co/b, was late"),
    note("8", "Fish & chips were cold"),
    note("9", "Fish & chips were hot", "2025-06-02T07:30:00.000Z"),
  ),
  "data/deleted-tweets.js": script(
    "deleted_tweets",
    tweet("4", "Gone", { deleted_at: "Mon Jun 02 07:30:00 +0000 2025" }),
  ),
  "data/direct-messages.js": script("direct_messages", { text: "A secret" }),
};

test.each([folderOf, zipOf])("an X archive gives each long post whole and once (%o)", async (save) => {
  const notices = new Map();
  expect((await readAllPosts(save(archive), {}, notices)).map(({ id, text }) => `${id} ${text}`)).toEqual([
    "1 @wren Fish & chips were cold",
    "2 Short",
    "3 The ferry, see https://t.co/b, was late",
    "9 Fish & chips were hot",
  ]);
  expect([...notices.values()].map(({ count }) => count)).toEqual([1, 2]);
});

test.each([folderOf, zipOf])("a Slack export gives the days of all channels (%o)", async (save) => {
  const day = (text) => JSON.stringify([{ type: "message", ts: "1748763000.000100", text }]);
  const files = {
    "users.json": '[{"title":"Pilot"}]',
    "bus/2025-06-02.json": day("b"),
    "bus/2025-06-01.json": day("a"),
    "ferry/2025-06-01.json": day("c"),
  };
  expect((await readAllPosts(save(files))).map(({ text }) => text)).toEqual(["a", "b", "c"]);
});

test("a zip that is cut off or damaged is an error", async () => {
  const bytes = zipped(archive, 0);
  await expect(readAllPosts(scratchFile("a.zip", bytes.subarray(0, -30)))).rejects.toThrow(
    "a.zip: the zip archive is damaged",
  );
  bytes.write("Shirt", bytes.indexOf("Short"));
  await expect(readAllPosts(scratchFile("a.zip", bytes))).rejects.toThrow(/tweets\.js: .*checksum/);
});

const publicTexts = async (path) => (await readAllPosts(path, { includePrivate: false })).map(({ text }) => text);

test.each([folderOf, zipOf])("only the public channels of a Slack export are public (%o)", async (save) => {
  const folders = ["D01", "board", "ferry", "mpdm-a--b-1", "unlisted"];
  const path = save({
    "channels.json": '[{"id":"C1","name":"ferry"}]',
    "groups.json": '[{"id":"G1","name":"board"}]',
    "dms.json": '[{"id":"D01"}]',
    ...Object.fromEntries(
      folders.map((text) => [
        `${text}/2025-06-01.json`,
        JSON.stringify([{ type: "message", ts: "1748763000.1", text }]),
      ]),
    ),
  });
  expect(await publicTexts(path)).toEqual(["ferry"]);
  expect(await readAllPosts(path)).toHaveLength(5);
  if (save === folderOf) expect(await publicTexts(join(path, "D01"))).toEqual(["D01"]);
});

test("a Telegram account's chats are private unless it says otherwise, and one chat alone is not", async () => {
  const chat = (type, count = 1) => ({
    type,
    messages: Array.from({ length: count }, (_, id) => ({
      id,
      type: "message",
      date: "2025-06-01",
      from: "a",
      text: type,
    })),
  });
  const save = (content) => scratchFile("result.json", JSON.stringify(content, null, 1));
  const list = [chat("personal_chat", 2000), chat("public_supergroup"), chat("private_group"), chat("public_channel")];
  const account = { chats: { list }, left_chats: { list: [chat("private_channel")] } };
  expect(await publicTexts(save(account))).toEqual(["public_supergroup", "public_channel"]);
  expect(await publicTexts(save(chat("personal_chat")))).toEqual(["personal_chat"]);
});

test.each([folderOf, zipOf])("the chats of Meta's and Discord's downloads are private (%o)", async (save) => {
  const thread = (content) =>
    JSON.stringify({ messages: [{ sender_name: "Wren", timestamp_ms: 1748763000000, content }] });
  const meta = save({
    "activity/messages/inbox/wren_1/message_1.json": thread("chat"),
    "activity/comments/comments.json":
      '{"comments_v2":[{"timestamp":1748763000,"data":[{"comment":{"comment":"open"}}]}]}',
  });
  const sent = (Contents) => JSON.stringify([{ ID: 1, Timestamp: "2025-06-01 07:30:00", Contents }]);
  const discord = save({
    "Messages/c100000001/messages.json": sent("open"),
    "Messages/c100000001/channel.json": '{"type":"GUILD_TEXT","guild":{"id":"1"}}',
    "Messages/c100000002/messages.json": sent("chat"),
    "Messages/c100000002/channel.json": '{"type":"DM"}',
  });
  for (const path of [meta, discord]) {
    expect(await publicTexts(path)).toEqual(["open"]);
    expect(await readAllPosts(path)).toHaveLength(2);
  }
  expect(await publicTexts(save({ "wren_1/message_1.json": thread("chat") }))).toEqual(["chat"]);
});

test("a Slack export's direct messages are private when a shell lists all its files", async () => {
  const day = (text) => JSON.stringify([{ type: "message", ts: "1748763000.1", text }]);
  const days = { "ferry/2025-06-01.json": day("open"), "board/2025-06-01.json": day("chat") };
  const folder = folderOf({ ...days, "channels.json": '[{"name":"ferry"}]', "groups.json": '[{"name":"board"}]' });
  const texts = [];
  const paths = Object.keys(days).map((name) => join(folder, name));
  for await (const posts of readBatches(paths, { includePrivate: false }, new Map())) texts.push(posts[0].text);
  expect(texts).toEqual(["open"]);
});

import { garbled, testExports } from "../../../test/exports.js";
import { jsonLines } from "../../../test/files.js";
import { notPost, removed } from "../columns/post-text.js";

const [time, seconds] = ["2025-06-01T07:30:00.000Z", 1748763000];
const inDiscord = (id, type, content) => ({ id, type, timestamp: time, isPinned: false, content, author: { id: "9" } });
const inTelegram = (id, more) => ({ id, type: "message", date: time, from: "Wren", ...more });

const cases = {
  Messenger: {
    content: JSON.stringify({
      participants: [{ name: "Wren" }],
      messages: [
        { sender_name: "Wren", timestamp_ms: 1000 * seconds, content: garbled("Café 😡") },
        { sender_name: "Wren", timestamp_ms: 1000 * seconds, content: "Café" },
        { sender_name: "Wren", timestamp_ms: 1, photos: [{ uri: "a.jpg" }] },
        { sender_name: "Wren", timestamp_ms: 1, content: garbled("Reacted 😡 to your message ") },
        { sender_name: "Wren", timestamp_ms: 1, content: "The call ended.", call_duration: 9 },
      ],
      title: "Wren",
    }),
    posts: { 1: "Café 😡", 2: "Café" },
    counts: { [notPost]: 3 },
  },
  Discord: {
    content: JSON.stringify({
      channel: { topic: "All about the ferry" },
      messages: [
        inDiscord("1", "GuildMemberJoin", "Joined the server."),
        inDiscord("2", "Reply", "a"),
        inDiscord("3", 0, "<@!7> <:sad:8>"),
      ],
    }),
    posts: { 2: "a", 3: "@7 :sad:" },
    counts: { [notPost]: 1 },
  },
  "Slack's emoji": {
    content: jsonLines({
      type: "message",
      ts: `${seconds}`,
      text: ":rage::+1::skin-tone-2: :face_palm: :heart: :ferry_logo: 1:100:2 `:x:`",
    }),
    posts: { [seconds]: "😡👍🏻 🤦 ❤️ :ferry_logo: 1:100:2 `:x:`" },
  },
  "Telegram's rich messages": {
    content: jsonLines(
      inTelegram(1, {
        rich_message: {
          blocks: [
            { type: "heading", text: { type: "plain", text: "Ferry" } },
            { type: "paragraph", text: { type: "concat", text: ["so ", { type: "bold", text: { text: "late" } }] } },
            { type: "list", items: [{ text: "cold" }, { blocks: [{ text: "wet" }] }] },
          ],
        },
      }),
    ),
    posts: { 1: "Ferry\nso late\ncold\nwet" },
  },
  Telegram: {
    content: JSON.stringify({
      about: "Here is the data you requested.",
      personal_information: { bio: "I like long walks" },
      chats: {
        about: "This page lists all chats.",
        list: [
          {
            name: "Ferry",
            id: 9,
            messages: [{ id: 1, type: "service", date: "2025-06-01T09:30:00", action: "join_group_by_link", text: "" }],
          },
          {
            name: "Bus",
            id: 8,
            messages: [
              {
                id: 2,
                type: "message",
                date: "2025-06-01T09:30:00",
                date_unixtime: `${seconds}`,
                text: ["so ", { type: "bold", text: "late" }],
              },
            ],
          },
        ],
      },
    }),
    posts: { 2: "so late" },
    counts: { [notPost]: 1 },
  },
  Slack: {
    content: JSON.stringify([
      { type: "message", subtype: "channel_join", ts: "1", text: "<@U1> has joined the channel" },
      { type: "message", subtype: "tombstone", ts: "2", text: "This message was deleted." },
      {
        type: "message",
        ts: `${seconds}.000100`,
        text: "<!here> <@U1> see <https://example.com|this> &amp; <#C1|ferry>",
        replies: [{ user: "U1", ts: "3" }],
        blocks: [{ text: "x" }],
      },
    ]),
    posts: { [`${seconds}.000100`]: "@here @U1 see this & #ferry" },
    counts: { [notPost]: 1, [removed]: 1 },
  },
};

testExports(cases, time);

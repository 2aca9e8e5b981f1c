import { basename, dirname, resolve } from "node:path";
import type { Input } from "../bytes/bytes.js";
import { cellText, isObject, type Setting } from "../post.js";
import { slackText, telegramText, withoutMetaEscapes } from "./markup.js";
import { objectsIn } from "./paths.js";
import type { Platform } from "./platform.js";

const folderOf = ({ path }: Input): string => basename(dirname(resolve(path)));

/** One chat that the user names is read as if it were public. */
const privacy = ({ isOneOfMany }: Input, isPublic: boolean): Setting =>
  isOneOfMany ? { visibility: isPublic ? "public" : "private" } : {};

/** An export has a folder for each conversation, and lists them by kind. In doubt, one is private. */
async function slackChannel(input: Input): Promise<Setting | undefined> {
  if (!/\d{4}-\d\d-\d\d\.json$/.test(input.path)) return undefined;
  const channel = folderOf(input);
  const [open, ...closed] = await Promise.all(
    ["channels", "groups", "dms", "mpims"].map(async (list) => objectsIn(await input.beside?.(`../${list}.json`))),
  );
  const listed = open.find(({ name }) => cellText(name).normalize() === channel.normalize());
  const mayBePrivate = closed.some((list) => list.length > 0) || /^(D[A-Z\d]{8,}$|mpdm-)/.test(channel);
  return { channel, ...privacy(input, listed ? listed.is_private !== true : !mayBePrivate) };
}

export const chatPlatforms: readonly Platform[] = [
  {
    name: "telegram",
    marks: [
      "type=message,service date text|action|rich_message date_unixtime|text_entities|from|from_id|actor|action|text.0.type|text.1.type",
    ],
    // A whole account has a list of chats. The export of one chat has its messages at the top.
    wrapperSetting: ({ name, type }, path) =>
      /(^|\.)list\.messages$/.test(path)
        ? { chat: name ?? type, visibility: cellText(type).startsWith("public") ? "public" : "private" }
        : undefined,
    isNotice: ["type=service"],
    text: (message) => telegramText(message.rich_message) || telegramText(message.text),
    id: "id",
    // `date` is on the exporter's clock, and older exports have no other.
    time: "date_unixtime|date",
    author: "from",
    consumes: "text_entities|rich_message",
  },
  {
    name: "slack",
    marks: ["ts type=message"],
    fileSetting: slackChannel,
    // The dozens of other subtypes tell of joins, topics, pins, edits and calls.
    isNotice: ({ subtype }) =>
      !/^(|(thread|reply)_broadcast|(me|bot)_message|file_(share|comment))$/.test(cellText(subtype)),
    isRemoved: ["subtype=tombstone,message_deleted"],
    isPrivate: ["channel_type=im,mpim,group", "channel.is_private=true", "channel.is_im=true", "channel.is_mpim=true"],
    text: "text",
    id: "ts",
    time: "ts",
    author: "user_profile.real_name|username|user",
    plain: slackText,
  },
  {
    // DiscordChatExporter names the types that the API numbers.
    name: "discord",
    marks: ["type content timestamp author.id isPinned|timestampEdited|channel_id|author.discriminator|author.isBot"],
    isNotice: ({ type }) => !/^(Default|Reply|0|19|20|23|ChatInputCommand|ContextMenuCommand)$/.test(cellText(type)),
    text: "content",
    id: "id",
    time: "timestamp",
    plain: (text) => text.replace(/<a?(:\w+:)\d+>|<([@#])[!&]?(\d+)>/g, "$1$2$3"),
    noticeText: /^$/,
  },
  {
    name: "discord-package",
    marks: ["ID Timestamp Contents"],
    fileSetting: async (input) => privacy(input, objectsIn(await input.beside?.("channel.json")).some(isOfServer)),
    text: "Contents",
    id: "ID",
    time: "Timestamp",
    noticeText: /^$/,
  },
  {
    name: "meta-messages",
    marks: ["sender_name timestamp_ms"],
    fileSetting: (input) => (input.isOneOfMany ? { chat: folderOf(input), visibility: "private" } : {}),
    unwrap: (message) => [withoutMetaEscapes(message)],
    isNotice: ["type=Call,Subscribe,Unsubscribe", "call_duration"],
    isRemoved: ["is_unsent=true"],
    text: "content",
    time: "timestamp_ms",
    author: "sender_name",
    noticeText:
      /^(|Liked a message|.{0,60}\b(liked a message|[Rr]eacted \S+ to your message|(sent an attachment|shared a story|left the group|named the group .*|added .* to the group|(started|joined|missed) (an? |your |the )?(video |audio )?(call|chat))\.))$/,
  },
];

const isOfServer = ({ guild, type }: Setting): boolean =>
  isObject(guild) && !/^(12|PRIVATE_THREAD)$/.test(cellText(type));

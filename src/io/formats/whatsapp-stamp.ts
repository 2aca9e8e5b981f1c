import { remembered } from "../../text/remembered.js";

/** An iPhone writes "[stamp] ", or wrote "stamp: " years ago. Android writes "stamp - ". */
const frame =
  /^\p{Cf}*(?:\[([^\]\n]{10,50})\] |(\p{Nd}[^\n]{10,50}?)\p{Cf}* [-–] |(\d[^\n]{6,14}\d:\d\d:\d\d(?:\s[AP]M)?): )/u;
const date = /(\d{1,4})([./-]) ?(\d\d?)\2 ?(\d{1,4})(?![\d:])\.?/;
const clock = /(\d\d?)(?:[:.]|\s?h\s?)(\d\d)(?:(?:[:.]|\smin\s)(\d\d)(?:\ss\b)?)?/;

/** Every script has its ten digits in a row. */
const digitOf = remembered((digit) => {
  let value = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - value - 1))) value++;
  return String(value % 10);
});

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}]/gu, "");
const locales = "en es pt de fr it nl sv fi el tr hu cs ru ar fa he ur hi bn mr ta th vi id ms sw zh zh-TW ja ko";
let hours: Map<string, number> | undefined;

/** The hour that "6 PM", "下午6" or "6 abends" is, by the runtime's own calendars; undefined if the words are none of these. */
function hourOf(words: string, hour: number): number | undefined {
  if (words === "" || /^[ap]m$/.test(words)) return words === "" ? hour : (hour % 12) + (words === "pm" ? 12 : 0);
  hours ??= new Map(
    locales.split(" ").flatMap((locale) =>
      ([undefined, "short"] as const).flatMap((dayPeriod) => {
        const format = new Intl.DateTimeFormat(locale, { hour: "numeric", hour12: true, dayPeriod, timeZone: "UTC" });
        return Array.from({ length: 24 }, (_, each) => {
          const period = format.formatToParts(each * 3_600_000).find(({ type }) => type === "dayPeriod");
          return [`${letters(period?.value ?? "")} ${each % 12}`, each] as const;
        });
      }),
    ),
  );
  if (hour > 12 || /^(à|às|um|uhr|at|kl|klo|h|г|น)$/.test(words)) return hour;
  // Words such as "at night" span midnight. Others name one half of the day, at any hour.
  const like = hours.get(`${words} ${hour % 12}`) ?? [...hours].find(([key]) => key.startsWith(`${words} `))?.[1];
  return like === undefined ? undefined : (hour % 12) + (like < 12 ? 0 : 12);
}

/** The time with which a line of a chat starts, as "14/05/2024 18:40:00", its kind of frame, and what follows. */
export function stampOf(line: string): { time: string; kind: string; rest: string } | undefined {
  const framed = frame.exec(line);
  const stamp = (framed?.[1] ?? framed?.[2] ?? framed?.[3] ?? "")
    .replace(/\p{Cf}/gu, "")
    .replace(/(?![0-9])\p{Nd}/gu, digitOf);
  const day = date.exec(stamp);
  const rest = day ? stamp.replace(day[0], " ") : "";
  const [whole = "", hour = "", minute, second = "00"] = clock.exec(rest) ?? [];
  if (!framed || !day || whole === "" || !/\s/.test(stamp) || /\d/.test(rest.replace(whole, ""))) return undefined;
  const known = hourOf(letters(rest.replace(whole, "")), +hour);
  // Thai phones count the years of the Buddhist era.
  const year = day[4].replace(/^25\d\d$/, (buddhist) => String(+buddhist - 543));
  const time = known === undefined ? stamp : `${day[1]}${day[2]}${day[3]}${day[2]}${year} ${known}:${minute}:${second}`;
  return { time, kind: `${framed[1] === undefined} ${day.index > 0}`, rest: line.slice(framed[0].length) };
}
